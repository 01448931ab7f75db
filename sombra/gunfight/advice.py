"""What a combatant could declare, and what they would do if nobody said."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from itertools import islice
from math import inf

from sombra import melee
from sombra.gear import Firearm, Repair
from sombra.gunfight import footwork, geometry
from sombra.gunfight.declarations import TARGETED, Action, Declaration, Heading, Movement, Pace, Verb
from sombra.gunfight.planning import PlannedAction, plan
from sombra.gunfight.state import Combatant, Gunfight
from sombra.readying import usable_guns
from sombra.refusals import Refusal
from sombra.rules import Rules
from sombra.sheets import Sheet

WORTH_A_TRY = Fraction(1, 20)
"""An attack with less of a chance wastes the turn, if there is any way to better it."""

STEP, CHARGE = Movement(Pace.HALF_WALK, Heading.CLOSER), Movement(Pace.RUN, Heading.CLOSER)

_GUN_VERBS = (Verb.SHOOT, Verb.SWEEP, Verb.SPREAD, Verb.AIM, Verb.RELOAD, Verb.CLEAR)
_WHOEVER_THE_TARGET = (
    "whole_round",
    "shots_and_movement",
    "not_in_hand",
    "no_burst",
    "no_rounds",
    "not_for_melee",
)
"""The usual refusals that another target would not mend."""


@dataclass(frozen=True)
class TargetOption:
    """Someone whom an action could be aimed at. `chance` is None for an action that takes no roll."""

    key: str
    name: str
    enemy: bool
    distance: int
    chance: Fraction | None


@dataclass(frozen=True)
class Adviser:
    """What one combatant can declare. A `draft` is the declaration so far, before one more action."""

    fight: Gunfight
    who: Combatant
    sheet: Sheet
    rules: Rules

    def plan(self, declaration: Declaration) -> list[PlannedAction]:
        return plan(self.fight, self.who, self.sheet, declaration, self.rules)

    def allows(self, declaration: Declaration) -> bool:
        return self.planned(declaration) is not None

    def actions(self, draft: Declaration) -> list[Action]:
        """One example of each legal verb and weapon, at the likeliest target."""
        examples = (next(self._legal(draft, action), None) for action in self._repertoire())
        return [example[0] for example in examples if example]

    def target_options(self, draft: Declaration, action: Action) -> list[TargetOption]:
        """Whom this action could be aimed at, enemies first and nearest first."""
        if action.verb not in TARGETED:
            return []
        found = []
        for aimed, planned in self._legal(draft, replace(action, stop_after=None)):
            target = self.fight.combatant(aimed.targets[0])
            chance = planned.chances[0].attempt.chance if planned.chances else None
            distance = geometry.distance(self.fight, self.who, target)
            found.append(
                TargetOption(target.key, target.name, target.side != self.who.side, distance, chance)
            )
        return found

    def likeliest_enemy(self) -> str | None:
        """The key of the nearest enemy, in a clear line if any is. Comrades share out those who are equally near."""
        fight, who = self.fight, self.who
        if not (rings := geometry.rings_of_enemies(fight, who)):
            return None
        clear = ([one for one in ring if footwork.is_clear(fight, who, one)] for ring in rings)
        foes = next(filter(None, clear), rings[0])
        comrades = [one.key for one in fight.in_sight if one.side == who.side]
        place = comrades.index(who.key) if who.key in comrades else 0
        return foes[place % len(foes)].key

    def by_default(self) -> Declaration:
        """Keep attacking with what is in hand, getting it ready or getting closer if need be."""
        enemy = self.likeliest_enemy()
        if enemy is None or not self.fight.can_act(self.who):
            return Declaration()
        if shot := self.best_shot(enemy):
            return shot
        fight, who, target = self.fight, self.who, self.fight.combatant(enemy)
        is_point_blank = geometry.distance(fight, who, target) <= self.rules.house.reach
        if (
            fight.position(who).point
            and self._ready_guns()
            and not (is_point_blank and footwork.is_clear(fight, who, target))
        ):
            return Declaration(movement=CHARGE)
        is_far = not self.could_close_with(enemy)
        habits = (one for one in self._habits(enemy) if not (is_far and one.movement))
        return next(filter(self.allows, habits), Declaration(movement=CHARGE))

    def best_shot(self, preferred: str | None, *, opens_doors: bool = True) -> Declaration | None:
        """On a floor plan, a shot that is worth a try from the best place within half a walk, or else within a run."""
        if not (feet := footwork.of(self.fight, self.who, self.rules)):
            return None
        for key, gun in self._ready_guns().items():
            for places in (feet.steps(gun, preferred), feet.dashes(gun)):
                for place in islice((one for one in places if opens_doors or not one.opens_a_door), 2):
                    shot = Declaration((Action(Verb.SHOOT, key, (place.target,)),), place.movement)
                    if chance_of(self, shot) >= WORTH_A_TRY:
                        return shot
        return None

    def could_close_with(self, enemy: str) -> bool:
        """False if a floor plan puts them well beyond a run. It is far quicker to tell than the way there."""
        feet = footwork.of(self.fight, self.who, self.rules)
        return feet is None or feet.way_to(enemy) is not None

    def _ready_guns(self) -> dict[str, Firearm]:
        guns = (one for one in self.sheet.weapons if one.arms and one.loaded and one.repair is Repair.WORKING)
        return {one.key: one.weapon.firearm for one in guns if one.weapon.firearm}

    def _habits(self, enemy: str) -> Iterator[Declaration]:
        guns, blades = usable_guns(self.sheet), list(filter(melee.serves, self.sheet.weapons))
        for verb in (Verb.SHOOT, Verb.CLEAR):
            yield from (
                Declaration((Action(verb, gun.key, (enemy,) * (verb is Verb.SHOOT)),)) for gun in guns
            )
        yield from (Declaration((Action(Verb.RELOAD, gun.key),)) for gun in guns if not gun.loaded)
        if spare := [one for one in guns or blades if not any(held.arms for held in guns or blades)]:
            yield Declaration((Action(Verb.DRAW, spare[0].key),))
        for movement in (None, STEP, CHARGE):
            for weapon in (*(one.key for one in blades), ""):
                yield Declaration((Action(Verb.STRIKE, weapon, (enemy,)),), movement)

    def _repertoire(self) -> Iterator[Action]:
        weapons = self.sheet.weapons
        yield from (Action(verb, one.key) for one in weapons if one.weapon.firearm for verb in _GUN_VERBS)
        for verb in (Verb.STRIKE, Verb.PARRY):
            yield from (Action(verb, key) for key in (*(one.key for one in weapons), ""))
        yield from (Action(Verb.DODGE), Action(Verb.TAKE_COVER))
        yield from (Action(verb, one.key) for verb in (Verb.DRAW, Verb.DRAW_OFF) for one in weapons)
        yield from (Action(Verb.AID), Action(Verb.FREE, text="…"))

    def _legal(self, draft: Declaration, action: Action) -> Iterator[tuple[Action, PlannedAction]]:
        """The action at each target that it can have, the likeliest first. It tries none that is sure to be refused."""
        if action.verb not in TARGETED:
            if planned := self.planned(replace(draft, actions=(*draft.actions, action))):
                yield action, planned[-1]
            return
        helping, farthest = action.verb is Verb.AID, inf
        for metres, one in sorted(self._nearest, key=lambda pair: (pair[1].side == self.who.side) != helping):
            if metres > farthest:
                continue
            aimed = replace(action, targets=(one.key,))
            try:
                yield aimed, self.plan(replace(draft, actions=(*draft.actions, aimed)))[-1]
            except Refusal as refusal:
                if refusal.code in _WHOEVER_THE_TARGET:
                    return
                if refusal.code == "too_far" and not draft.movement:
                    farthest = int(refusal.params["limit"])

    @cached_property
    def _nearest(self) -> list[tuple[int, Combatant]]:
        """Everyone in sight, with their distance."""
        people = ((geometry.distance(self.fight, self.who, one), one) for one in self.fight.in_sight)
        return sorted(people, key=lambda pair: pair[0])

    def planned(self, declaration: Declaration) -> list[PlannedAction] | None:
        """The plan, or None if the declaration is not legal."""
        try:
            return self.plan(declaration)
        except Refusal:
            return None


def chance_of(advice: Adviser, declaration: Declaration) -> Fraction:
    """The chance of its last action against the first target, or 0 if it has no roll or is not legal."""
    planned = advice.planned(declaration)
    return planned[-1].chances[0].attempt.chance if planned and planned[-1].chances else Fraction(0)
