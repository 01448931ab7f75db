"""The filters of `Access`, for many scenes in one query. Each has one term for a reader, not one for a scene."""

from collections import defaultdict
from collections.abc import Iterable
from functools import reduce
from operator import or_

from django.db.models import Q, QuerySet

from rolnegro.characters.audiences import ANYTHING, NOTHING, Reader
from rolnegro.scenes.access import Access, Span
from rolnegro.scenes.models import Post, Prompt, Removal


def posts(seats: Iterable[Access]) -> QuerySet[Post]:
    """The `Access.posts` of them all."""
    terms = (_posts_of(reader, own) for reader, own in _grouped(seats).items())
    return Post.objects.filter(reduce(or_, terms, NOTHING))


def open_prompts(seats: Iterable[Access]) -> QuerySet[Prompt]:
    """The open prompts that `Access.may_read_current` lets through."""
    present = _grouped(seat for seat in seats if seat.is_present)
    terms = (_within(own) & reader.may_read(ANYTHING) for reader, own in present.items())
    return Prompt.objects.filter(reduce(or_, terms, NOTHING), closed_by=None)


def _posts_of(reader: Reader, seats: list[Access]) -> Q:
    alike: dict[tuple[Span, ...], list[Access]] = defaultdict(list)
    for seat in seats:
        alike[seat.spans].append(seat)
    witnessed = reduce(or_, (_within(group) & group[0].witnessed for group in alike.values()))
    readable = _within(seats) & reader.may_read(witnessed)
    return readable if reader.is_gm else readable & ~Q(removed=Removal.WHOLE)


def _within(seats: list[Access]) -> Q:
    return Q(scene__in=[seat.scene.pk for seat in seats])


def _grouped(seats: Iterable[Access]) -> dict[Reader, list[Access]]:
    groups = defaultdict(list)
    for seat in seats:
        groups[seat.reader].append(seat)
    return groups
