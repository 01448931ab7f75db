"""The composer's tool for a Sistema Sombra roll."""

from collections.abc import Callable, Iterable
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from rolnegro.characters.living import living
from rolnegro.characters.models import Character
from rolnegro.characters.namesakes import named
from rolnegro.common.forms.choices import ManyOf, OneOf, offer
from rolnegro.scenes.forms.composer_tools import ComposerTool
from rolnegro.scenes.met_characters import at_hand
from rolnegro.scenes.models import Voice
from rolnegro.systems.sombra.rolls.attached_rolls import AttachedRoll
from rolnegro.systems.sombra.rolls.forms.efforts import EffortForm
from rolnegro.systems.sombra.rolls.rolling import BARE_TARGET
from rolnegro.systems.sombra.sheets.stored import sheet_for
from rolnegro.systems.sombra.system import sombra_rules, uses_sombra
from rolnegro.systems.sombra.tables.trait_names import trait_name
from sombra.rules import Rules
from sombra.traits import ATTRIBUTE_FACTOR, Attribute, Skill

BARE = "*"
"""The option for a bare target. No trait has it for a key."""


def trait_choices(rules: Rules, target: Callable[[str], int] | None = None) -> list[tuple[Any, Any]]:
    def options(traits: Iterable[Attribute | Skill], times: str = "") -> list[tuple[str, str]]:
        return [
            (trait.key, trait_name(trait) + times + (f" ({target(trait.key)})" if target else ""))
            for trait in traits
            if not trait.retired
        ]

    return [
        (_("Skills"), options(sorted(rules.skills, key=trait_name))),
        (_("Attributes"), options(rules.attributes, f" × {ATTRIBUTE_FACTOR}")),
    ]


class SombraRollTool(ComposerTool, EffortForm):
    code, label = "roll", _("Roll")
    template = "systems/sombra/rolls/fields.html"

    trait = OneOf(label=_("What to roll"), required=False)
    reason = forms.CharField(label=_("Reason"), max_length=200, required=False)
    hidden = forms.BooleanField(
        label=_("Hidden roll"),
        help_text=_("Only the GM and the character who rolls know of it."),
        required=False,
    )
    opponents = ManyOf(label=_("Opposed by"), required=False)
    at_once = forms.BooleanField(
        label=_("Roll for my characters at once"),
        help_text=_("If the roll is hidden, for every opponent. Untick it to set their difficulty."),
        initial=True,
        required=False,
    )

    @property
    def roller(self) -> Character | Voice:
        return self.speaker

    @property
    def is_offered(self) -> bool:
        reader = self.access.reader
        if not uses_sombra(reader.campaign) or self.access.scene.out_of_character:
            return False
        return reader.is_gm or any(not sheet_for(reader, one).is_blank for one in living(self.speakers))

    def prepare(self) -> None:
        cast = at_hand(self.access) if self.is_offered else []
        reader, roller = self.access.reader, self.roller
        rules = sombra_rules(reader.campaign)
        self.fields["grades"].required = False
        self.offer_limbs()
        choices: list[tuple[Any, Any]] = [("", _("No roll"))]
        if reader.is_gm:
            choices.append((BARE, _("A number that I give")))
            self.fields["opponents"].help_text = _("Anyone whom the players have not met rolls in secret.")
        self.has_sheet = isinstance(roller, Character) and not sheet_for(reader, roller).is_blank
        if isinstance(roller, Character) and self.has_sheet:
            sheet = sheet_for(reader, roller)
            choices += trait_choices(rules, lambda key: sheet.target(key, rules))
        offer(self, "trait", choices)
        self.is_dead = isinstance(roller, Character) and roller.is_dead
        if self.is_dead:  # A trait chosen before the death is still accepted, so that the refusal says why.
            self.fields["trait"].widget.choices = choices[:1]
        names = dict(named(cast))
        offer(self, "opponents", [(one.key, names[one.key]) for one in living(cast) if one != roller])
        ticked = self["opponents"].value() or ()
        self.opponents_ticked = [one for one in cast if one.key in ticked and one != roller]
        for opponent in self.opponents_ticked:
            self.fields[f"against_{opponent.key}"] = OneOf(
                label=_("What %(name)s rolls") % {"name": names[opponent.key]},
                choices=[("", _("The same")), *trait_choices(rules)],
                required=False,
            )

    @property
    def opponents_traits(self) -> list[forms.BoundField]:
        return [self[f"against_{opponent.key}"] for opponent in self.opponents_ticked]

    @property
    def chosen_trait(self) -> str | None:
        return BARE_TARGET if (trait := self.so_far("trait")) == BARE else trait or None

    def is_filled_in(self) -> bool:
        graded = self["grades"].value() not in (None, "", "0")
        return (
            graded
            or any(self[name].value() for name in ("trait", "reason", "hidden", "opponents", "limbs"))
            or self.has_error("target")
        )

    def check(self) -> None:
        data, add_error = self.composer.cleaned_data, self.composer.add_error
        if self.is_begun and data.get("trait") == "":
            add_error("trait", _("Choose what to roll, or clear the rest of the roll."))
        if data.get("trait") == BARE:
            for field in self.opponents_traits:
                if data.get(field.name) == "":
                    add_error(field.name, _("You gave a number, so choose a skill or an attribute."))

    def additions(self) -> list[AttachedRoll]:
        if (effort := self.effort()) is None:
            return []
        data = self.composer.cleaned_data
        opponents = {key: data[f"against_{key}"] or data["trait"] for key in data["opponents"]}
        return [AttachedRoll(effort, data["reason"], data["hidden"], opponents, data["at_once"])]
