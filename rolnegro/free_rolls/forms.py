"""The composer's tool for free dice."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction

from django import forms
from django.utils.functional import cached_property
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from rolnegro.characters.models import Character
from rolnegro.dice import DiceError, Difficulty, Expression, parse_difficulty
from rolnegro.dice.limits import MAX_STEPS
from rolnegro.dice.parsing import parse_several
from rolnegro.free_rolls.notices import Secrecy
from rolnegro.free_rolls.rolling import FreeRoll, FreeRolls, by_secrecy
from rolnegro.free_rolls.sheet_values import sheet_values
from rolnegro.free_rolls.wording import word_dice_error
from rolnegro.scenes.forms.composer_tools import ComposerTool

ROLLS_IN_A_POST = 3
TOTAL, EACH_DIE = "total", "each"
COUNTINGS = [(TOTAL, _("The total of the dice")), (EACH_DIE, _("Each die: count the successes"))]
SECRECIES = [
    (Secrecy.OPEN.value, _("Open: whoever reads the post")),
    (Secrecy.HIDDEN.value, _("Hidden: the roller and the GM")),
    (Secrecy.BLIND.value, _("Blind: the GM alone")),
]
VERBATIM = {"autocapitalize": "none", "autocomplete": "off", "spellcheck": "false"}


def _fields() -> dict[str, forms.Field]:
    return {
        "notation": forms.CharField(
            label=pgettext_lazy("free roll", "Dice"), required=False, widget=forms.TextInput(VERBATIM)
        ),
        "difficulty": forms.CharField(
            label=_("Difficulty"), required=False, widget=forms.TextInput(VERBATIM)
        ),
        "counting": forms.ChoiceField(
            label=_("What must meet the difficulty?"),
            choices=COUNTINGS,
            required=False,
            widget=forms.RadioSelect,
        ),
        "reason": forms.CharField(label=_("Reason"), max_length=200, required=False),
        "secrecy": forms.ChoiceField(label=_("Who sees the result"), choices=SECRECIES, required=False),
    }


@dataclass
class RollFields:
    """One roll's fields, and how what is typed in them reads so far. Commas make several rolls of them."""

    number: int
    fields: dict[str, forms.BoundField]
    expressions: list[Expression] = field(default_factory=list)
    difficulty: Difficulty | None = None
    faults: dict[str, str] = field(default_factory=dict)

    def typed(self, part: str) -> str:
        return str(self.fields[part].value() or "").strip()

    @property
    def is_begun(self) -> bool:
        secret = self.typed("secrecy") not in ("", Secrecy.OPEN)
        return secret or any(map(self.typed, ("notation", "difficulty", "reason")))

    @property
    def must_ask(self) -> bool:
        """Whether the difficulty could be for the total or for each die."""
        return bool(self.difficulty and any(map(self.difficulty.could_count, self.expressions)))

    @property
    def rolls(self) -> list[FreeRoll]:
        counts = self.difficulty if self.typed("counting") == EACH_DIE else None
        secrecy = next((one for one in Secrecy if one == self.typed("secrecy")), Secrecy.OPEN)
        return [
            FreeRoll(
                one,
                self.typed("reason"),
                secrecy,
                self.difficulty,
                each_die=bool(counts and counts.could_count(one)),
            )
            for one in self.expressions
        ]

    @property
    def readings(self) -> list[tuple[FreeRoll, Fraction | None]]:
        """Each roll, with its chance of success if that is known."""
        is_unclear = self.must_ask and not self.typed("counting")
        return [
            (one, None if is_unclear else one.chance(MAX_STEPS // len(self.expressions)))
            for one in self.rolls
        ]

    @property
    def unreported(self) -> list[str]:
        """The faults that no field shows."""
        return [fault for part, fault in self.faults.items() if not self.fields[part].errors]

    def read(self, values: Mapping[str, int]) -> None:
        try:
            self.expressions = parse_several(self.typed("notation"), values)
        except DiceError as error:
            self.faults["notation"] = word_dice_error(error, self.typed("notation"))
        if not all(one.pools for one in self.expressions):
            self.expressions = []
            self.faults["notation"] = str(_("That has no dice in it. Add some, as in 1d20+3."))
        try:
            self.difficulty = (
                parse_difficulty(self.typed("difficulty"), values) if self.typed("difficulty") else None
            )
        except DiceError as error:
            self.faults["difficulty"] = word_dice_error(error, self.typed("difficulty"))


class FreeDiceTool(ComposerTool):
    code, label = "dice", _("Dice")
    template = "free_rolls/fields.html"
    order = 10  # After the rolls of the campaign's own rules.

    def prepare(self) -> None:
        self._dice_names: list[dict[str, str]] = []
        for number in range(1, ROLLS_IN_A_POST + 1):
            fields = _fields()
            self._dice_names.append({part: f"dice{number}_{part}" for part in fields})
            self.fields.update({name: fields[part] for part, name in self._dice_names[-1].items()})

    @cached_property
    def dice_slots(self) -> list[RollFields]:
        slots = [
            RollFields(number, {part: self[name] for part, name in names.items()})
            for number, names in enumerate(self._dice_names, start=1)
        ]
        if begun := [slot for slot in slots if slot.is_begun]:
            values = (
                sheet_values(self.access.reader, self.speaker) if isinstance(self.speaker, Character) else {}
            )
            for slot in begun:
                slot.read(values)
        return slots

    def is_filled_in(self) -> bool:
        return any(slot.is_begun for slot in self.dice_slots)

    def check(self) -> None:
        for slot in self.dice_slots:
            for part, fault in slot.faults.items():
                self.composer.add_error(slot.fields[part].name, fault)
            if slot.must_ask and not slot.typed("counting"):
                self.composer.add_error(slot.fields["counting"].name, _("Choose one: it could be either."))

    def additions(self) -> list[FreeRolls]:
        return by_secrecy([roll for slot in self.dice_slots for roll in slot.rolls])
