"""The form field for each blank of a trigger or an effect, named after the value that it fills."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from django import forms
from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from combat.abilities import AbilityClass
from combat.card_rules.checks import MOST_HOURS, MOST_MINUTES, MOST_POINTS, MOST_WEIGHT
from combat.card_rules.consequences import PUSHES, AddTokens, Modify, RaiseToll, RemoveTokens, Scope, Sway
from combat.card_rules.measures import Counted, Measure
from combat.card_rules.rules import Rule
from combat.card_rules.triggers import OthersPush, SpendsPush
from rolnegro.campaigns.models import Campaign
from rolnegro.common.forms.choices import ManyOf, OneOf
from rolnegro.common.forms.fields import SignedField
from rolnegro.decks.limits import MAX_PHRASE_LENGTH
from rolnegro.systems.gumshoe.cards.editor.rule_parts import CONSEQUENCES, TRIGGERS, Blank, RulePart, as_part
from rolnegro.systems.gumshoe.cards.wording.measures import COUNTED, word_measure
from rolnegro.systems.gumshoe.cards.wording.terms import CLASSES
from rolnegro.systems.gumshoe.system import gumshoe_rules

CLASS_MARK = "class:"

Choices = list[tuple[str, str]]


@dataclass(frozen=True)
class BlankChoices:
    """What one card's blanks can hold. Whatever it says already is still allowed, such as a retired ability."""

    campaign: Campaign
    abilities: Choices
    titles: Sequence[str]
    phrase_length: int
    counted_titles: Sequence[str]
    """A rule cannot deal its own card, but it can count other copies of it."""

    @classmethod
    def of(
        cls, campaign: Campaign, titles: Sequence[str], rules: Sequence[Rule], own_title: str
    ) -> "BlankChoices":
        said = {*_words_in(rules), *(one.name for rule in rules for one in rule.measures)}
        abilities = [
            (key, one.name)
            for key, one in gumshoe_rules(campaign).all_abilities.items()
            if key in said or not one.retired
        ]
        return cls(
            campaign,
            abilities,
            titles,
            max([MAX_PHRASE_LENGTH, *map(len, said)]),
            [*filter(None, [own_title]), *titles],
        )


class ScopeField(ManyOf):
    def __init__(self, abilities: Choices) -> None:
        classes = [(CLASS_MARK + one, capfirst(str(name))) for one, name in CLASSES.items()]
        super().__init__(
            label=_("Only these abilities"),
            help_text=_("With none ticked, it covers them all."),
            choices=[*classes, *abilities],
            required=False,
        )
        self.abilities = [key for key, name in abilities]

    def clean(self, value: Any) -> Scope:
        ticked = super().clean(value)
        return Scope(
            tuple(one for one in AbilityClass if CLASS_MARK + one in ticked),
            tuple(key for key in self.abilities if key in ticked),
        )


class MeasureField(OneOf):
    """Something to count, or with `cards_only` some cards. It cleans to a `Measure`, or to None."""

    def __init__(self, label: str, allowed: BlankChoices, *, cards_only: bool = False) -> None:
        super().__init__(
            label=label, required=cards_only, choices=lambda: _measures(allowed, cards_only=cards_only)
        )

    def clean(self, value: Any) -> Measure | None:
        counted, _colon, name = super().clean(value).partition(":")
        return Measure(Counted(counted), name) if counted else None


def _measures(allowed: BlankChoices, *, cards_only: bool) -> list[tuple[str, Any]]:
    general = [Measure(one) for one in COUNTED if one.is_of_cards or not cards_only]
    pools = [] if cards_only else [PUSHES, *(key for key, name in allowed.abilities)]
    counts = [*general, *(Measure(Counted.POOL, pool) for pool in pools)]
    choices = [(as_typed(one)[0], capfirst(word_measure(one, allowed.campaign))) for one in counts]
    titles = [(as_typed(Measure(Counted.TITLED, title))[0], title) for title in allowed.counted_titles]
    return [*([] if cards_only else [("", "—")]), *choices, (_("By title"), titles)]


def as_typed(value: Scope | Measure | str | int | None) -> list[str]:
    """What a browser would send for a blank that holds this."""
    if isinstance(value, Scope):
        return [*(CLASS_MARK + one for one in value.classes), *value.abilities]
    if isinstance(value, Measure):
        return [f"{value.counted}:{value.name}" if value.name else value.counted.value]
    return ["" if value is None else str(value)]


def field_for(part: RulePart[Any], blank: Blank, allowed: BlankChoices) -> forms.Field:
    unchosen = ("", _("Choose…"))
    match blank:
        case Blank.SCOPE:
            return ScopeField(allowed.abilities)
        case Blank.ABILITY:
            return OneOf(label=_("Ability"), choices=[unchosen, *allowed.abilities])
        case Blank.POOL | Blank.PRICE_POOL:
            pools = [unchosen, *allowed.abilities, (PUSHES, _("Pushes"))]
            label = pgettext("card rule", "Pool") if blank is Blank.POOL else _("Paid from")
            return OneOf(label=label, choices=pools)
        case Blank.CARD:
            titles = [unchosen, *((title, title) for title in allowed.titles)]
            help_text = _("It must be in the deck already, so write the last stage first.")
            return OneOf(label=_("Which card"), choices=titles, help_text=help_text)
        case Blank.TEXT:
            return _phrase(part.blanks[blank], allowed.phrase_length)
        case Blank.NUMBER | Blank.PRICE:
            return _number(part, part.blanks[blank])
        case Blank.CARDS:
            return MeasureField(_("Which cards"), allowed, cards_only=True)
        case Blank.KINDS:
            return _kinds(part, allowed.phrase_length)


def _kinds(part: RulePart[Any], limit: int) -> forms.Field:
    is_optional = isinstance(part.model, SpendsPush | OthersPush)
    return forms.CharField(
        label=_("Only these kinds of Push (optional)") if is_optional else _("Kinds of Push"),
        help_text=_("Investigative abilities, with commas between them."),
        max_length=limit,
        required=not is_optional,
    )


def _phrase(name: str, limit: int) -> forms.Field:
    required = {
        "event": (
            _("What has to happen"),
            _("Such as “a night in hospital”. You get a button to confirm it."),
        ),
        "option": (_("What the button says"), _("Such as “Grit your teeth”.")),
        "text": (_("What happens"), _("Such as “you run for the door”.")),
    }
    if name in required:
        label, help_text = required[name]
        return forms.CharField(label=label, max_length=limit, help_text=help_text)
    return forms.CharField(
        label=_("Only in this situation (optional)"),
        max_length=limit,
        required=False,
        widget=forms.TextInput({"placeholder": _("For example: in the dark")}),
    )


def _number(part: RulePart[Any], name: str) -> forms.Field:
    if isinstance(part.model, Modify) and part.model.sway is not Sway.ADD:
        label = _("By at least") if part.model.sway is Sway.FAIL else _("By how much")
        return forms.IntegerField(label=label, min_value=1, max_value=MOST_POINTS)
    if name == "value":
        return SignedField(label=_("Modifier"), limit=MOST_POINTS)
    if isinstance(part.model, RaiseToll):
        name = "points"
    elif isinstance(part.model, AddTokens | RemoveTokens):
        name = "tokens"
    label, least, most = {
        "points": (_("Points"), 1, MOST_POINTS),
        "tokens": (pgettext("on a card", "Tokens"), 1, MOST_POINTS),
        "difficulty": (_("Difficulty"), 1, MOST_POINTS),
        "hours": (_("Hours"), 1, MOST_HOURS),
        "minutes": (_("Minutes"), 1, MOST_MINUTES),
        "weight": (_("How many (0 for none)"), 0, MOST_WEIGHT),
        "by": (_("By at least"), 0, MOST_POINTS),
    }[name]
    return forms.IntegerField(label=label, min_value=least, max_value=most)


def _words_in(rules: Sequence[Rule]) -> Iterator[str]:
    for rule in rules:
        effects = (as_part(CONSEQUENCES, line.consequence) for line in rule.lines)
        for _code, values in (as_part(TRIGGERS, rule.trigger), *effects):
            for value in values.values():
                yield from as_typed(value)
