"""Asking for a field's roll, with a text for each band, and answering."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from django_stubs_ext import StrOrPromise

from rolnegro.campaigns.write_path import Submission
from rolnegro.characters.namesakes import named
from rolnegro.common.forms.choices import OneOf, offer
from rolnegro.common.forms.odds import Odds
from rolnegro.common.forms.stories import StoryField
from rolnegro.dice.limits import MAX_STEPS
from rolnegro.roll_requests.forms import RequestForm
from rolnegro.scenes.access import Access
from rolnegro.scenes.actions.letting_off import waive
from rolnegro.scenes.models import Prompt
from rolnegro.scenes.prompts.answers import Answer
from rolnegro.scenes.prompts.kinds import PromptKind
from rolnegro.systems.free.rolls import requests
from rolnegro.systems.free.rolls.forms.choosing import ChoosingForm, rollable
from rolnegro.systems.free.rolls.prospects import Prospect, prospect
from rolnegro.systems.free.rolls.rolling import attempt_by
from rolnegro.systems.free.system import template_of


class FieldRequestForm(RequestForm, ChoosingForm):
    roll_kind = requests.FIELD_ROLL
    candidates = staticmethod(requests.candidates)
    kind_template = "systems/free/rolls/request_fields.html"
    fallback = _("A result with no text takes that of a milder one, never of a stronger one.")

    rolled = OneOf(label=_("What to roll"))
    bands_seen = forms.CharField(required=False)

    def __init__(self, access: Access, *args: Any, **kwargs: Any) -> None:
        self.sheet_template = template_of(access.reader.campaign)
        super().__init__(access, *args, **kwargs)
        groups = [(one.name, rollable(one.fields)) for one in self.sheet_template.sections]
        choices = [(name, [(one.key, one.name) for one in fields]) for name, fields in groups if fields]
        offer(self, "rolled", [("", "—"), *choices])
        self.show_usual_target()

    @property
    def results(self) -> Mapping[str, StrOrPromise]:
        """Until a roll is chosen, those of the first: most sheets have the same for all."""
        field = self.rolled_field or next(iter(rollable(self.sheet_template.fields)), None)
        return requests.results_of(field) if field else {}

    @property
    def bands(self) -> str:
        """The results that the texts are drawn for, which the page sends back as `bands_seen`."""
        return " ".join(f"{key} {name}" for key, name in self.results.items())

    @property
    def obstacle(self) -> StrOrPromise:
        if not self.results:
            return _("Nothing on the sheet has a roll yet. Give one to a field in the sheet’s template.")
        return super().obstacle

    @property
    def prospects(self) -> list[tuple[str, Prospect]]:
        """How it looks for each of those who are ticked."""
        field, campaign = self.rolled_field, self.access.reader.campaign
        ticked = [one for one in self.characters if one.key in (self["who"].value() or ())]
        if field is None:
            return []
        names, steps = dict(named(self.characters)), MAX_STEPS // max(len(ticked), 1)
        return [
            (names[one.key], prospect(partial(attempt_by, campaign, one, field, self.adjustments), steps))
            for one in ticked
        ]

    def clean(self) -> dict[str, Any] | None:
        has_texts = any(self.data.get(f"on_{key}") for key in self.roll_kind.results)
        if has_texts and self.cleaned_data.get("bands_seen") not in ("", self.bands):
            self.add_error(
                None, _("This roll has other results. Check the text for each, and send it again.")
            )
        return super().clean()

    def send(self, submission: Submission) -> str:
        data, scene = self.cleaned_data, self.access.scene
        return requests.request_roll(
            submission, scene.key, data["who"], data["rolled"], self.adjustments, self.request(), self.words()
        )


class FieldRollAnswer(Answer):
    second_button = "waive"
    body = StoryField(label=_("What you do (optional)"), rows=3)

    def __init__(self, prompt: Prompt, access: Access, data: QueryDict | None) -> None:
        super().__init__(prompt, access, data)
        self.name = requests.TERMS.of(prompt).field.name
        self.prospect = prospect(lambda: requests.asked_of(access.reader.campaign, prompt))

    def odds(self) -> Odds:
        return {self.prompt.key: self.prospect.numbers} if self.prospect.attempt else {}

    @property
    def takes_words(self) -> bool:
        return self.prospect.attempt is not None

    def send(self, submission: Submission) -> str:
        if self.choice == "waive":
            return waive(submission, self.prompt)
        return requests.answer_request(submission, self.prompt.key, self.words())


PROMPT = PromptKind(
    requests.TERMS.kind,
    FieldRollAnswer,
    pgettext_lazy("what is owed", "make a requested roll"),
    "systems/free/rolls",
    "sheet-rolls#requests",
    terms=requests.TERMS,
    may_step_out=lambda act, prompt: not requests.FIELD_ROLL.is_able(act, prompt),
)
