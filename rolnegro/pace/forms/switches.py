"""Asking for a post, and the GM's switches."""

from django import forms


class SwitchForm(forms.Form):
    """It says which way to go, so that a stale page never switches the wrong way."""

    on = forms.BooleanField(required=False)
