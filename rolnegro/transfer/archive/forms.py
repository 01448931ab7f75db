"""Choosing the archive to import."""

from django import forms
from django.core.files.uploadedfile import UploadedFile
from django.utils.translation import gettext_lazy as _

from rolnegro.transfer.archive.container import MOST_UNPACKED


class ArchiveForm(forms.Form):
    file = forms.FileField(
        label=_("Exported campaign"),
        help_text=_("The file that “Export the campaign” gave you. Up to 2 GB, once unpacked."),
        error_messages={"required": _("Choose the campaign’s file.")},
    )

    def clean_file(self) -> "UploadedFile[bytes]":
        file: UploadedFile[bytes] = self.cleaned_data["file"]
        if (file.size or 0) > MOST_UNPACKED:
            raise forms.ValidationError(_("That file is too big. The limit is 2 GB."))
        return file
