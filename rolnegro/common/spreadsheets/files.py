"""Reading an uploaded file, whose format is known by its first bytes and never by its name."""

from collections.abc import Iterable
from typing import IO

from django.utils.translation import gettext as _

from rolnegro.common.spreadsheets import csv_files
from rolnegro.common.spreadsheets.grids import Grid, Unreadable, not_a_sheet
from rolnegro.common.spreadsheets.headers import HeaderFinder
from rolnegro.common.spreadsheets.layouts import Layout
from rolnegro.common.spreadsheets.limits import MEGABYTES, MOST_BYTES

_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"


def grids_in(file: IO[bytes], layouts: Iterable[Layout], encoding: str = "") -> list[Grid]:
    """A file's sheets. A CSV's delimiter is the one that yields the most headers of these layouts."""
    data = file.read(MOST_BYTES + 1)
    if len(data) > MOST_BYTES:
        raise Unreadable(_("The limit is %(limit)d MB to a file. Split it.") % {"limit": MEGABYTES})
    if not data:
        raise Unreadable(_("This file is empty."))
    if data.startswith(_OLD_OFFICE):
        raise Unreadable(_("This is an old Office file, or has a password. Save it as XLSX, with none."))
    if data.startswith(b"%PDF"):
        raise not_a_sheet()
    if not data.startswith(_ZIP):
        return [csv_files.read(data, HeaderFinder(layouts), encoding)]
    from rolnegro.common.spreadsheets import xlsx_files  # Heavy, and seldom needed.

    return xlsx_files.read(data)
