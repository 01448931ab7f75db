"""Which characters a reader knows of."""

from django.db.models import Q, QuerySet
from django.http import Http404
from django.shortcuts import get_object_or_404

from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Character
from rolnegro.common.prepared import prepared


def visible(reader: Reader) -> QuerySet[Character]:
    """The characters that a reader knows of: the listed and their own, or for a GM all. A sheet needs `controls`."""
    found = reader.campaign.characters.select_related("player").order_by("pk")
    if reader.is_gm:
        return found
    if reader.is_spectator:
        return found.filter(listed=True)
    own = Q(pk=reader.viewed_as.pk) if reader.viewed_as else Q(player=reader.member)
    return found.filter(Q(listed=True) | own)


def roster(gm: Reader) -> list[Character]:
    """Every character of the campaign, with their player."""
    assert gm.is_gm
    return _roster(gm.campaign.pk)


@prepared
def _roster(campaign_id: int) -> QuerySet[Character]:
    return Character.objects.filter(campaign=campaign_id).select_related("player").order_by("pk")


def awaiting_approval(reader: Reader) -> QuerySet[Character]:
    return visible(reader).filter(status=Character.Status.SUBMITTED)


def known(reader: Reader, key: str) -> Character:
    return get_object_or_404(visible(reader), key=key)


def controlled(reader: Reader, key: str) -> Character:
    character = known(reader, key)
    if not reader.controls(character):
        raise Http404
    return character


def approved(reader: Reader, key: str) -> Character:
    """An approved character whom the reader controls."""
    character = controlled(reader, key)
    if not character.is_approved:
        raise Http404
    return character


def own(reader: Reader, key: str) -> Character:
    """A character that is the reader's as a player. Not even a GM writes someone else's draft."""
    return get_object_or_404(visible(reader), key=key, player=reader.member)
