"""A campaign's Sistema Sombra catalogue in its archive."""

from rolnegro.campaigns.archive_checks import loads
from rolnegro.campaigns.archive_tables import ArchiveTable
from rolnegro.systems.sombra.catalogue.models import (
    Armour,
    CatalogueEntry,
    Cover,
    GearEntry,
    Template,
    Vehicle,
    Weapon,
)


def _table(name: str, model: type[CatalogueEntry]) -> ArchiveTable:
    fields = "key campaign name description house_default"
    added = {"offered": 2} if issubclass(model, GearEntry) else {}
    return ArchiveTable(
        name,
        model,
        "campaign",
        " ".join([fields, *added]),
        stored={"stored": loads(model.FORMAT)},
        added=added,
    )


CATALOGUE_TABLES = (
    _table("weapons", Weapon),
    _table("armours", Armour),
    _table("covers", Cover),
    _table("vehicles", Vehicle),
    _table("templates", Template),
)
