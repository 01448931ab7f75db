"""A sheet as bare cells, which is all that the two file formats have in common."""

import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _

from rolnegro.common.refusals import Refused
from rolnegro.common.spreadsheets.limits import MOST_COLUMNS, MOST_ROWS

Value = str | int
"""What is written to a cell. A string is always text, however it starts."""
CellTable = Sequence[Sequence[Value]]

_INVISIBLE = dict.fromkeys(map(ord, "\0\x1a\u200b\ufeff"))


class Unreadable(Refused):
    """The file as a whole cannot be read."""


@dataclass(frozen=True)
class Grid:
    """Each row that holds anything, with its number in the file. A CSV's grid has an encoding, and no name."""

    name: str
    rows: list[tuple[int, list[str]]]
    encoding: str = ""


def grid_of(name: str, rows: Iterable[tuple[int, Sequence[str]]]) -> Grid:
    kept: list[tuple[int, list[str]]] = []
    for number, row in rows:
        cells = [_tidy(cell) for cell in row[:MOST_COLUMNS]]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            kept.append((number, cells))
        if len(kept) > MOST_ROWS:
            raise Unreadable(_("The limit is %(limit)d rows to a sheet. Split it.") % {"limit": MOST_ROWS})
    return Grid(name, kept)


def _tidy(cell: str) -> str:
    lines = cell.translate(_INVISIBLE).replace("\r\n", "\n").replace("\r", "\n")
    return unicodedata.normalize("NFC", lines).strip()


def not_a_sheet() -> Unreadable:
    return Unreadable(
        _("This file is not a CSV or XLSX sheet, or it is damaged. Save it again in one of those formats.")
    )
