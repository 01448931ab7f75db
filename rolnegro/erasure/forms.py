"""Confirming that an account is to be deleted."""

from typing import Any

from allauth.core import ratelimit
from django import forms
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from rolnegro.accounts.views.access import signed_in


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
