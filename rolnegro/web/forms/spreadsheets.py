"""Uploading a spreadsheet, and confirming its preview."""

from collections.abc import Sequence

from django import forms
from django.conf import settings
from django.core import signing
from django.core.exceptions import ValidationError
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _

from rolnegro.decks.spreadsheets.grids import Grid, Unreadable
from rolnegro.decks.spreadsheets.limits import MEGABYTES

_SALT = "spreadsheet preview"
_ROOM_FOR_THE_REST = 4096


class UploadForm(forms.Form):
    file = forms.FileField(
        label=_("File"),
        allow_empty_file=True,
        help_text=format_lazy(_("CSV or XLSX, up to {limit} MB."), limit=MEGABYTES),
        widget=forms.FileInput({"accept": ".csv,.tsv,.txt,.xlsx,text/csv,text/comma-separated-values"}),
    )


class ImportForm(forms.Form):
    """The preview carries the file's cells, so the server keeps nothing until the GM confirms."""

    cells = forms.CharField(widget=forms.HiddenInput)

    def clean_cells(self) -> list[Grid]:
        try:
            sheets = signing.loads(self.cleaned_data["cells"], salt=_SALT)
        except signing.BadSignature:
            raise ValidationError(_("This preview is no longer valid. Choose the file again.")) from None
        return [Grid(name, [(number, cells) for number, cells in rows]) for name, rows in sheets]


def packed(grids: Sequence[Grid]) -> str:
    """Signed, so that only what passed the limits of an upload is ever unpacked."""
    cells = signing.dumps([(grid.name, grid.rows) for grid in grids], salt=_SALT, compress=True)
    if len(cells) + _ROOM_FOR_THE_REST > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
        raise Unreadable(str(_("This file has too much text to import at once. Split it.")))
    return cells
