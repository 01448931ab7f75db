"""The filters of `Access`, for one person's scenes in any number of campaigns.

A row names only characters and members of its own campaign, where the person has one reader. All their readers can
therefore share each term, and a filter is no longer for twenty campaigns than for one.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import reduce
from operator import or_

from django.db.models import Exists, OuterRef, Q, QuerySet, Subquery

from rolnegro.characters.audiences import NOTHING, Reader
from rolnegro.characters.models import Grant, Reach
from rolnegro.scenes import access
from rolnegro.scenes.access import Access, Span
from rolnegro.scenes.models import Place, Post, Prompt, Removal, Scene

_ALWAYS = Span()


def seats_among(readers: Sequence[Reader], among: Q) -> list[Access]:
    """Of the scenes that `among` selects, those of `access.scenes` for any of the readers."""
    players = [one for one in readers if not (one.is_gm or one.is_spectator)]
    terms = []
    if gms := [one for one in readers if one.is_gm]:
        terms.append(_in_campaigns(gms))
    if spectators := [one for one in readers if one.is_spectator]:
        terms.append(_in_campaigns(spectators) & Q(open_to_spectators=True))
    if players:
        placed = Place.objects.filter(character__in=_characters(players)).values("scene")
        wrote = Exists(Post.objects.filter(scene=OuterRef("pk"), author__in=_members(players)))
        terms.append(_in_campaigns(players) & (Q(open_to_members=True) | Q(pk__in=placed) | wrote))
    return access._seats(readers, list(Scene.objects.filter(_any(terms), among, staged_by="").order_by("pk")))


def posts(seats: Sequence[Access]) -> QuerySet[Post]:
    """The `Access.posts` of them all."""
    directed, others = _by_role(seats)
    if not others:
        return Post.objects.filter(_within(directed))
    seats_by_span = defaultdict(list)
    for seat in others:
        for span in seat.spans:
            seats_by_span[span].append(seat)
    witnessed = _any(
        _within(group) if span == _ALWAYS else _within(group) & span.covers("sequence")
        for span, group in seats_by_span.items()
    )
    readable = _addressed_to(others, witnessed) & ~Q(removed=Removal.WHOLE)
    return Post.objects.filter(_within(seats), _within(directed) | readable if directed else readable)


def last_posts(seats: Sequence[Access]) -> QuerySet[Post]:
    """The last that its reader may read in each scene."""
    last = Subquery(posts(seats).filter(scene=OuterRef("pk")).order_by("-pk").values("pk")[:1])
    return in_brief(Post.objects.filter(pk__in=Scene.objects.filter(pk__in=_scenes(seats)).values(last=last)))


def in_brief(found: QuerySet[Post], *more: str) -> QuerySet[Post]:
    """With only what it takes to say who wrote each and when, and to link to it."""
    named = ("voice", "stored_notice", "character__name", "author__name")
    return found.select_related("character", "author").only("key", "scene", "posted_at", *named, *more)


def open_prompts(seats: Iterable[Access]) -> QuerySet[Prompt]:
    """The open prompts that `Access.may_read_current` lets through."""
    present = [seat for seat in seats if seat.is_present]
    directed, others = _by_role(present)
    readable = _addressed_to(others, Q()) if others else Q()
    if directed and others:
        readable |= _within(directed)
    return Prompt.objects.filter(_within(present), readable, closed_by=None)


def _addressed_to(seats: Sequence[Access], witnessed: Q) -> Q:
    """`Reader.may_read`, for readers who are not GMs."""
    readers = dict.fromkeys(seat.reader for seat in seats)
    named = Grant.objects.filter(character__in=_characters(readers)).values("audience")
    return (
        (Q(reach=Reach.EVERYONE) & witnessed)
        | Q(reach=Reach.NAMED, audience__in=named)
        | (Q(author__in=_members(readers)) & ~Q(reach=Reach.BLIND))
    )


def _by_role(seats: Sequence[Access]) -> tuple[list[Access], list[Access]]:
    return [one for one in seats if one.reader.is_gm], [one for one in seats if not one.reader.is_gm]


def _any(terms: Iterable[Q]) -> Q:
    return reduce(or_, terms, Q()) or NOTHING


def _within(seats: Iterable[Access]) -> Q:
    return Q(scene__in=_scenes(seats))


def _in_campaigns(readers: Iterable[Reader]) -> Q:
    return Q(campaign__in=[reader.campaign.pk for reader in readers])


def _scenes(seats: Iterable[Access]) -> list[int]:
    return [seat.scene.pk for seat in seats]


def _members(readers: Iterable[Reader]) -> list[int]:
    return [reader.member.pk for reader in readers]


def _characters(readers: Iterable[Reader]) -> list[int]:
    return [pk for reader in readers for pk in reader.character_ids]
