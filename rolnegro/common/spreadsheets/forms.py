"""Uploading a spreadsheet, reading it in another encoding, and confirming its preview.

The preview carries the file, so the server keeps nothing until the GM confirms.
"""

from collections.abc import Sequence
from io import BytesIO
from typing import IO, Any

from django import forms
from django.conf import settings
from django.core import signing
from django.core.exceptions import ValidationError
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _

from rolnegro.common.forms.fields import EncodingField
from rolnegro.common.spreadsheets.grids import Grid, Unreadable
from rolnegro.common.spreadsheets.limits import MEGABYTES

_CELLS, _BYTES = "spreadsheet preview", "spreadsheet bytes"
_ROOM_FOR_THE_REST = 4096


class UploadForm(forms.Form):
    file = forms.FileField(
        label=_("File"),
        allow_empty_file=True,
        help_text=format_lazy(_("CSV or XLSX, up to {limit} MB."), limit=MEGABYTES),
        widget=forms.FileInput({"accept": ".csv,.tsv,.txt,.xlsx,text/csv,text/comma-separated-values"}),
    )


class RereadForm(forms.Form):
    carried = forms.CharField(widget=forms.HiddenInput)
    encoding = EncodingField()

    @classmethod
    def of(cls, file: IO[bytes], encoding: str) -> "RereadForm":
        file.seek(0)
        return cls(initial={"carried": _signed(file.read().decode("latin-1"), _BYTES), "encoding": encoding})

    def clean_carried(self) -> IO[bytes]:
        return BytesIO(_unsigned(self.cleaned_data["carried"], _BYTES).encode("latin-1"))


class ImportForm(forms.Form):
    cells = forms.CharField(widget=forms.HiddenInput)
    previewed = forms.CharField(widget=forms.HiddenInput, required=False)

    def clean_cells(self) -> list[Grid]:
        sheets = _unsigned(self.cleaned_data["cells"], _CELLS)
        return [Grid(name, [(number, cells) for number, cells in rows]) for name, rows in sheets]


def packed(grids: Sequence[Grid]) -> str:
    return _signed([(grid.name, grid.rows) for grid in grids], _CELLS)


def _signed(value: object, salt: str) -> str:
    """Packs a value for the preview. It is signed, so that only what passed an upload's limits is ever unpacked."""
    signed = signing.dumps(value, salt=salt, compress=True)
    if len(signed) + _ROOM_FOR_THE_REST > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
        raise Unreadable(str(_("This file has too much text to import at once. Split it.")))
    return signed


def _unsigned(signed: str, salt: str) -> Any:
    try:
        return signing.loads(signed, salt=salt)
    except signing.BadSignature:
        raise ValidationError(_("This preview is no longer valid. Choose the file again.")) from None
