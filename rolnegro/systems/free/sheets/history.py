"""The changes that somebody made to a sheet by hand, which the GM can undo."""

from itertools import groupby

from django.db.models import QuerySet

from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Cause, Character, LedgerLine
from rolnegro.characters.slots import CharacterPage
from rolnegro.characters.wording import word_entry
from rolnegro.systems.free.sheets.kind import FREE_SHEET, FreeCause
from rolnegro.systems.free.system import uses_free

OFFERED = 10
"""How many of the latest changes the character's page offers to undo."""


def _lines(reader: Reader, character: Character) -> QuerySet[LedgerLine]:
    return reader.ledger(character).filter(stored_effect__data__code__in=FREE_SHEET.effect_format.codes)


def changes_by_hand(reader: Reader, character: Character) -> QuerySet[LedgerLine]:
    return _lines(reader, character).filter(cause__in=[Cause.GM, FreeCause.PLAYER])


def undone(reader: Reader, character: Character) -> set[int]:
    """The sequences of the actions that have been taken back."""
    return {FREE_SHEET.effect_of(line).undoes for line in _lines(reader, character).filter(cause=Cause.UNDO)}


def undoable(page: CharacterPage) -> list[tuple[LedgerLine, list[str]]]:
    """For a GM, the first line and the words of each of the latest changes that still stand."""
    reader, character = page.reader, page.character
    if not (reader.is_gm and uses_free(reader.campaign) and character.is_approved):
        return []
    standing = changes_by_hand(reader, character).exclude(sequence__in=undone(reader, character))
    latest = list(standing.order_by("-sequence").values_list("sequence", flat=True).distinct()[:OFFERED])
    lines = standing.filter(sequence__in=latest).order_by("-sequence", "pk")
    changes = [list(own) for _sequence, own in groupby(lines, lambda line: line.sequence)]
    return [(own[0], word_entry(own, reader)) for own in changes]
