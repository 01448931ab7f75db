"""Answering the prompts of a gunfight."""

from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from rolnegro.common.forms.choices import OneOf
from rolnegro.common.forms.stories import StoryField
from rolnegro.encounters.answers import ControlsAnswer, EncounterAnswer
from rolnegro.scenes.prompts.kinds import PromptKind
from rolnegro.systems.sombra.gunfights.forms.declarations import DeclarationFields
from rolnegro.systems.sombra.rolls.forms.efforts import grades_field
from sombra.gunfight import commands as c
from sombra.gunfight.state import FreeActionRuling, Stance
from sombra.gunfight.view import CombatantSeen, GunfightView

_QUITTING = {"flee": Stance.FLED, "surrender": Stance.SURRENDERED}


class GunfightAnswer(EncounterAnswer):
    fight: GunfightView


class Declare(GunfightAnswer, DeclarationFields):
    body = StoryField(
        label=_("Tell it (optional)"), rows=3, help_text=_("Everyone in the scene reads it at once.")
    )

    def prepare(self) -> None:
        assert self.prompt.character is not None
        self.who: CombatantSeen = self.fight.combatants[self.prompt.character.key]
        self.start_from(self.encounter_view.choices(self.encounter_view.known[self.who.key]))
        self.draw_on_the_map(self.encounter_view)

    def clean(self) -> None:
        if not self.choice:
            self.check_the_actions()
        elif self.choice not in _QUITTING:
            raise forms.ValidationError(OneOf.default_error_messages["invalid_choice"])

    def command(self) -> c.Command:
        if self.choice in _QUITTING:
            return c.Quit((self.who.key,), _QUITTING[self.choice])
        return c.Declare(int(self.prompt.about), (self.who.key,), self.declaration())


class RuleOnFreeAction(GunfightAnswer):
    second_button = "refuse"
    grades = grades_field()

    @property
    def who(self) -> CombatantSeen:
        return self.fight.combatants[self.prompt.about.split()[0]]

    def command(self) -> c.Command:
        leave = FreeActionRuling(self.choice != "refuse", int(self.cleaned_data["grades"] or 0))
        return c.RuleOnFreeAction(self.who.key, leave, self.prompt.about.split()[1])


_FOLDER = "systems/sombra/gunfights/prompts"
PROMPTS = (
    PromptKind("declare", Declare, pgettext_lazy("what is owed", "declare"), _FOLDER, "gunfights#declaring"),
    PromptKind(
        "free_action",
        RuleOnFreeAction,
        pgettext_lazy("what is owed", "rule on a free action"),
        _FOLDER,
        "gunfights#declaring",
    ),
    PromptKind(
        "resolve",
        ControlsAnswer,
        pgettext_lazy("what is owed", "resolve the round"),
        _FOLDER,
        "gunfights#round",
    ),
)
