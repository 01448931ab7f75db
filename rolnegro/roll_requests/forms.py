"""Requesting a roll of either system, with a text for each result."""

from collections.abc import Sequence
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from combat.degrees import Degree
from rolnegro.campaigns.write_path import Submission
from rolnegro.characters.models import Character
from rolnegro.common.forms.fields import ProseField
from rolnegro.roll_requests.actions import request_test
from rolnegro.roll_requests.texts import Request
from rolnegro.roll_requests.wording import word_result
from rolnegro.scenes.access import Access
from rolnegro.scenes.asking import Terms
from rolnegro.scenes.forms.asking import HoursToAnswer
from rolnegro.web.forms.ability_tests import AskForm
from sombra.rolls import Outcome

LONGEST_TEXT = 5000


class RequestForm(forms.Form):
    """A subclass names its `results`, and calls `prepare`."""

    results: Sequence[Degree | Outcome]
    hours = HoursToAnswer()

    def prepare(self, characters: Sequence[Character]) -> None:
        self.fields["who"].initial = [one.key for one in characters if one.player_id and one.listed]
        for result in self.results:
            self.fields[f"on_{result}"] = ProseField(label=word_result(result), limit=LONGEST_TEXT, rows=2)

    def text_fields(self) -> list[forms.BoundField]:
        return [self[f"on_{result}"] for result in self.results]

    def other_fields(self) -> list[forms.BoundField]:
        return [field for field in self if not field.name.startswith("on_")]

    def request(self) -> Request:
        texts = {result.value: text for result in self.results if (text := self.cleaned_data[f"on_{result}"])}
        return Request(texts, self.cleaned_data["hours"])


class D6RequestForm(RequestForm, AskForm):
    results = tuple(Degree)
    fallback = _("With no text for a margin, the one for a plain success or failure is read.")

    def __init__(self, seat: Access, *args: Any, **kwargs: Any) -> None:
        super().__init__(seat, *args, **kwargs)
        self.prepare(self.characters)

    def send(self, submission: Submission) -> str:
        terms = Terms(self.test(), self.cleaned_data["hidden"], request=self.request())
        return request_test(submission, self.seat.scene.key, self.cleaned_data["who"], terms, self.words())
