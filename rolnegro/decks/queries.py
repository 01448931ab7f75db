"""The decks, the bestiary and the catalogue are the GM's secret: anyone else finds them empty."""

from typing import TypeVar

from django.db.models import Model, QuerySet
from django.db.models.functions import Lower

from combat.cards import Stakes
from rolnegro.campaigns.models import Membership
from rolnegro.decks.models import Card, CardCode, Foe, Hazard, stakes_of

Row = TypeVar("Row", bound=Model)


def cards(member: Membership) -> QuerySet[Card]:
    """The campaign's cards, Minor before Major and then by title."""
    if not _may_read(member):
        return Card.objects.none()
    return Card.objects.filter(campaign=member.campaign_id).order_by("-severity", Lower("title"), "pk")


def foes(member: Membership) -> QuerySet[Foe]:
    return by_name(Foe, member).prefetch_related("cards")


def hazards(member: Membership) -> QuerySet[Hazard]:
    return by_name(Hazard, member).prefetch_related("cards")


def killing_stakes(member: Membership) -> Stakes:
    """What a failed Stability test deals to someone who killed the helpless or an intelligent creature."""
    return stakes_of(cards(member).filter(code__in=[CardCode.KILLING_MINOR, CardCode.KILLING_MAJOR]))


def by_name(kind: type[Row], member: Membership) -> QuerySet[Row]:
    """The campaign's rows, by name, of any model under the Catalogue tab that has a `campaign` and a `name`."""
    rows = kind._default_manager.filter(campaign=member.campaign_id).order_by(Lower("name"), "pk")
    return rows if _may_read(member) else rows.none()


def _may_read(member: Membership) -> bool:
    return member.active and member.is_gm
