"""Reading an uploaded file, whose format is known by its first bytes and never by its name."""

from typing import IO

from django.utils.translation import gettext as _

from rolnegro.systems.gumshoe.spreadsheets import csv_files
from rolnegro.systems.gumshoe.spreadsheets.grids import Grid, Unreadable, not_a_sheet
from rolnegro.systems.gumshoe.spreadsheets.limits import MEGABYTES, MOST_BYTES

_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"


def grids_in(file: IO[bytes], encoding: str = "") -> list[Grid]:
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
        return [csv_files.read(data, encoding)]
    from rolnegro.systems.gumshoe.spreadsheets import xlsx_files  # Heavy, and seldom needed.

    return xlsx_files.read(data)
