"""The fields of a declaration, for one combatant or a gang. The rules say what is on offer, and what it takes."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.core.validators import ProhibitNullCharactersValidator
from django.utils.functional import cached_property
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from rolnegro.characters.namesakes import named
from rolnegro.common.forms.choices import OneOf
from rolnegro.common.forms.odds import Odds, OddsForm
from rolnegro.common.wording.numbers import percent
from rolnegro.systems.sombra.gunfights.wording.declarations import (
    FALLBACKS,
    MOVEMENTS,
    VERBS,
    word_action,
    word_verb,
)
from rolnegro.systems.sombra.refusals import word_sombra_refusal
from rolnegro.systems.sombra.tables.trait_names import trait_name
from rolnegro.systems.sombra.terms import TERMS
from sombra.gunfight.advice import Adviser, TargetOption
from sombra.gunfight.declarations import (
    ANYONE,
    BURSTS,
    CALLABLE,
    DEFENCES,
    MAX_ACTIONS,
    TARGETED,
    Action,
    Declaration,
    Fallback,
    Movement,
    Verb,
)
from sombra.gunfight.declaring import adapted
from sombra.gunfight.planning import PlannedAction
from sombra.refusals import Refusal
from sombra.rules import Rules
from sombra.tables import Location

LONGEST_FREE_ACTION = 300
_ANY = "any"
_MOVEMENTS = {f"{movement.pace} {movement.heading}": movement for movement in MOVEMENTS}


@dataclass(frozen=True)
class Menu:
    """One drop-down list."""

    name: str
    label: str
    options: list[tuple[str, Any]]
    value: str


@dataclass(frozen=True)
class ActionRow:
    """One action's fields. With no `action` it is the empty row in which to add one."""

    number: int
    action: Action | None
    menus: list[Menu]
    can_be_together: bool = False
    target_options: Sequence[TargetOption] = ()


class DeclarationFields(OddsForm):
    """A declaration's fields. They depend on each action, so they are read and drawn here, not declared."""

    has_odds = True
    adviser: Adviser
    for_a_gang = False
    on_foot = True
    left_out: tuple[Verb, ...] = ()

    fallback = OneOf(label=_("If the target is already down"), choices=FALLBACKS.items(), required=False)
    stands = forms.BooleanField(
        label=_("Keep doing this"),
        required=False,
        help_text=_("Until hit, out of rounds, or without a target."),
    )

    def start_from(self, adviser: Adviser, *, shared: bool = False, start: Declaration | None = None) -> None:
        """Start from what is declared, or else the obvious thing to do. A gang's attacks start `shared` out."""
        self.adviser = adviser
        self._start = start or adviser.who.declaration or adviser.by_default()
        if shared and adviser.who.declaration is None:
            actions = (replace(one, targets=(ANYONE,)) if one.targets else one for one in self._start.actions)
            self._start = replace(self._start, actions=tuple(actions), stands=True)
        self.initial.update(fallback=self._start.fallback, stands=self._start.stands)

    def declaration(self) -> Declaration:
        fallback = Fallback(self.cleaned_data["fallback"] or Fallback.NEXT_TARGET)
        return replace(self._typed(), fallback=fallback, stands=self.cleaned_data["stands"])

    def check_the_actions(self) -> None:
        try:
            actions = self._typed().actions
        except (KeyError, ValueError):
            raise ValidationError(OneOf.default_error_messages["invalid_choice"]) from None
        for number in range(MAX_ACTIONS + 1):
            ProhibitNullCharactersValidator()(self.data.get(f"text{number}", ""))
        for action in actions:
            if len(action.text) > LONGEST_FREE_ACTION:
                message = gettext("A free action holds %(limit)d characters. Tell the rest in your post.")
                raise ValidationError(message % {"limit": LONGEST_FREE_ACTION})

    def _typed(self) -> Declaration:
        numbers = [number for number in range(MAX_ACTIONS + 1) if self.data.get(f"what{number}")]
        movement = self.data.get("movement")
        return Declaration(
            tuple(map(self._typed_action, numbers)), _MOVEMENTS[movement] if movement else None
        )

    def _typed_action(self, number: int) -> Action:
        """The action in one row. Fields left over from the action that the row had before are ignored."""

        def field(name: str) -> str:
            return str(self.data.get(f"{name}{number}", "")).replace("\0", "").strip()

        code, _colon, weapon = field("what").partition(":")
        verb = Verb(code)
        named = [key for key in self.data.getlist(f"target{number}") if key]  # type: ignore[attr-defined]
        targets = named if verb in BURSTS else named[: verb in TARGETED]
        return Action(
            verb=verb,
            weapon=weapon,
            targets=tuple(ANYONE if key == _ANY and self.for_a_gang else key for key in targets),
            called=Location(field("called")) if verb in CALLABLE and field("called") else None,
            stop_after=int(field("stop")) if verb is Verb.SWEEP and field("stop") else None,
            text=field("text") if verb is Verb.FREE else "",
            trait=field("trait") if verb is Verb.FREE else "",
            together=bool(field("together")),
        )

    @cached_property
    def _drawn(self) -> tuple[Declaration, list[ActionRow]]:
        """What the form shows. An action that has just been chosen is given the likeliest target."""
        try:
            wanted = self._typed() if self.is_bound else self._start
        except (KeyError, ValueError):
            wanted = self._start
        draft, rows = Declaration(movement=wanted.movement), []
        for number, action in enumerate(wanted.actions):
            rows.append(self._row(number, action, adapted(self.adviser, draft)))
            shown = rows[-1].action or action
            if shown.verb is Verb.FREE and not shown.text:  # Its odds need not wait for its words.
                shown = replace(shown, text=str(VERBS[Verb.FREE]))
            draft = replace(draft, actions=(*draft.actions, shown))
        blank = self._what(len(rows), None, adapted(self.adviser, draft))
        return draft, [*rows, ActionRow(len(rows), None, [blank])] if len(blank.options) > 1 else rows

    @property
    def rows(self) -> list[ActionRow]:
        return self._drawn[1]

    @property
    def movement(self) -> Menu:
        draft = adapted(self.adviser, self._drawn[0])

        def offered(movement: Movement) -> bool:
            legal = self.adviser.allows(replace(draft, movement=movement))
            return legal or movement == draft.movement or not self.adviser.allows(draft)

        options = [
            (value, MOVEMENTS[movement]) for value, movement in _MOVEMENTS.items() if offered(movement)
        ]
        chosen = next((value for value, movement in _MOVEMENTS.items() if movement == draft.movement), "")
        return Menu("movement", gettext("Movement"), [("", gettext("Stay put")), *options], chosen)

    @cached_property
    def plan_or_obstacle(self) -> tuple[list[tuple[str, PlannedAction]], str]:
        """Each action in words with its rolls; or else why it cannot be done."""
        try:
            planned = self.adviser.plan(adapted(self.adviser, self._drawn[0]))
        except Refusal as refusal:
            return [], word_sombra_refusal(refusal)
        return [(word_action(one.action, self.names), one) for one in planned], ""

    @property
    def subject(self) -> object:
        """What else the reader chose that the odds depend on."""
        return self.adviser.who.key

    def odds(self) -> Odds:
        """The odds of the whole declaration, and those in each list of targets, which the reader may choose by."""
        draft, rows = self._drawn
        draft = replace(draft, actions=tuple(replace(one, text="") for one in draft.actions))
        rolls = [
            chance.attempt.chance
            for _words, planned in self.plan_or_obstacle[0]
            for chance in planned.chances
        ]
        odds: dict[object, object] = {(self.subject, draft): rolls} if rolls else {}
        for row, action in zip(rows, draft.actions, strict=False):
            so_far = replace(draft, actions=(*draft.actions[: row.number], replace(action, targets=())))
            odds |= {(self.subject, so_far, one.key): one.chance for one in row.target_options}
        return odds

    @cached_property
    def names(self) -> dict[str, str]:
        people = dict(named(self.adviser.fight.combatants))
        return people | {one.key: one.weapon.name for one in self.adviser.sheet.weapons}

    def _row(self, number: int, action: Action, draft: Declaration) -> ActionRow:
        menus = [self._what(number, action, draft)]
        target_options = self.adviser.target_options(draft, action)
        if action.verb in TARGETED:
            legal = [option.key for option in target_options] + [ANYONE] * self.for_a_gang
            # A preview may move on to a likelier target, but never from an enemy to a friend.
            helping = action.verb is Verb.AID
            moves_on = "preview" in self.data and any(one.enemy or helping for one in target_options)
            kept = legal if moves_on else [*legal, *(one.key for one in self.adviser.fight.in_sight)]
            targets = tuple(dict.fromkeys(key for key in action.targets if key in kept)) or tuple(legal[:1])
            stops = action.stop_after is not None and 0 < action.stop_after < len(targets)
            action = replace(action, targets=targets, stop_after=action.stop_after if stops else None)
            menus += self._targets(number, action, target_options)
        if action.verb in CALLABLE:
            places = [
                ("", gettext("Wherever it lands")),
                *((k, str(v).capitalize()) for k, v in TERMS["location"].items()),
            ]
            menus.append(Menu(f"called{number}", gettext("Location"), places, action.called or ""))
        if action.verb is Verb.SWEEP and len(action.targets) > 1:
            after = [
                (str(place), self.names.get(key, "?")) for place, key in enumerate(action.targets[:-1], 1)
            ]
            options = [("", gettext("Do not stop")), *after]
            menus.append(
                Menu(f"stop{number}", gettext("Try to stop after"), options, str(action.stop_after or ""))
            )
        if action.verb is Verb.FREE:
            traits = rollable(self.adviser.rules)
            menus.append(
                Menu(f"trait{number}", gettext("Roll"), [("", gettext("No roll")), *traits], action.trait)
            )
        together = replace(
            draft, actions=(*draft.actions, replace(action, together=True, text=action.text or "…"))
        )
        can_be_together = bool(number) and action.verb not in DEFENCES and self.adviser.allows(together)
        return ActionRow(
            number, action, menus, can_be_together or (action.together and bool(number)), target_options
        )

    def _what(self, number: int, action: Action | None, draft: Declaration) -> Menu:
        def value(one: Action) -> str:
            return f"{one.verb}:{one.weapon}"

        offered = (one for one in self.adviser.actions(draft) if one.verb not in self.left_out)
        examples = [*offered, *([action] if action else [])]
        options = list({value(one): word_verb(one, self.names) for one in examples}.items())
        nothing = gettext("Nothing more") if number else gettext("Wait")
        label = gettext("And then") if number else gettext("Action")
        return Menu(f"what{number}", label, [("", nothing), *options], value(action) if action else "")

    def _targets(self, number: int, action: Action, target_options: list[TargetOption]) -> Iterable[Menu]:
        """The lists of targets. A burst has one for each target in turn, and an empty one to add another."""
        target_options = [replace(one, name=self.names[one.key]) for one in target_options]
        described = {option.key: _describe(option) for option in target_options}
        # Further along a burst the chance is another, which the odds below the form give.
        further = {option.key: _describe(replace(option, chance=None)) for option in target_options}
        described |= {key: self.names[key] for key in action.targets if key and key not in described}
        shared = [(_ANY, gettext("Share out the enemies"))] * self.for_a_gang
        chosen = [key or _ANY for key in action.targets]
        more = action.verb in BURSTS and len(chosen) < len(described) and _ANY not in chosen
        for place, key in enumerate([*chosen, *[""] * more]):
            others = [
                pair for pair in (further if place else described).items() if pair[0] not in chosen[:place]
            ]
            if place:
                yield Menu(
                    f"target{number}", gettext("Next target"), [("", gettext("Nobody else")), *others], key
                )
            else:
                yield Menu(f"target{number}", gettext("Target"), [*shared, *others], key)


def rollable(rules: Rules) -> list[tuple[str, str]]:
    skills = [(one.key, trait_name(one)) for one in rules.skills if not one.retired]
    return skills + [(one.key, f"{trait_name(one)} × 3") for one in rules.attributes if not one.retired]


def _describe(option: TargetOption) -> str:
    parts = [option.name, gettext("%(metres)d m") % {"metres": option.distance}]
    if option.chance is not None:
        parts.append(percent(option.chance))
    return " · ".join([*parts, *([] if option.enemy else [gettext("own side")])])
