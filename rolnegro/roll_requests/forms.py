"""Requesting a roll of either system, with a text for each result."""

from collections.abc import Sequence

from django import forms

from combat.degrees import Degree
from rolnegro.characters.models import Character
from rolnegro.common.forms.fields import ProseField
from rolnegro.roll_requests.texts import Request
from rolnegro.roll_requests.wording import word_result
from rolnegro.scenes.forms.asking import HoursToAnswer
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
