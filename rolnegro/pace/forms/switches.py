"""Asking for a post, and the GM's switches."""

from django import forms
from django.utils.translation import gettext_lazy as _


class SwitchForm(forms.Form):
    """It says which way to go, so that a stale page never switches the wrong way."""

    on = forms.BooleanField(required=False)


class NudgeForm(forms.Form):
    """The button pressed holds the keys of its prompts."""

    prompts = forms.CharField(max_length=5_000, error_messages={"required": _("Choose one.")})

    def keys(self) -> list[str]:
        return str(self.cleaned_data["prompts"]).split()
