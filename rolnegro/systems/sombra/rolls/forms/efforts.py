"""What every form for a Sistema Sombra roll has: its difficulty, and its odds."""

from collections.abc import Sequence
from typing import Any

from django import forms
from django.utils.functional import cached_property
from django.utils.translation import gettext_lazy as _

from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Character
from rolnegro.characters.namesakes import named
from rolnegro.common.forms.choices import ManyOf, OneOf, offer
from rolnegro.common.forms.odds import Odds, OddsForm
from rolnegro.common.refusals import Refused
from rolnegro.scenes.access import Access
from rolnegro.scenes.models import Voice
from rolnegro.systems.sombra.rolls.rolling import Effort, attempt_by
from rolnegro.systems.sombra.rolls.wording import word_grades
from rolnegro.systems.sombra.sheets.stored import sheet_for
from rolnegro.systems.sombra.system import sombra_rules
from rolnegro.systems.sombra.tables.trait_names import trait_name
from sombra.modifiers import Attempt
from sombra.tables import Location, Zone

MOST_GRADES = 6
HIGHEST_TARGET = 60
LEGS = "legs"
LIMBS = {
    Location.RIGHT_ARM.value: _("The right arm"),
    Location.LEFT_ARM.value: _("The left arm"),
    LEGS: _("The legs"),
}


def grade_choices() -> list[tuple[int, str]]:
    return [(number, word_grades(number)) for number in range(-MOST_GRADES, MOST_GRADES + 1)]


def grades_field() -> OneOf:
    """The difficulty of a roll that the GM asks of somebody else. Left out, it is neither easier nor harder."""
    return OneOf(label=_("Difficulty"), choices=grade_choices, initial="0", required=False)


def with_targets(reader: Reader, characters: Sequence[Character], trait: str) -> list[tuple[str, str]]:
    """Choices of who rolls, each with how good they are at it."""
    rules = sombra_rules(reader.campaign)
    names, what = dict(named(characters)), trait_name(rules.trait(trait))
    return [
        (one.key, f"{names[one.key]} · {what} {sheet_for(reader, one).target(trait, rules)}")
        for one in characters
    ]


class EffortForm(OddsForm):
    """A form for one roll, with its odds so far. A subclass says who rolls what, and calls `offer_limbs`."""

    has_odds = True
    access: Access

    grades = OneOf(label=_("Difficulty"), choices=grade_choices, initial="0")
    limbs = ManyOf(label=_("Wounded limbs that the action uses"), required=False)
    target = forms.IntegerField(
        label=_("Number to roll against"), min_value=1, max_value=HIGHEST_TARGET, required=False
    )

    @property
    def roller(self) -> Character | Voice:
        raise NotImplementedError

    @property
    def chosen_trait(self) -> str | None:
        """The key of the trait to roll, or None while there is nothing to roll."""
        raise NotImplementedError

    def offer_limbs(self) -> None:
        """Show the wounded limbs, but accept any: one ticked for another speaker, or since healed, does no harm."""
        felt = sheet_for(self.access.reader, self.roller).felt if isinstance(self.roller, Character) else ()
        hurt = {LEGS if one.location.zone is Zone.LEG else one.location for one in felt if one.penalty}
        offer(self, "limbs", LIMBS.items())
        self.wounded_limbs = [(limb, label) for limb, label in LIMBS.items() if limb in hurt]
        self.fields["limbs"].widget.choices = self.wounded_limbs

    def so_far(self, name: str) -> Any:
        """A field's value if it is valid, and otherwise None."""
        try:
            return self.fields[name].clean(self[name].value())
        except forms.ValidationError:
            return None

    def effort(self) -> Effort | None:
        if (trait := self.chosen_trait) is None:
            return None
        limbs = self.so_far("limbs") or ()
        return Effort(
            trait,
            grades=int(self.so_far("grades") or 0),
            arms=tuple(Location(limb) for limb in limbs if limb != LEGS),
            moving=LEGS in limbs,
            bare_target=self.so_far("target"),
        )

    def odds(self) -> Odds:
        attempt, roller = self.attempt_or_obstacle[0], self.roller
        who = roller.key if isinstance(roller, Character) else roller
        return {(who, self.effort()): attempt.odds} if attempt else {}

    @cached_property
    def attempt_or_obstacle(self) -> tuple[Attempt | None, str]:
        """The roll as it stands, or why there can be none."""
        effort = self.effort()
        try:
            return attempt_by(self.access.reader, self.roller, effort) if effort else None, ""
        except Refused as refused:
            return None, refused.message
