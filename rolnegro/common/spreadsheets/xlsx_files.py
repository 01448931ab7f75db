"""XLSX workbooks. No formula is ever written or worked out: one that is read is its own text."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing

from django.utils.translation import gettext as _
from openpyxl import Workbook, load_workbook
from openpyxl.styles import Alignment, Font
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.formula import ArrayFormula
from openpyxl.worksheet.worksheet import Worksheet

from rolnegro.common.spreadsheets.grids import CellTable, Grid, Unreadable, grid_of, not_a_sheet
from rolnegro.common.spreadsheets.limits import MEGABYTES, MOST_BYTES, MOST_COLUMNS, MOST_SHEETS
from rolnegro.common.zip_directories import directory_size

_LAST_ROW = 1_048_576
_LONGEST_DIRECTORY = 1024 * 1024  # Over 10,000 parts.
_WIDEST = 50
# The format spells a character that XML cannot hold as `_x000B_`.
_UNWRITABLE = re.compile(r"[\x00-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4})")
_ESCAPE = re.compile(r"_x([0-9A-Fa-f]{4})_")


def read(data: bytes) -> list[Grid]:
    try:
        _check_size(data)
        # openpyxl warns of each feature that it skips, and only the cells matter here.
        with warnings.catch_warnings(action="ignore", category=UserWarning):
            return _grids(data)
    except Unreadable:
        raise
    except Exception as error:
        # A damaged workbook can raise almost anything, from zipfile, the XML parser or openpyxl.
        raise not_a_sheet() from error


def write(tables: Mapping[str, CellTable]) -> bytes:
    book, out = Workbook(), io.BytesIO()
    book.remove(book.worksheets[0])
    for name, table in tables.items():
        _fill(book.create_sheet(name), table)
    book.save(out)
    return out.getvalue()


def _check_size(data: bytes) -> None:
    """zipfile never unpacks more than the size that an entry declares."""
    if directory_size(io.BytesIO(data)) > _LONGEST_DIRECTORY:
        raise Unreadable(_("This workbook holds too many parts. Save it without its pictures, or as CSV."))
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(entry.file_size for entry in archive.infolist()) > MOST_BYTES:
            message = _("This workbook unpacks to more than %(limit)d MB, which is the limit. Split it.")
            raise Unreadable(message % {"limit": MEGABYTES})


def _grids(data: bytes) -> list[Grid]:
    with closing(load_workbook(io.BytesIO(data), read_only=True, keep_links=False)) as book:
        if len(book.worksheets) > MOST_SHEETS:
            raise Unreadable(_("The limit is %(limit)d sheets to a workbook.") % {"limit": MOST_SHEETS})
        # The bounds are ours, because the ones that a sheet declares are often wrong.
        return [
            grid_of(sheet.title, _texts(sheet.iter_rows(1, _LAST_ROW, 1, MOST_COLUMNS, values_only=True)))
            for sheet in book.worksheets
        ]


def _texts(rows: Iterable[Sequence[object]]) -> Iterator[tuple[int, list[str]]]:
    for number, row in enumerate(rows, 1):
        if row.count(None) < len(row):
            yield number, [_text(value) for value in row]


def _text(value: object) -> str:
    match value:
        case None:
            return ""
        case float() if value.is_integer():
            return str(int(value))
        case ArrayFormula():
            return value.text or ""
        case str():
            unescaped = _ESCAPE.sub(lambda found: chr(int(found[1], 16)), value)
            return unescaped.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    return str(value)


def _fill(sheet: Worksheet, table: CellTable) -> None:
    wrapped, bold = Alignment(wrap_text=True, vertical="top"), Font(bold=True)
    for number, row in enumerate(table, 1):
        for place, value in enumerate(row, 1):
            if value == "":
                continue
            cell = sheet.cell(number, place)
            if isinstance(value, str):
                cell.value = _UNWRITABLE.sub(lambda found: f"_x{ord(found[0]):04X}_", value)
                # The prefix keeps it text when somebody edits the cell.
                cell.data_type, cell.quotePrefix = "s", value.startswith(("=", "+", "-", "@"))
            else:
                cell.value = value
            cell.alignment = wrapped
            if number == 1:
                cell.font = bold
    for place, column in enumerate(zip(*table, strict=True), 1):
        width = max(len(str(value)) for value in column) + 3
        sheet.column_dimensions[get_column_letter(place)].width = min(width, _WIDEST)
    sheet.freeze_panes = "B2"
