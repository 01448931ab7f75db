"""The notes and theories that the site's search finds."""

from dataclasses import dataclass

from django.core.paginator import Page, Paginator
from django.db.models import Q

from rolnegro.case.theories import queries
from rolnegro.case.theories.models import Note, Theory
from rolnegro.search.slots import Asked
from rolnegro.search.snippets import Piece, snippet

PAGE_SIZE = 8


@dataclass(frozen=True)
class Found:
    page: "Page[str]"
    writings: list[tuple[Note | Theory, list[Piece]]]


def found(asked: Asked) -> Found | None:
    """The newest first."""
    if not asked.reader.campaign.has_case:
        return None
    reader, has_all = asked.reader, Q(*(Q(in_order__contains=one.in_order) for one in asked.phrases))
    notes, theories = queries.all_notes(reader).filter(has_all), queries.theories(reader).filter(has_all)
    dated = [row for rows in (notes, theories) for row in rows.values_list("sequence", "key")]
    if not dated:
        return None
    keys = [key for _sequence, key in sorted(dated, reverse=True)]
    page = Paginator(keys, PAGE_SIZE).get_page(asked.query.get("writings"))
    shown: list[Note | Theory] = [
        *queries.with_known_entries(reader, notes.filter(key__in=list(page))),
        *theories.filter(key__in=list(page)),
    ]
    shown.sort(key=lambda one: -one.sequence)
    return Found(page, [(one, snippet(one.body, asked.phrases)) for one in shown])
