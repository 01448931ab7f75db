"""The chance that blows leave someone dying, found by trying every way that their dice can fall."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate, chain

from sombra import damage, harm, shooting
from sombra.gear import Ammunition, Armour, Carried, Cover, Weapon
from sombra.gunfight import geometry
from sombra.gunfight.advice import Adviser
from sombra.gunfight.attempts import BARE_HANDS
from sombra.gunfight.declarations import ATTACKS, BURSTS, SHOTS, Declaration, Fallback, Verb
from sombra.modifiers import Attempt
from sombra.refusals import Refusal
from sombra.rolls import Outcome, check, every_roll
from sombra.rules import Rules
from sombra.sheets import Condition, Sheet
from sombra.tables import DamageType, Location
from sombra.traits import RESISTANCE
from sombra.wounds import assess

Intention = tuple[Adviser, Declaration]
"""What somebody means to do in one round."""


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
    bursting: Carried | None = None
    """If given, the harm is that which this gun would do to its shooter on a fumble."""

    def blow(self, faces: tuple[int, ...]) -> damage.Blow | None:
        if self.attempt is None:
            return damage.blow(self.weapon, check(target=0, dice=faces), self.rules)
        coming = iter(faces)
        rolled = self.attempt.roll(lambda _sides: next(coming))
        if self.bursting:
            is_ruined = rolled.check.outcome is Outcome.FUMBLE
            return damage.backfire(self.bursting, rolled.check, self.rules) if is_ruined else None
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
                halved = action.verb is Verb.SPREAD
                attack = replace(attack, ammunition=carried.ammunition, halved=halved, shelter=chance.cover)
            yield key, attack


def by_target(intentions: Iterable[Intention]) -> dict[str, list[Attack]]:
    """The rolls that are declared against each person, by their key."""
    found = defaultdict(list)
    for intention in intentions:
        for key, attack in attacks(*intention):
            found[key].append(attack)
    return found


@dataclass(frozen=True)
class DeathRisk:
    """What everyone's `intentions` could do to one victim, against whom some attacks are `declared`.

    Their wounds bleed as for `of_dying`.
    """

    victim: str
    sheet: Sheet
    declared: Sequence[Attack]
    intentions: Sequence[Intention]
    rules: Rules
    rounds: int = 0
    fresh_rounds: int = 0

    @property
    def as_declared(self) -> Fraction:
        return of_dying(
            self.sheet, self.declared, self.rules, rounds=self.rounds, fresh_rounds=self.fresh_rounds
        )

    @property
    def with_strays(self) -> bool:
        """Whether they could be left dying at all, if attacks move on to them from other targets."""
        return self._could_die_of(self._worst())

    @property
    def with_a_burst(self) -> bool:
        """Whether they could be left dying if attacks move on to them and their own guns burst too."""
        own = [burst for one in self.intentions if one[0].who.key == self.victim for burst in _bursts(*one)]
        return bool(own) and self._could_die_of(chain(own, self._worst()))

    def _worst(self) -> Iterator[Attack]:
        return (attack for one in self.intentions for attack in _at_worst(*one, self.victim))

    def _could_die_of(self, suffered: Iterable[Attack]) -> bool:
        """It stops at the first attacks that are enough, which spares planning those of a whole crowd."""
        left = _points_left(self.sheet, self.rules, self.rounds)
        worst = (max(_losses(self.sheet, one, self.fresh_rounds))[0] for one in suffered)
        return left is not None and any(lost >= left for lost in accumulate(worst, initial=0))


def _at_worst(adviser: Adviser, declaration: Declaration, victim: str) -> list[Attack]:
    """The rolls against somebody, if every attack that could move on to them does."""
    target = adviser.fight.by_key.get(victim)
    is_enemy = target is not None and geometry.is_enemy(adviser.fight, adviser.who, target)
    if declaration.fallback is not Fallback.NEXT_TARGET or not is_enemy:
        could_hit = any(victim in one.targets or one.verb in BURSTS for one in declaration.actions)
        return [attack for key, attack in attacks(adviser, declaration) if key == victim] if could_hit else []
    actions = tuple(
        replace(one, targets=(victim,), stop_after=None) if one.verb in ATTACKS else one
        for one in declaration.actions
    )
    # Someone who is out of reach now may walk into it.
    moved_on = list(attacks(adviser, replace(declaration, actions=actions)))
    return [attack for _key, attack in moved_on or attacks(adviser, declaration)]


def _bursts(adviser: Adviser, declaration: Declaration) -> list[Attack]:
    """What each gun that is fired could do to its shooter, if the GM so rules."""
    fired = {one.weapon for one in declaration.actions if one.verb in SHOTS}
    shots = {attack.weapon: attack for _key, attack in attacks(adviser, declaration)}
    guns = (gun for gun in adviser.sheet.weapons if gun.key in fired and gun.weapon in shots)
    return [replace(shots[gun.weapon], bursting=gun) for gun in guns]


def of_dying(
    sheet: Sheet, suffered: Iterable[Attack], rules: Rules, *, rounds: int = 0, fresh_rounds: int = 0
) -> Fraction:
    """The chance of being left dying, if every attack is made and none is parried.

    Old wounds bleed for `rounds`, and new ones for `fresh_rounds`.
    """
    if (left := _points_left(sheet, rules, rounds)) is None:
        return Fraction(0)
    ways = Counter({0: 1})
    for attack in suffered:
        before, ways = ways, Counter[int]()
        for points, faces in _losses(sheet, attack, fresh_rounds):
            for lost, count in before.items():
                ways[min(left, lost + points)] += count * faces
    return Fraction(ways[left], ways.total())


def _points_left(sheet: Sheet, rules: Rules, rounds: int) -> int | None:
    """Their wound points after bleeding so long. None for someone who is dying already, or dead."""
    if sheet.condition(rules) in (Condition.DYING, Condition.DEAD):
        return None
    return harm.after(harm.bleed(sheet, rounds, rules), sheet).hit_points(rules).wounds


def _losses(sheet: Sheet, attack: Attack, rounds: int) -> tuple[tuple[int, int], ...]:
    return _lethal_points(attack, sheet.armour, sheet.attribute(RESISTANCE), rounds)


@lru_cache(maxsize=512)
def _lethal_points(
    attack: Attack, armour: tuple[Armour, ...], resistance: int, rounds: int
) -> tuple[tuple[int, int], ...]:
    """Each possible loss of wound points, with how many rolls give it. Cached, since the GM's panel asks often."""
    victim, hits = Sheet(armour=armour), Counter[int]()
    for faces, count in every_roll():
        blow = attack.blow(faces)
        hits[blow.through(victim.protection(blow.location)) if blow and blow.lethal else 0] += count

    def with_bleeding(points: int) -> int:
        wound, _ = assess("", Location.CHEST, points, lethal=True, resistance=resistance, rules=attack.rules)
        return wound.after(rounds).lost if points else 0

    return tuple((with_bleeding(points), count) for points, count in hits.items())
