"""The composer's tool for a roll from the speaker's sheet."""

from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction

from django import forms
from django.utils.functional import cached_property
from django.utils.translation import gettext_lazy as _

from rolnegro.characters.living import living
from rolnegro.characters.models import Character
from rolnegro.common.forms.choices import offer
from rolnegro.common.forms.odds import Odds
from rolnegro.dice.limits import MAX_STEPS
from rolnegro.scenes.forms.composer_tools import ComposerTool
from rolnegro.systems.free.rolls.forms.choosing import ChoosingForm, rollable
from rolnegro.systems.free.rolls.prospects import Prospect, prospect
from rolnegro.systems.free.rolls.rolling import AttachedRoll, attempt_by, numbers_of
from rolnegro.systems.free.rules.attempts import UnreadableRoll, attempt
from rolnegro.systems.free.rules.templates import Field
from rolnegro.systems.free.system import template_of, uses_free


@dataclass(frozen=True)
class Tap:
    field: Field
    value: int | None
    chance: Fraction | None


class FieldRollTool(ComposerTool, ChoosingForm):
    code, label = "sheet_roll", _("Roll")
    joins, joint_label = "roll", _("Roll")
    template = "systems/free/rolls/fields.html"
    order = 5

    roll_reason = forms.CharField(label=_("Reason"), max_length=200, required=False)
    roll_hidden = forms.BooleanField(
        label=_("Hidden roll"),
        help_text=_("Only the GM and the character who rolls know of it."),
        required=False,
    )

    @property
    def is_offered(self) -> bool:
        campaign = self.access.reader.campaign
        if not uses_free(campaign) or self.access.scene.out_of_character:
            return False
        return bool(living(self.speakers) and rollable(template_of(campaign).fields))

    def prepare(self) -> None:
        self.sheet_template = template_of(self.access.reader.campaign)
        offer(self, "rolled", [(one.key, one.name) for one in rollable(self.sheet_template.fields)])
        self.show_usual_target()

    @property
    def roller(self) -> Character | None:
        return self.speaker if isinstance(self.speaker, Character) else None

    @cached_property
    def sections(self) -> list[tuple[str, list[Tap]]]:
        """What the speaker can roll, under the names of the sheet's sections. The taps share one roll's steps."""
        if self.roller is None or self.roller.is_dead:
            return []
        numbers = numbers_of(self.access.reader.campaign, self.roller)
        count = len(rollable(self.sheet_template.fields))

        def tap(field: Field) -> Tap:
            chance = None
            with suppress(UnreadableRoll):
                chance = attempt(field, numbers).chance(MAX_STEPS // count)
            return Tap(field, numbers.get(field.name), chance)

        sections = [(one.name, rollable(one.fields)) for one in self.sheet_template.sections]
        return [(name, [tap(one) for one in fields]) for name, fields in sections if fields]

    @cached_property
    def prospect(self) -> Prospect:
        field, roller = self.rolled_field, self.roller
        if field is None or roller is None:
            return Prospect()
        return prospect(lambda: attempt_by(self.access.reader.campaign, roller, field, self.adjustments))

    def odds(self) -> Odds:
        if not (self.prospect.attempt and self.roller):
            return {}
        return {(self.roller.key, self["rolled"].value(), self.adjustments): self.prospect.numbers}

    def is_filled_in(self) -> bool:
        return any(self[name].value() for name in FieldRollTool.base_fields)

    def check(self) -> None:
        if not self.is_begun or self.composer.has_error("rolled"):
            return
        if self.rolled_field is None:
            if self["roll_reason"].value() or self["roll_hidden"].value():
                self.composer.add_error("rolled", _("Choose what to roll, or clear the rest of the roll."))
        elif self.roller is None:
            self.composer.add_error("rolled", _("To roll from a sheet, post as a character."))

    def additions(self) -> list[AttachedRoll]:
        data = self.composer.cleaned_data
        if not data["rolled"]:
            return []
        return [AttachedRoll(data["rolled"], self.adjustments, data["roll_reason"], data["roll_hidden"])]
