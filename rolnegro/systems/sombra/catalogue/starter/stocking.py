"""Stocking a new campaign's Sistema Sombra catalogue."""

from collections.abc import Iterable
from typing import Any

from rolnegro.campaigns.write_path import Act
from rolnegro.systems.sombra.catalogue.models import Armour, Cover, Entry, Template, Vehicle, Weapon
from rolnegro.systems.sombra.catalogue.starter import gear, people, vehicles


def stock(act: Act) -> None:
    """Written in the active language, and from then on the GM's own text."""
    _shelve(act, Weapon, ((one.name, "", one) for one in gear.weapons().values()))
    _shelve(act, Armour, ((one.name, "", one) for one in gear.armours().values()))
    _shelve(act, Cover, ((one.name, "", one) for one in gear.covers()))
    _shelve(act, Vehicle, ((one.name, "", one) for one in vehicles.vehicles()))
    _shelve(act, Template, people.templates())


def _shelve(act: Act, kind: type[Entry], goods: Iterable[tuple[str, str, Any]]) -> None:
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
