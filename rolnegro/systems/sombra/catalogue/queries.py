"""The catalogue is the GM's secret: anyone else finds it empty."""

from typing import TypeVar

from django.db.models import QuerySet

from rolnegro.campaigns.models import Membership
from rolnegro.decks.queries import by_name
from rolnegro.systems.sombra.catalogue.models import Armour, CatalogueEntry, Cover, Template, Vehicle, Weapon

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
