"""The fields that set a deadline, which `scenes/deadline_fields.html` draws."""

from datetime import datetime, time, timedelta
from typing import Any

from django import forms
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from rolnegro.scenes.prompts.deadline import Deadline

MOST_DAYS = 30
END_OF_THE_DAY = time(23, 59)


class DeadlineForm(forms.Form):
    """Takes some hours, or a date in its reader's time zone."""

    hours = forms.IntegerField(
        label=_("Hours to answer"), min_value=1, max_value=24 * MOST_DAYS, required=False
    )
    due_day = forms.DateField(
        label=_("Or until this day"), widget=forms.DateInput({"type": "date"}), required=False
    )
    due_time = forms.TimeField(
        label=_("At this time"), widget=forms.TimeInput({"type": "time"}), required=False
    )

    @property
    def has_deadline(self) -> bool:
        return any(self[name].value() for name in DeadlineForm.base_fields)

    @property
    def zone(self) -> str:
        return timezone.get_current_timezone_name().replace("_", " ")

    def clean(self) -> dict[str, Any] | None:
        data, due, now = self.cleaned_data, self._due(), timezone.now()
        if data.get("due_time") is not None and not self["due_day"].value():
            self.add_error("due_day", _("Choose the day too."))
        elif due and data.get("hours"):
            self.add_error("due_day", _("Give the hours or a day, not both."))
        elif due and due <= now:
            message = _("That moment has passed: it is already %(time)s in %(zone)s. Choose a later one.")
            self.add_error(
                "due_day", message % {"time": f"{timezone.localtime(now):%H:%M}", "zone": self.zone}
            )
        elif due and due.date() > timezone.localdate(now) + timedelta(days=MOST_DAYS):
            self.add_error("due_day", _("Choose a day within the next %(days)d.") % {"days": MOST_DAYS})
        return super().clean()

    def deadline(self) -> Deadline:
        return Deadline(self.cleaned_data["hours"], self._due())

    def _due(self) -> datetime | None:
        day, at = self.cleaned_data.get("due_day"), self.cleaned_data.get("due_time")
        return timezone.make_aware(datetime.combine(day, at or END_OF_THE_DAY)) if day else None
