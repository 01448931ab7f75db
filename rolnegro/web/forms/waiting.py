"""Asking for a post, and the GM's switches."""

from datetime import datetime, timedelta

from django import forms
from django.http import QueryDict
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from rolnegro.scenes.access import Access
from rolnegro.scenes.queries import recipients
from rolnegro.web.forms.choices import ManyOf, named, offer
from rolnegro.web.forms.stories import StoryField

FURTHEST = timedelta(days=365)


class AskForPostForm(forms.Form):
    who = ManyOf(label=_("Who must post"))
    body = StoryField(label=_("What you tell them (optional)"), rows=3)
    due_at = forms.DateTimeField(
        label=_("Deadline"),
        required=False,
        widget=forms.DateTimeInput({"type": "datetime-local"}),
        help_text=_("In your time zone. Left empty, it follows the campaign’s pace, if there is one."),
    )

    def __init__(self, seat: Access, data: QueryDict | None) -> None:
        cast = recipients(seat)
        super().__init__(data, initial={"who": [one.key for one in cast]})
        offer(self, "who", named(cast))

    def clean_due_at(self) -> datetime | None:
        due_at: datetime | None = self.cleaned_data["due_at"]
        if due_at and due_at > timezone.now() + FURTHEST:
            raise forms.ValidationError(_("Choose a time within the next year."))
        return due_at


class SwitchForm(forms.Form):
    """It says which way to go, so that a stale page never switches the wrong way."""

    on = forms.BooleanField(required=False)


class NudgeForm(forms.Form):
    """The button pressed holds the keys of its prompts."""

    prompts = forms.CharField(max_length=5_000, error_messages={"required": _("Choose one.")})

    def keys(self) -> list[str]:
        return str(self.cleaned_data["prompts"]).split()
