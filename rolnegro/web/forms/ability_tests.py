"""Asking for a plain test, and rolling one."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from combat.abilities import FIGHTING
from combat.ability_tests import USUAL_DIFFICULTY, AbilityTest
from rolnegro.scenes.access import Access
from rolnegro.scenes.posting import Words
from rolnegro.scenes.queries import able_to_roll
from rolnegro.web.forms.choices import ManyOf, OneOf, named, offer
from rolnegro.web.forms.fields import ProseField


class AbilityTestForm(forms.Form):
    ability = OneOf(label=_("Ability"), initial=FIGHTING)
    difficulty = forms.IntegerField(
        label=_("Difficulty"), initial=USUAL_DIFFICULTY, min_value=1, max_value=30
    )

    def __init__(self, seat: Access, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.characters = able_to_roll(seat)
        offer(self, "ability", named(seat.reader.campaign.abilities))
        offer(self, "who", named(self.characters))

    def test(self) -> AbilityTest:
        return AbilityTest(self.cleaned_data["ability"], self.cleaned_data["difficulty"])

    def words(self) -> Words:
        return Words(self.cleaned_data["body"])


class AskForm(AbilityTestForm):
    who = ManyOf(label=_("Who takes it"))
    body = ProseField(label=_("What is happening"), help_text=_("Optional."))


class RollForm(AbilityTestForm):
    who = OneOf(label=_("Character"))
    spend = forms.IntegerField(label=_("Spend"), initial=0, min_value=0)
    body = ProseField(label=_("What you are trying to do"), help_text=_("Optional."))
    field_order = ["who"]
