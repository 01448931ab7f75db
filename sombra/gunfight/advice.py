"""What a combatant could declare, and what they would do if nobody said."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction

from sombra import melee
from sombra.gunfight import geometry
from sombra.gunfight.declarations import TARGETED, Action, Declaration, Heading, Movement, Pace, Verb
from sombra.gunfight.planning import PlannedAction, plan
from sombra.gunfight.state import Combatant, Gunfight
from sombra.readying import usable_guns
from sombra.refusals import Refusal
from sombra.rules import Rules
from sombra.sheets import Sheet

_GUN_VERBS = (Verb.SHOOT, Verb.SWEEP, Verb.SPREAD, Verb.AIM, Verb.RELOAD, Verb.CLEAR)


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
        """The key of the nearest enemy. Comrades share out those who are equally near."""
        foes = geometry.enemies(self.fight, self.who)
        if not foes:
            return None
        gaps = [geometry.distance(self.fight, self.who, foe) for foe in foes]
        comrades = [one.key for one in self.fight.in_sight if one.side == self.who.side]
        place = comrades.index(self.who.key) if self.who.key in comrades else 0
        return foes[place % gaps.count(gaps[0])].key

    def by_default(self) -> Declaration:
        """Keep attacking with what is in hand, getting it ready or getting closer if need be."""
        enemy = self.likeliest_enemy()
        return next(filter(self.allows, self._habits(enemy)), Declaration()) if enemy else Declaration()

    def _habits(self, enemy: str) -> Iterator[Declaration]:
        guns, blades = usable_guns(self.sheet), list(filter(melee.serves, self.sheet.weapons))
        charge = Movement(Pace.RUN, Heading.CLOSER)
        for verb in (Verb.SHOOT, Verb.CLEAR):
            yield from (
                Declaration((Action(verb, gun.key, (enemy,) * (verb is Verb.SHOOT)),)) for gun in guns
            )
        yield from (Declaration((Action(Verb.RELOAD, gun.key),)) for gun in guns if not gun.loaded)
        if spare := [one for one in guns or blades if not any(held.arms for held in guns or blades)]:
            yield Declaration((Action(Verb.DRAW, spare[0].key),))
        for movement in (None, replace(charge, pace=Pace.HALF_WALK), charge):
            for weapon in (*(one.key for one in blades), ""):
                yield Declaration((Action(Verb.STRIKE, weapon, (enemy,)),), movement)
        yield Declaration(movement=charge)

    def _repertoire(self) -> Iterator[Action]:
        weapons = self.sheet.weapons
        yield from (Action(verb, one.key) for one in weapons if one.weapon.firearm for verb in _GUN_VERBS)
        for verb in (Verb.STRIKE, Verb.PARRY):
            yield from (Action(verb, key) for key in (*(one.key for one in weapons), ""))
        yield from (Action(Verb.DODGE), Action(Verb.TAKE_COVER))
        yield from (Action(verb, one.key) for verb in (Verb.DRAW, Verb.DRAW_OFF) for one in weapons)
        yield from (Action(Verb.AID), Action(Verb.FREE, text="…"))

    def _legal(self, draft: Declaration, action: Action) -> Iterator[tuple[Action, PlannedAction]]:
        variants = [action]
        if action.verb in TARGETED:
            helping = action.verb is Verb.AID

            def likeliness(one: Combatant) -> tuple[bool, int]:
                return (one.side == self.who.side) != helping, geometry.distance(self.fight, self.who, one)

            variants = [
                replace(action, targets=(one.key,)) for one in sorted(self.fight.in_sight, key=likeliness)
            ]
        for variant in variants:
            if planned := self.planned(replace(draft, actions=(*draft.actions, variant))):
                yield variant, planned[-1]

    def planned(self, declaration: Declaration) -> list[PlannedAction] | None:
        """The plan, or None if the declaration is not legal."""
        try:
            return self.plan(declaration)
        except Refusal:
            return None
