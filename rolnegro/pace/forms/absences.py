"""The dates of an absence, and the date from which to catch up."""

from datetime import date
from typing import Any

from django import forms
from django.core.validators import MinValueValidator
from django.utils.translation import gettext_lazy as _


class DayField(forms.DateField):
    default_error_messages = {
        "invalid": _("That date does not exist. Check the day, the month and the year.")
    }

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(widget=forms.DateInput({"type": "date"}, format="%Y-%m-%d"), **kwargs)


class ReturnForm(forms.Form):
    everywhere = forms.BooleanField(label=_("In all my campaigns"), required=False)

    def __init__(self, *args: Any, has_others: bool, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if not has_others:
            del self.fields["everywhere"]


class AbsenceForm(ReturnForm):
    first = DayField(label=_("First day away"))
    last = DayField(label=_("Last day away"), help_text=_("Both days count, in the campaign’s time zone."))
    field_order = ["first", "last"]


class SinceForm(forms.Form):
    since = DayField(
        label=_("Read from another day"),
        required=False,
        validators=[MinValueValidator(date(2000, 1, 1), _("That is too long ago. Check the year."))],
    )
