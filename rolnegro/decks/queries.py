"""The decks, the bestiary and the catalogue are the GM's secret: anyone else finds them empty."""

from typing import TypeVar

from django.db.models import Model, QuerySet
from django.db.models.functions import Lower

from combat.cards import Stakes
from rolnegro.campaigns.models import Membership
from rolnegro.decks.models import (
    Armour,
    Card,
    Code,
    Cover,
    Entry,
    Foe,
    Hazard,
    Template,
    Vehicle,
    Weapon,
    stakes_of,
)

E = TypeVar("E", bound=Entry)
Row = TypeVar("Row", bound=Model)


def cards(member: Membership) -> QuerySet[Card]:
    """Minor before Major, and then by title."""
    if not _may_read(member):
        return Card.objects.none()
    return Card.objects.filter(campaign=member.campaign_id).order_by("-severity", Lower("title"), "pk")


def foes(member: Membership) -> QuerySet[Foe]:
    return _by_name(Foe, member).prefetch_related("cards")


def hazards(member: Membership) -> QuerySet[Hazard]:
    return _by_name(Hazard, member).prefetch_related("cards")


def killing_stakes(member: Membership) -> Stakes:
    """What a failed Stability test deals to someone who killed the helpless or an intelligent creature."""
    return stakes_of(cards(member).filter(code__in=[Code.KILLING_MINOR, Code.KILLING_MAJOR]))


def entries(kind: type[E], member: Membership) -> QuerySet[E]:
    return _by_name(kind, member)


def _by_name(kind: type[Row], member: Membership) -> QuerySet[Row]:
    rows = kind._default_manager.filter(campaign=member.campaign_id).order_by(Lower("name"), "pk")
    return rows if _may_read(member) else rows.none()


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


def _may_read(member: Membership) -> bool:
    return member.active and member.is_gm
