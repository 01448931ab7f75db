"""Answering the prompts of a gunfight."""

from django import forms
from django.http import Http404, QueryDict
from django.utils.translation import gettext_lazy as _

from rolnegro.campaigns.write_path import Submission
from rolnegro.encounters.actions.playing import answer
from rolnegro.encounters.sights import Sight
from rolnegro.scenes.models import Prompt
from rolnegro.web.answers.base import Answer
from rolnegro.web.forms.choices import OneOf
from rolnegro.web.forms.declarations import DeclarationFields
from rolnegro.web.forms.fields import SignedField
from rolnegro.web.forms.stories import StoryField
from rolnegro.web.wording.declarations import word_declaration
from sombra.gunfight import commands as c
from sombra.gunfight.declarations import Declaration
from sombra.gunfight.state import Leave, Stance
from sombra.gunfight.view import GunfightView, Seen

_QUITTING = {"flee": Stance.FLED, "surrender": Stance.SURRENDERED}


class GunfightAnswer(Answer):
    def __init__(self, prompt: Prompt, sight: Sight, data: QueryDict | None) -> None:
        super().__init__(prompt, sight.seat, data)
        self.sight = sight
        self.fight: GunfightView = sight.view

    def command(self) -> c.Command:
        raise Http404

    def send(self, submission: Submission) -> str:
        seen = self.prompt, self.sight.encounter
        return answer(submission, self.prompt.key, self.command(), self.words(), *seen)


class Declare(GunfightAnswer, DeclarationFields):
    body = StoryField(
        label=_("Tell it (optional)"), rows=3, help_text=_("Everyone in the scene reads it at once.")
    )

    def __init__(self, prompt: Prompt, sight: Sight, data: QueryDict | None) -> None:
        super().__init__(prompt, sight, data)
        assert prompt.character is not None
        self.who: Seen = self.fight.combatants[prompt.character.key]
        self.start_from(sight.choices(sight.known[self.who.key]))

    @property
    def repeatable(self) -> Declaration | None:
        """Last round's declaration, if it could be made again."""
        last = self.adviser.who.last_declaration
        return last if last is not None and self.adviser.allows(last) else None

    @property
    def last_round(self) -> str:
        return word_declaration(self.repeatable, self.names) if self.repeatable else ""

    def clean(self) -> None:
        if not self.choice:
            self.check_the_actions()
        elif self.choice not in _QUITTING and not (
            self.choice == "repeat" and self.adviser.who.last_declaration
        ):
            raise forms.ValidationError(OneOf.default_error_messages["invalid_choice"])

    def command(self) -> c.Command:
        if self.choice in _QUITTING:
            return c.Quit((self.who.key,), _QUITTING[self.choice])
        last = self.adviser.who.last_declaration if self.choice == "repeat" else None
        return c.Declare(int(self.prompt.about), (self.who.key,), last or self.declaration())


class RuleOnFreeAction(GunfightAnswer):
    second_button = "refuse"
    grades = SignedField(
        label=_("Grades of difficulty"),
        limit=6,
        initial="0",
        required=False,
        help_text=_("Each is 5 points."),
    )

    @property
    def who(self) -> Seen:
        return self.fight.combatants[self.prompt.about.split()[0]]

    def command(self) -> c.Command:
        leave = Leave(self.choice != "refuse", self.cleaned_data["grades"] or 0)
        return c.RuleOnFreeAction(self.who.key, leave, self.prompt.about.split()[1])


class Resolve(GunfightAnswer):
    """Its form is the one that the GM always has, whether or not everyone has declared."""

    is_drawn_by_the_desk = True


ANSWERS: dict[str, type[GunfightAnswer]] = {
    "declare": Declare,
    "free_action": RuleOnFreeAction,
    "resolve": Resolve,
}
