"""Which of the GM's characters the players of a scene have met."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from django.db.models import Exists, OuterRef, Q, QuerySet

from rolnegro.characters.models import Character, Reach
from rolnegro.common.prepared import prepared
from rolnegro.scenes import queries
from rolnegro.scenes.access import Access, ReadFilter
from rolnegro.scenes.models import Place, Removal


@dataclass(frozen=True)
class Sighting:
    """Characters, by key, who were in plain sight `until` that sequence. With none, they still are."""

    keys: frozenset[str]
    until: int | None


SIGHTINGS: list[Callable[[Access], Iterable[Sighting]]] = []
"""Whom a reader has seen in a scene other than by a post. A rule system adds those seen in its encounters."""


def met(access: Access) -> list[Character]:
    """The GM's characters who have spoken to the whole scene, or fought in plain sight, while the reader followed it.

    Taking one out of the cast ends that, until they appear again. The GM follows every scene throughout, and so
    gets those whom its players have met. A character who is `listed` is known to everyone, met or not.
    """
    if not access.is_present:
        return []
    return _met(
        read_filter=access.read_filter, sightings=frozenset(one for look in SIGHTINGS for one in look(access))
    )


def unmet(access: Access, characters: Iterable[Character]) -> set[Character]:
    """Those of these characters whom the rules must not name to the scene's players."""
    unlisted = {one for one in characters if not one.listed}
    return unlisted - set(met(access)) if unlisted else set()


def without_the_unmet(access: Access, characters: Sequence[Character]) -> list[Character]:
    strangers = unmet(access, characters)
    return [one for one in characters if one not in strangers]


def at_hand(access: Access) -> list[Character]:
    """Whom the reader can treat or oppose: the cast as they know it, and whomever else they have met here."""
    cast = queries.cast(access)
    return [*cast, *(one for one in met(access) if one not in cast)]


def in_plain_sight(access: Access) -> list[Character]:
    """Whom the scene's players know to be there."""
    return [*(one for one in queries.cast(access) if one.listed), *met(access)]


@prepared
def _met(*, read_filter: ReadFilter, sightings: frozenset[Sighting]) -> QuerySet[Character]:
    def has_left(character: str, since: int | OuterRef) -> Exists:
        stays = Place.objects.filter(scene=read_filter.scene_id, character=OuterRef(character))
        return Exists(stays.filter(reads_until__gte=since))

    spoke = read_filter.posts.filter(reach=Reach.EVERYONE).exclude(removed=Removal.WHOLE)
    appeared = Q(Exists(spoke.filter(~has_left("character", OuterRef("sequence")), character=OuterRef("pk"))))
    for one in sightings:
        seen = Q(key__in=one.keys)
        appeared |= seen if one.until is None else seen & ~Q(has_left("pk", one.until))
    the_gms = Character.objects.filter(
        campaign=read_filter.clearance.campaign_id, player=None, status=Character.Status.APPROVED
    )
    return the_gms.filter(appeared).order_by("pk")
