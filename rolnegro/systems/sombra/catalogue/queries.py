"""The catalogue is the GM's secret: anyone else finds it empty, but for the gear that is on offer."""

from typing import TypeVar

from django.db.models import QuerySet
from django.db.models.functions import Lower

from rolnegro.campaigns.models import Campaign, Membership
from rolnegro.decks.queries import by_name
from rolnegro.systems.sombra.catalogue.models import Armour, CatalogueEntry, Cover, Template, Vehicle, Weapon
from sombra.equipping import Gear

E = TypeVar("E", bound=CatalogueEntry)


def entries(kind: type[E], member: Membership) -> QuerySet[E]:
    return by_name(kind, member)


def weapons(member: Membership) -> QuerySet[Weapon]:
    return entries(Weapon, member)


def armours(member: Membership) -> QuerySet[Armour]:
    return entries(Armour, member)


def covers(member: Membership) -> QuerySet[Cover]:
    return entries(Cover, member)


def vehicles(member: Membership) -> QuerySet[Vehicle]:
    return entries(Vehicle, member)


def templates(member: Membership) -> QuerySet[Template]:
    return entries(Template, member)


def gear(member: Membership) -> dict[str, Gear]:
    """All the weapons and armour, by the keys of their entries."""
    entries: list[Weapon | Armour] = [*weapons(member), *armours(member)]
    return {one.key: one.as_rule() for one in entries}


def gear_name(campaign: Campaign, key: str) -> str:
    """The name of a weapon or armour that a player picked while it was on offer. Blank if it has been deleted."""
    entries: list[Weapon | Armour] = [
        *Weapon.objects.filter(campaign=campaign, key=key),
        *Armour.objects.filter(campaign=campaign, key=key),
    ]
    return str(entries[0]) if entries else ""


def gear_on_offer(campaign: Campaign) -> dict[str, Gear]:
    """The weapons and armour that any player may see and pick."""
    order = (Lower("name"), "pk")
    entries: list[Weapon | Armour] = [
        *Weapon.objects.filter(campaign=campaign).order_by(*order),
        *Armour.objects.filter(campaign=campaign).order_by(*order),
    ]
    return {one.key: one.as_rule() for one in entries if one.is_on_offer}
