"""Fields that choose among things of the game, which may have changed since the form was drawn."""

from collections.abc import Iterable
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

_GONE = {"invalid_choice": _("What you chose is no longer on offer. Choose again.")}


class OneOf(forms.ChoiceField):
    default_error_messages = {**_GONE, "required": _("Choose one.")}


class ManyOf(forms.MultipleChoiceField):
    default_error_messages = {**_GONE, "required": _("Tick at least one.")}

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(widget=forms.CheckboxSelectMultiple({"class": "flow"}), **kwargs)


class LongSelect(forms.Select):
    """For hundreds of ungrouped choices. Django's own first works out each one's attributes, which is slow."""

    template_name = "common/forms/long_select.html"

    def get_context(self, name: str, value: Any, attrs: dict[str, Any] | None) -> dict[str, Any]:
        return {**forms.Widget.get_context(self, name, value, attrs), "choices": self.choices}


def offer(form: forms.Form, name: str, choices: Iterable[tuple[str, Any]]) -> None:
    """Set the choices of one of the form's fields."""
    field = form.fields[name]
    assert isinstance(field, forms.ChoiceField)
    field.choices = list(choices)
