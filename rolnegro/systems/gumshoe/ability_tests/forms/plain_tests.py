"""Setting up a plain test, and rolling one."""

from collections.abc import Sequence
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from combat.abilities import FIGHTING
from combat.ability_tests import USUAL_DIFFICULTY, AbilityTest
from combat.hands import held_effects
from rolnegro.campaigns.write_path import Submission
from rolnegro.characters.namesakes import named
from rolnegro.common.forms.choices import ManyOf, OneOf, offer
from rolnegro.common.forms.stories import StoryField
from rolnegro.roll_requests.forms import SceneRollForm
from rolnegro.scenes.access import Access
from rolnegro.systems.gumshoe.ability_tests.actions.plain_tests import roll_test
from rolnegro.systems.gumshoe.ability_tests.asking import able_to_roll
from rolnegro.systems.gumshoe.ability_tests.forms.spends import SpendField, SpendForm
from rolnegro.systems.gumshoe.ability_tests.test_previews import preview_test
from rolnegro.systems.gumshoe.sheets.stored import sheet_of
from rolnegro.systems.gumshoe.system import gumshoe_rules

MAX_DIFFICULTY = 30


def hidden_field() -> forms.BooleanField:
    return forms.BooleanField(
        label=_("Hide the difficulty"),
        help_text=_("Players see the die and whether it succeeds, but no difficulty, margin or odds."),
        required=False,
    )


class SituationsForm(SceneRollForm):
    """The base of the forms that set up a test. It asks about situations only if somebody's cards name one."""

    candidates = staticmethod(able_to_roll)
    situations = ManyOf(
        label=_("Which of these hold?"), help_text=_("A card changes the test in each."), required=False
    )

    def __init__(self, access: Access, *args: Any, **kwargs: Any) -> None:
        super().__init__(access, *args, **kwargs)
        holders: dict[str, list[str]] = {}
        for character in self.characters:
            for situation in held_effects.situations(
                [sheet_of(character)], gumshoe_rules(access.reader.campaign).house
            ):
                holders.setdefault(situation, []).append(character.name)
        several = len(self.characters) > 1
        labels = [(one, f"{one} ({', '.join(names)})" if several else one) for one, names in holders.items()]
        offer(self, "situations", labels)
        if not holders:
            del self.fields["situations"]

    def holding(self) -> tuple[str, ...]:
        ticked: Sequence[str] | None = self.current("situations") if "situations" in self.fields else None
        return tuple(ticked or ())


class AbilityTestForm(SituationsForm):
    ability = OneOf(label=_("Ability"), initial=FIGHTING)
    difficulty = forms.IntegerField(
        label=_("Difficulty"), initial=USUAL_DIFFICULTY, min_value=1, max_value=MAX_DIFFICULTY
    )

    def __init__(self, access: Access, *args: Any, **kwargs: Any) -> None:
        super().__init__(access, *args, **kwargs)
        offer(self, "ability", named(gumshoe_rules(access.reader.campaign).abilities))

    def test(self) -> AbilityTest:
        return AbilityTest(self.current("ability"), self.current("difficulty"), situations=self.holding())


class RollForm(AbilityTestForm, SpendForm):
    has_odds = True
    who = OneOf(label=_("Character"))
    spend = SpendField(initial=0)
    body = StoryField(label=_("What you are trying to do"), help_text=_("Optional."))

    def __init__(self, access: Access, *args: Any, **kwargs: Any) -> None:
        super().__init__(access, *args, **kwargs)
        self.fields["who"].initial = self.characters[0].key if self.characters else None
        who = next((one for one in self.characters if one.key == self.current("who")), None)
        if who and self.current("ability") and self.current("difficulty"):
            self.test_preview = preview_test(self.test(), who, gumshoe_rules(access.reader.campaign).house)

    @property
    def subject(self) -> object:
        return self.current("who"), self.test()

    def send(self, submission: Submission) -> str:
        who, spend = self.cleaned_data["who"], self.cleaned_data["spend"]
        return roll_test(submission, self.access.scene.key, who, self.test(), spend, self.words())
