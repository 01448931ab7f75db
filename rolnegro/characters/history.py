"""A character's ledger as a reader sees it: latest first, in pages found by the key of a line."""

from dataclasses import dataclass
from itertools import groupby

from django.http import Http404
from django.shortcuts import get_object_or_404

from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Character, LedgerLine

ACTIONS_A_PAGE = 20


@dataclass(frozen=True)
class History:
    """A page of history. An entry is the lines that one action wrote for one reason; `older` finds the next page."""

    entries: list[list[LedgerLine]]
    older: str | None


def history(reader: Reader, character: Character, before: str | None = None) -> History:
    lines = reader.ledger(character).filter(clock_only=False)
    if before:
        # It comes from a query string, which may hold a NUL, and PostgreSQL fails on one.
        if not before.isalnum():
            raise Http404
        lines = lines.filter(sequence__lt=get_object_or_404(lines, key=before).sequence)
    latest = list(
        lines.order_by("-sequence").values_list("sequence", flat=True).distinct()[: ACTIONS_A_PAGE + 1]
    )
    shown = lines.filter(sequence__in=latest[:ACTIONS_A_PAGE]).select_related("action", "author")
    grouped = groupby(
        shown.order_by("-sequence", "pk"), lambda line: (line.sequence, line.cause, line.reason)
    )
    entries = [list(entry) for _, entry in grouped]
    return History(entries, entries[-1][0].key if len(latest) > ACTIONS_A_PAGE else None)
