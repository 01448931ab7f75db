"""A row's cells as typed values. A bad cell is noted and gives a stand-in, so one reading finds them all."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import TypeVar

from django.utils.text import Truncator
from django.utils.translation import gettext as _

from rolnegro.common.spreadsheets.grids import Grid
from rolnegro.common.spreadsheets.headers import Header
from rolnegro.common.spreadsheets.layouts import ORDER
from rolnegro.common.spreadsheets.spellings import Spellings

T = TypeVar("T")

_WHOLE = re.compile(r"([-+]?\d{1,9})(?:[.,]0{1,2}|(?:[.,]0+)?[eE][-+]?0+)?")
_SIGNS = str.maketrans("−–—‐‒", "-----", " '")
_NOTHING = ("", "-", "–", "—")
_SHOWN = 60


@dataclass(frozen=True)
class Problem:
    sheet: str
    row: int
    column: str
    value: str
    fix: str
    is_absent: bool = False
    """Whether the sheet has no such column."""

    @property
    def place(self) -> str:
        where = {"sheet": self.sheet, "row": self.row, "column": self.column}
        if self.sheet:
            return _("Sheet “%(sheet)s”, row %(row)d, column “%(column)s”") % where
        return _("Row %(row)d, column “%(column)s”") % where

    @property
    def found(self) -> str:
        if not self.value:
            return _("The sheet has no such column.") if self.is_absent else _("It is empty.")
        return _("It says “%(value)s”.") % {"value": Truncator(self.value).chars(_SHOWN)}

    def __str__(self) -> str:
        return f"{self.place}. {self.found} {self.fix}"


@dataclass
class SheetRow:
    sheet: str
    number: int
    header: Header
    cells: dict[str, str]
    problems: list[Problem] = field(default_factory=list)

    def __getitem__(self, column: str) -> str:
        return self.cells.get(column, "")

    @property
    def name(self) -> str:
        return self[self.header.layout.required[0]]

    def has(self, column: str) -> bool:
        """Whether the cell holds anything. A lone dash does not, being how many people leave a cell blank."""
        return self[column] not in _NOTHING

    def problem(self, column: str, fix: str) -> Problem:
        place = self.header.places.get(column)
        name = self.header.layout.columns[column] if place is None else self.header.cells[place]
        if place is None and self[column]:
            kept = _("The sheet lacks this column, so that is the campaign’s own value. Add the column.")
            fix = f"{kept} {fix}"
        return Problem(self.sheet, self.number, str(name), self[column], fix, is_absent=place is None)

    def refuse(self, column: str, fix: str) -> None:
        self.problems.append(self.problem(column, fix))

    def refuse_any(self, columns: Iterable[str], fix: str) -> None:
        for column in filter(self.has, columns):
            self.refuse(column, fix)

    def text(self, column: str, limit: int) -> str:
        if len(self[column]) > limit:
            fix = _("Shorten it to %(limit)d characters: it has %(length)d.")
            self.refuse(column, fix % {"limit": limit, "length": len(self[column])})
        return self[column]

    def line(self, column: str, limit: int) -> str:
        return self.text(column, limit).replace("\n", " ")

    def whole(self, column: str, least: int, most: int, default: int | None = None) -> int:
        if default is not None and not self.has(column):
            return default
        value = _number_in(self[column])
        if value is not None and least <= value <= most:
            return value
        fix = _("Write a whole number from %(least)d to %(most)d.")
        self.refuse(column, fix % {"least": least, "most": most})
        return least

    def integer(self, column: str, default: int) -> int:
        """A cell's whole number, whose bounds the caller checks."""
        value = _number_in(self[column]) if self.has(column) else default
        if value is None:
            self.refuse(column, _("Write a whole number, such as +1 or -2."))
        return default if value is None else value

    def choice(self, column: str, words: Spellings[T]) -> T:
        value = words.read(self[column])
        if value is None:
            self.refuse(column, _("Write one of these: %(choices)s.") % {"choices": listed(words)})
            return next(iter(words.labels))
        return value

    def flag(self, column: str, words: Spellings[bool]) -> bool:
        if self[column] in ("✓", "✔"):
            return True
        return self.has(column) and self.choice(column, words)


def header_problems(grid: Grid, header: Header, *, adds: bool) -> Iterator[Problem]:
    """Only an entry that the sheet `adds` to the campaign needs the required columns."""
    for missing in header.missing if adds else ():
        name = str(header.layout.columns[missing])
        yield Problem(grid.name, header.number, name, "", _("Add a column with this header."), is_absent=True)
    for place, (cell, code) in enumerate(zip(header.cells, header.codes, strict=True)):
        if code and header.places[code] != place:
            fix = _("It means the same as the column “%(column)s”. Keep only one.")
            first = {"column": header.cells[header.places[code]]}
            yield Problem(grid.name, header.number, _letter(place + 1), cell, fix % first)


def _letter(column: int) -> str:
    from openpyxl.utils import get_column_letter  # Heavy, and seldom needed.

    return get_column_letter(column)


def rows_under(grid: Grid, header: Header) -> Iterator[SheetRow]:
    places, width = header.places, len(header.cells)
    for number, cells in grid.rows:
        if number <= header.number or cells == header.cells:
            continue
        row = SheetRow(
            grid.name, number, header, {code: cells[n] for code, n in places.items() if n < len(cells)}
        )
        if len(cells) > width:
            fix = _("This column has no header. Give it one or, in a CSV, put texts in quotation marks.")
            row.problems.append(Problem(grid.name, number, _letter(len(cells)), cells[-1], fix))
        if row.problems or any(cell for code, cell in row.cells.items() if code != ORDER):
            yield row


def listed(words: Spellings[T]) -> str:
    return ", ".join(map(words.write, words.labels))


def _number_in(cell: str) -> int | None:
    """`1.000` is refused: it could be one or a thousand."""
    found = _WHOLE.fullmatch(unicodedata.normalize("NFKC", cell).translate(_SIGNS))
    return int(found[1]) if found else None
