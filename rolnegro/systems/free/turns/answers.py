"""The form of a turn: one writing box, with the dice and the move that go out in its post."""

from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from rolnegro.campaigns.automatic import OnSilence
from rolnegro.campaigns.write_path import Submission
from rolnegro.common.forms.odds import Odds
from rolnegro.common.forms.stories import StoryField
from rolnegro.dice import DiceError, Expression
from rolnegro.dice.parsing import parse_several
from rolnegro.encounters.answers import EncounterAnswer
from rolnegro.encounters.narrations import undone_words
from rolnegro.free_rolls.rolling import FreeRoll, FreeRolls
from rolnegro.free_rolls.sheet_values import sheet_values
from rolnegro.free_rolls.wording import word_dice_error
from rolnegro.maps.additions import MOVE_FIELD, Move, gone
from rolnegro.maps.drawing.fields import PointField
from rolnegro.maps.hooks import is_held
from rolnegro.maps.queries import present_map
from rolnegro.maps.tools import STAY
from rolnegro.maps.view import MapView
from rolnegro.scenes.posts.additions import Addition
from rolnegro.scenes.prompts.kinds import PromptKind
from rolnegro.systems.free.rolls.forms.attached import FieldRollTool
from rolnegro.systems.free.rules.turns.commands import Take
from rolnegro.systems.free.rules.turns.view import Row, TurnsView
from rolnegro.systems.free.turns.actions import take_turn
from rolnegro.systems.free.turns.entrants import NotationField


class _SheetRoll(FieldRollTool):
    """The composer's tool, with its fields always in the page. A turn is public, and so is its roll."""

    has_a_tab = False

    def prepare(self) -> None:
        super().prepare()
        self.auto_id = self.composer.auto_id
        self.ids = str(self.auto_id) % "roll"
        self.fields["roll_hidden"].disabled = True


class TurnAnswer(EncounterAnswer):
    fight: TurnsView
    second_button = "pass"
    has_odds = True

    body = StoryField(label=_("What you do"), rows=3)
    other_dice = NotationField(
        label=pgettext_lazy("free roll", "Dice"),
        help_text=_("Such as 1d8 + 2. Put commas between several rolls."),
    )
    dice_reason = forms.CharField(label=_("Reason"), max_length=200, required=False)

    def prepare(self) -> None:
        self.character = self.prompt.character
        self.sheet_roll = self.character and _SheetRoll(self, self.access, self.character, [self.character])
        self.map = self._map_to_move_on()
        if self.map:
            self.fields[MOVE_FIELD] = PointField(
                self.map, label=_("Move to"), empty_label=STAY, required=False
            )
        if not self.is_bound:
            who = self.character.key if self.character else None
            self.initial["body"] = undone_words(self.encounter_view.encounter, self.access, Take.code, who)

    def _map_to_move_on(self) -> MapView | None:
        view = present_map(self.access)
        has_a_token = view and self.character and view.token(self.character.key)
        return view if has_a_token and not is_held(self.access) else None

    @property
    def extras(self) -> list[Row]:
        """Those whose turn this is, if it is no character's."""
        return [] if self.character else [row for row in self.fight.due if row.is_extra]

    @property
    def is_passed_over_if_late(self) -> bool:
        return self.access.reader.campaign.on_silence != OnSilence.WAIT

    def odds(self) -> Odds:
        return self.sheet_roll.odds() if self.sheet_roll else {}

    def clean_other_dice(self) -> list[Expression]:
        if not (typed := self.cleaned_data["other_dice"]):
            return []
        values = sheet_values(self.access.reader, self.character) if self.character else {}
        try:
            expressions = parse_several(typed, values)
        except DiceError as error:
            raise forms.ValidationError(word_dice_error(error, typed)) from error
        if not all(one.pools for one in expressions):
            raise forms.ValidationError(_("That has no dice in it. Add some, as in 1d20+3."))
        return expressions

    def clean(self) -> None:
        super().clean()
        if self.sheet_roll:
            self.sheet_roll.check()
        if self.data.get(MOVE_FIELD) and not self.map:
            self.add_error(None, gone())
        if self.errors:
            return
        if self.choice and self._has_dice:
            self.add_error(
                None, _("You chose a roll, and passing rolls nothing. Clear it, or take your turn.")
            )
        elif not (self.choice or self.words() or self.words().passages or self._additions()):
            self.add_error("body", _("Write what you do, roll or move. To do nothing, pass."))

    @property
    def _has_dice(self) -> bool:
        return not all(isinstance(one, Move) for one in self._additions())

    def _additions(self) -> list[Addition]:
        """The roll from the sheet comes first, since it writes the post that the others join."""
        data = self.cleaned_data
        rolls = [FreeRoll(one, data["dice_reason"]) for one in data["other_dice"]]
        return [
            *(self.sheet_roll.additions() if self.sheet_roll else []),
            *([Move(data[MOVE_FIELD])] if data.get(MOVE_FIELD) else []),
            *([FreeRolls(rolls)] if rolls else []),
        ]

    def send(self, submission: Submission) -> str:
        how = {"passes": bool(self.choice), "has_dice": self._has_dice}
        return take_turn(submission, self.prompt.key, self.words(), self._additions(), **how)


PROMPT = PromptKind(
    Take.code,
    TurnAnswer,
    pgettext_lazy("what is owed", "act"),
    "systems/free/turns/prompts",
    "turns#turn",
)
