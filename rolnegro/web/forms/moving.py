"""Bringing a campaign in, and deleting an account."""

from typing import Any

from allauth.core import ratelimit
from django import forms
from django.core.files.uploadedfile import UploadedFile
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from rolnegro.accounts.views.access import signed_in
from rolnegro.archive.container import MOST_UNPACKED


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


class DeleteAccountForm(forms.Form):
    password = forms.CharField(
        label=_("Your password"),
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "current-password"}),
    )

    def __init__(self, request: HttpRequest, *args: Any) -> None:
        super().__init__(*args)
        self._request = request

    def clean_password(self) -> None:
        user = signed_in(self._request)
        if not ratelimit.consume(self._request, action="reauthenticate", user=user):
            raise forms.ValidationError(_("Too many tries. Wait a minute and try again."))
        if not user.check_password(self.cleaned_data["password"]):
            raise forms.ValidationError(_("That is not your password."))
