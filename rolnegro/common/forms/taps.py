"""Choices that are drawn as things to tap, by `static/css/taps.css`."""

from fractions import Fraction

from django import forms
from django.utils.html import format_html_join
from django.utils.safestring import SafeString

from rolnegro.common.wording.numbers import percent


def taps(**attrs: str) -> forms.RadioSelect:
    return forms.RadioSelect({"class": "taps", **attrs})


def tap(name: object, detail: object = "", chance: Fraction | None = None) -> SafeString:
    """The label of one choice: its name, a line under it, and its chance beside both."""
    parts = {"name": name, "detail": detail, "odds": "" if chance is None else percent(chance)}
    return format_html_join(" ", '<span class="tap__{}">{}</span>', (one for one in parts.items() if one[1]))
