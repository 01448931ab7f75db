"""The decks and the bestiary are the GM's secret: anyone else finds them empty."""

from django.db.models import QuerySet
from django.db.models.functions import Lower

from combat.cards import Stakes
from rolnegro.campaigns.models import Membership
from rolnegro.decks.models import Card, Code, Foe, stakes_of


def cards(member: Membership) -> QuerySet[Card]:
    """Minor before Major, and then by title."""
    if not _may_read(member):
        return Card.objects.none()
    return Card.objects.filter(campaign=member.campaign_id).order_by("-severity", Lower("title"), "pk")


def foes(member: Membership) -> QuerySet[Foe]:
    if not _may_read(member):
        return Foe.objects.none()
    return (
        Foe.objects.filter(campaign=member.campaign_id)
        .order_by(Lower("name"), "pk")
        .prefetch_related("cards")
    )


def killing_stakes(member: Membership) -> Stakes:
    """What a failed Stability test deals to someone who killed the helpless or an intelligent creature."""
    return stakes_of(cards(member).filter(code__in=[Code.KILLING_MINOR, Code.KILLING_MAJOR]))


def _may_read(member: Membership) -> bool:
    return member.active and member.is_gm
