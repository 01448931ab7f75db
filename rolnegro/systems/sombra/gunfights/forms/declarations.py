"""The fields of a declaration, for one combatant or a gang. The rules say what is on offer, and what it takes."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from django import forms
from django.core.exceptions import ValidationError
from django.core.validators import ProhibitNullCharactersValidator
from django.utils.functional import cached_property
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from rolnegro.characters.namesakes import named
from rolnegro.common.forms.choices import OneOf
from rolnegro.common.forms.odds import Odds, OddsForm
from rolnegro.common.forms.taps import tap
from rolnegro.encounters.reader_view import EncounterView
from rolnegro.maps.drawing.fields import PointField
from rolnegro.maps.view import MapView
from rolnegro.systems.sombra.gunfights.forms import menus
from rolnegro.systems.sombra.gunfights.forms.menus import ANY, MOVEMENT_VALUES, Menu
from rolnegro.systems.sombra.gunfights.on_map.board import board_of
from rolnegro.systems.sombra.gunfights.on_map.sketch import Sketch, sketch
from rolnegro.systems.sombra.gunfights.on_map.terrain import on_the_floor, on_the_sheet
from rolnegro.systems.sombra.gunfights.wording.declarations import (
    FALLBACKS,
    VERBS,
    word_action,
    word_movement,
)
from rolnegro.systems.sombra.refusals import word_sombra_refusal
from rolnegro.systems.sombra.tables.trait_names import trait_name
from sombra.gunfight import prospects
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
from sombra.gunfight.declaring import adapted, friends_in_the_way
from sombra.gunfight.planning import PlannedAction
from sombra.gunfight.suggestions import suggestion
from sombra.refusals import Refusal
from sombra.rules import Rules
from sombra.tables import Location

LONGEST_FREE_ACTION = 300


@dataclass(frozen=True)
class ActionRow:
    """One action's fields. With no `action` it is the empty row in which to add one."""

    number: int
    action: Action | None
    menus: list[Menu]
    can_be_together: bool = False
    target_options: Sequence[TargetOption] = ()
    traits: Sequence[tuple[str, str]] = ()
    """What a free action could roll."""


class DeclarationFields(OddsForm):
    """A declaration's fields. They depend on each action, so they are read and drawn here, not declared."""

    has_odds = True
    adviser: Adviser
    for_a_gang = False
    on_foot = True
    map: MapView | None = None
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
        self._start = start or adviser.who.declaration or suggestion(adviser)
        if shared and adviser.who.declaration is None:
            actions = (replace(one, targets=(ANYONE,)) if one.targets else one for one in self._start.actions)
            self._start = replace(self._start, actions=tuple(actions), stands=True)
        self.initial.update(fallback=self._start.fallback, stands=self._start.stands)

    def draw_on_the_map(self, encounter_view: EncounterView) -> None:
        """If the fight is on a map, offer a point to go to."""
        if (board := board_of(encounter_view)) is None:
            return
        self._board, self.map, start = board, board.view, self._start.movement
        heading = MOVEMENT_VALUES.get(self.data.get("movement", "")) if self.is_bound else start
        self.fields["go_to"] = PointField(
            self.map,
            label=_("Go to"),
            empty_label=word_movement(heading) if heading and not heading.to else _("Stay put"),
            initial=start and start.to and on_the_sheet(start.to),
            required=False,
        )

    @cached_property
    def sketch(self) -> Sketch:
        plan = [planned for _words, planned in self.plan_or_obstacle[0]]
        return sketch(self._board, self.adviser, adapted(self.adviser, self._drawn[0]), plan)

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
        return Declaration(tuple(map(self._typed_action, numbers)), self._typed_movement())

    def _typed_movement(self) -> Movement | None:
        """A point prevails over a heading. One that is not on the map is left for its field to refuse."""
        try:
            point = self.map and self.fields["go_to"].clean(self.data.get("go_to"))
        except ValidationError:
            point = None
        if point:
            return prospects.movement_to(self.adviser, on_the_floor(point))
        return MOVEMENT_VALUES[heading] if (heading := self.data.get("movement")) else None

    def _typed_action(self, number: int) -> Action:
        """The action in one row. Fields left over from the action that the row had before are ignored."""

        def field(name: str) -> str:
            return str(self.data.get(f"{name}{number}", "")).replace("\0", "").strip()

        code, _colon, weapon = field("what").partition(":")
        verb = Verb(code)
        named = [key for key in self.data.getlist(f"target{number}") if key]  # type: ignore[attr-defined]
        if field("listed") and (field("listed") == Verb.AID) != (verb is Verb.AID):
            named = []  # A patient never becomes the target of a shot, nor an enemy the patient.
        elif ANY in named[1:]:  # Sharing out is not one more target: the last thing ticked stands.
            named = [ANY]
        elif named[1:] and named[0] == ANY:
            named = named[1:]
        targets = named if verb in BURSTS else named[: verb in TARGETED]
        return Action(
            verb=verb,
            weapon=weapon,
            targets=tuple(ANYONE if key == ANY and self.for_a_gang else key for key in targets),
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
        for row in (one for one in rows if one.action and one.action.verb in TARGETED):
            row.menus.insert(
                1,
                menus.targets(
                    self.adviser, draft, row.number, row.target_options, self.names, shared=self.for_a_gang
                ),
            )
        blank = self._what(len(rows), None, adapted(self.adviser, draft))
        has_room = not rows or len(blank.options) + len(blank.rare) > 1
        return draft, [*rows, ActionRow(len(rows), None, [blank])] if has_room else rows

    @property
    def rows(self) -> list[ActionRow]:
        """The actions chosen so far. Someone who waits has one row, with no action."""
        return [row for row in self._drawn[1] if row.action or not row.number]

    @property
    def next_row(self) -> ActionRow | None:
        """The row in which to add another action, if one could follow."""
        return next((row for row in self._drawn[1][1:] if not row.action), None)

    @cached_property
    def movement(self) -> Menu:
        return menus.movements(self.adviser, adapted(self.adviser, self._drawn[0]))

    @property
    def has_rolls(self) -> bool:
        return any(planned.chances for _words, planned in self.plan_or_obstacle[0])

    @property
    def taps_show_the_odds(self) -> bool:
        """Whether every roll is against a target, whose tap has its chance."""
        actions = [planned.action for _words, planned in self.plan_or_obstacle[0] if planned.chances]
        return all(one.targets and one.stop_after is None for one in actions) and not self.for_a_gang

    @property
    def has_own_fallback(self) -> bool:
        return self["fallback"].value() not in (None, "", Fallback.NEXT_TARGET)

    @cached_property
    def fallbacks(self) -> Menu:
        field = self["fallback"]
        options = [(str(one.data["value"]), tap(one.choice_label)) for one in field]
        return Menu(field.name, str(field.label), options, [field.value() or Fallback.NEXT_TARGET])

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

    def warn(self) -> list[str]:
        """On a map a burst takes whoever is there, so the shooter is told of each friend whom they did not choose."""
        message = gettext("%(name)s is in the way of this burst, and may be hit.")
        draft, friends = self._drawn[0], dict[str, str]()
        if not (self.map and any(one.verb in BURSTS for one in draft.actions)):
            return []
        for shooter in self.advisers():
            planned = [one.action for one in shooter.planned(adapted(shooter, draft)) or ()]
            names = dict(named(shooter.fight.combatants))
            friends |= {key: names[key] for key in friends_in_the_way(shooter, draft, planned)}
        return [message % {"name": name} for name in friends.values()]

    def advisers(self) -> list[Adviser]:
        """One for each of those whom the declaration is for."""
        return [self.adviser]

    @cached_property
    def names(self) -> dict[str, str]:
        people = dict(named(self.adviser.fight.combatants))
        return people | {one.key: one.weapon.name for one in self.adviser.sheet.weapons}

    def _row(self, number: int, action: Action, draft: Declaration) -> ActionRow:
        shown = [self._what(number, action, draft)]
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
        if action.verb in CALLABLE:
            shown.append(menus.locations(number, action))
        if action.verb is Verb.SWEEP and len(action.targets) > 1:
            shown.append(menus.stops(number, action, self.names))
        together = replace(
            draft, actions=(*draft.actions, replace(action, together=True, text=action.text or "…"))
        )
        can_be_together = bool(number) and action.verb not in DEFENCES and self.adviser.allows(together)
        can_be_together |= action.together and bool(number)
        traits = rollable(self.adviser.rules) if action.verb is Verb.FREE else []
        return ActionRow(number, action, shown, can_be_together, target_options, traits)

    def _what(self, number: int, action: Action | None, draft: Declaration) -> Menu:
        offered = [one for one in self.adviser.actions(draft) if one.verb not in self.left_out]
        return menus.actions(self.adviser, number, action, offered, moving=bool(self.map and draft.movement))


def rollable(rules: Rules) -> list[tuple[str, str]]:
    skills = [(one.key, trait_name(one)) for one in rules.skills if not one.retired]
    return skills + [(one.key, f"{trait_name(one)} × 3") for one in rules.attributes if not one.retired]
