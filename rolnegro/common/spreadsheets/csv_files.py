"""CSV files. A spreadsheet program would run a cell that starts like a formula, so an apostrophe guards it."""

import csv
import io
import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from django.utils.translation import gettext as _

from rolnegro.common.decoding import ENCODINGS, NotText, decode
from rolnegro.common.spreadsheets.grids import (
    CellTable,
    Grid,
    Unreadable,
    Value,
    grid_of,
    not_a_sheet,
)
from rolnegro.common.spreadsheets.headers import HeaderFinder
from rolnegro.common.spreadsheets.limits import MOST_ROWS

_DELIMITERS = ",;\t|"
_OPENING = 64 * 1024
# A text's own leading apostrophes are guarded too, or reading would take one for a guard.
_FORMULA = re.compile(r"'*\s*[=+\-@]")


def read(data: bytes, finder: HeaderFinder, encoding: str = "") -> Grid:
    try:
        decoded = decode(data, encoding)
    except NotText:
        if encoding:
            message = _("This file is not in %(encoding)s. Choose another encoding.")
            raise Unreadable(message % {"encoding": ENCODINGS[encoding]}) from None
        raise not_a_sheet() from None
    text = decoded.text
    delimiter = max(_DELIMITERS, key=lambda one: _known_headers(text[:_OPENING], one, finder))
    if not _known_headers(text[:_OPENING], delimiter, finder):
        return Grid("", [])
    return replace(grid_of("", _rows(text, delimiter)), encoding=decoded.encoding)


def write(table: CellTable, delimiter: str) -> bytes:
    """A table as CSV, with a byte order mark, without which Excel garbles the accents."""
    out = io.StringIO()
    # A program may split at another delimiter than ours. Quoting every text keeps it one cell even then.
    writer = csv.writer(out, delimiter=delimiter, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([_guarded(cell) for cell in row] for row in table)
    return out.getvalue().encode("utf-8-sig")


def _known_headers(opening: str, delimiter: str, finder: HeaderFinder) -> int:
    rows = csv.reader(io.StringIO(opening), delimiter=delimiter, skipinitialspace=True)
    header = finder.find(grid_of("", islice(enumerate(rows, 1), MOST_ROWS)))
    return len(header.places) if header else 0


def _rows(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    number = 0
    rows = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        for number, row in enumerate(rows, 1):
            if any(row):
                yield number, [_unguarded(cell) for cell in row]
    except csv.Error:
        message = _(
            "Row %(row)d has a cell with unpaired quotation marks, or one that is far too long. "
            "Put the whole cell in quotation marks, and double any inside it."
        )
        raise Unreadable(message % {"row": number + 1}) from None


def _guarded(cell: Value) -> Value:
    return f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell


def _unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell
