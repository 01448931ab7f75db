"""The chance that blows leave someone dying, found by trying every way that their dice can fall."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import lru_cache
from itertools import product

from sombra import damage, harm, shooting
from sombra.gear import Ammunition, Armour, Cover, Weapon
from sombra.gunfight.advice import Adviser
from sombra.gunfight.attempts import BARE_HANDS
from sombra.gunfight.declarations import ATTACKS, SHOTS, Declaration, Verb
from sombra.modifiers import Attempt
from sombra.refusals import Refusal
from sombra.rolls import SIDES, check
from sombra.rules import Rules
from sombra.sheets import Condition, Sheet
from sombra.tables import DamageType, Location
from sombra.traits import RESISTANCE
from sombra.wounds import assess


@dataclass(frozen=True)
class Attack:
    """One roll of three dice that may do harm. With no `attempt` it always does, as in a crash."""

    weapon: Weapon
    rules: Rules = field(hash=False)
    attempt: Attempt | None = None
    called: Location | None = None
    ammunition: Ammunition = Ammunition.NORMAL
    halved: bool = False
    shelter: Cover | None = None

    def blow(self, faces: tuple[int, ...]) -> damage.Blow | None:
        if self.attempt is None:
            return damage.blow(self.weapon, check(target=0, dice=faces), self.rules)
        coming = iter(faces)
        rolled = self.attempt.roll(lambda _sides: next(coming))
        cover = self.shelter if shooting.strikes_cover(rolled) else None
        if not (rolled.check.succeeded or cover):
            return None
        return damage.blow(
            self.weapon,
            rolled.check,
            self.rules,
            called=self.called,
            ammunition=self.ammunition,
            halved=self.halved,
            cover=cover,
        )


def mishap(damage_type: DamageType, rules: Rules) -> Attack:
    return Attack(Weapon("", "", damage_type), rules)


def attacks(adviser: Adviser, declaration: Declaration) -> Iterator[tuple[str, Attack]]:
    """Each roll that is declared against somebody, with their key."""
    try:
        plan = adviser.plan(declaration)
    except Refusal:
        return
    for planned in (one for one in plan if one.action.verb in ATTACKS):
        action = planned.action
        carried = adviser.sheet.carried(action.weapon) or BARE_HANDS
        for key, chance in zip(action.targets, planned.chances, strict=False):
            attack = Attack(carried.weapon, adviser.rules, chance.attempt, action.called)
            if action.verb in SHOTS:
                shelter = adviser.fight.position(adviser.fight.combatant(key)).shelter
                halved = action.verb is Verb.SPREAD
                attack = replace(attack, ammunition=carried.ammunition, halved=halved, shelter=shelter)
            yield key, attack


def of_dying(
    sheet: Sheet, suffered: Iterable[Attack], rules: Rules, *, rounds: int = 0, fresh_rounds: int = 0
) -> Fraction:
    """If every attack is made and none is parried. Old wounds bleed for `rounds`, and new ones for `fresh_rounds`."""
    if sheet.condition(rules) in (Condition.DYING, Condition.DEAD):
        return Fraction(0)
    left = harm.after(harm.bleed(sheet, rounds, rules), sheet).hit_points(rules).wounds
    ways = Counter({0: 1})
    for attack in suffered:
        before, ways = ways, Counter[int]()
        for points, faces in _lethal_points(attack, sheet.armour, sheet.attribute(RESISTANCE), fresh_rounds):
            for lost, count in before.items():
                ways[min(left, lost + points)] += count * faces
    return Fraction(ways[left], ways.total())


@lru_cache(maxsize=512)
def _lethal_points(
    attack: Attack, armour: tuple[Armour, ...], resistance: int, rounds: int
) -> tuple[tuple[int, int], ...]:
    """Each loss from the track of wounds, with how many throws give it. Every page of the GM's panel asks."""
    victim, hits = Sheet(armour=armour), Counter[int]()
    for faces in product(range(1, SIDES + 1), repeat=3):
        blow = attack.blow(faces)
        hits[blow.through(victim.protection(blow.location)) if blow and blow.lethal else 0] += 1

    def with_bleeding(points: int) -> int:
        wound, _ = assess("", Location.CHEST, points, lethal=True, resistance=resistance, rules=attack.rules)
        return wound.after(rounds).lost if points else 0

    return tuple((with_bleeding(points), count) for points, count in hits.items())
