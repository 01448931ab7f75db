"""Stocking a new campaign's Sistema Sombra catalogue."""

from collections.abc import Iterable
from typing import Any

from rolnegro.campaigns.write_path import Act
from rolnegro.systems.sombra.catalogue.models import Armour, CatalogueEntry, Cover, Template, Vehicle, Weapon
from rolnegro.systems.sombra.catalogue.starter import gear, people


def stock(act: Act) -> None:
    """Add the starter entries in the active language. From then on they are the GM's own text."""
    _create_entries(act, Weapon, ((one.name, "", one) for one in gear.weapons().values()))
    _create_entries(act, Armour, ((one.name, "", one) for one in gear.armours().values()))
    _create_entries(act, Cover, ((one.name, "", one) for one in gear.covers()))
    _create_entries(act, Vehicle, ((one.name, "", one) for one in gear.vehicles()))
    _create_entries(act, Template, people.templates())


def _create_entries(act: Act, kind: type[CatalogueEntry], goods: Iterable[tuple[str, str, Any]]) -> None:
    kind._default_manager.bulk_create(
        kind(
            campaign=act.campaign,
            name=name,
            description=description,
            stored=kind.FORMAT.dump(rule),
            house_default=True,
        )
        for name, description, rule in goods
    )
