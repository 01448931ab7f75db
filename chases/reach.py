"""Whom a passenger can expect to reach, and what they do unless their player says otherwise."""

from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile

from chases import planning, road
from chases.state import Chase
from sombra.gunfight import geometry
from sombra.gunfight.advice import WORTH_A_TRY, Adviser, chance_of
from sombra.gunfight.declarations import Action, Declaration, Verb
from sombra.gunfight.orders import attack, getting_ready
from sombra.gunfight.suggestions import suits
from sombra.readying import usable_guns
from sombra.rules import Rules
from sombra.sheets import Sheet


@dataclass(frozen=True)
class Reach:
    """What one passenger can do, at each gap that the driving may leave."""

    chase: Chase
    key: str
    sheet: Sheet
    rules: Rules

    def within(self, gap: int) -> Adviser:
        return planning.adviser(self.chase, self.key, self.sheet, self.rules, gap)

    def expected(self) -> Adviser:
        """The road as it is. If that leaves nobody to attack, those who are near are taken to come alongside."""
        return self._adviser(near_come_alongside=self.waits_for_them)

    @cached_property
    def waits_for_them(self) -> bool:
        """Whether they can attack nobody now, but could if a vehicle that is near came alongside."""
        if best_attack(self._adviser(near_come_alongside=False)):
            return False
        return bool(best_attack(self._adviser(near_come_alongside=True)))

    @property
    def has_nobody(self) -> bool:
        return not best_attack(self.expected())

    def _adviser(self, *, near_come_alongside: bool) -> Adviser:
        own, at = self.chase.rider(self.key).car, road.places(self.chase)
        if near_come_alongside:
            at |= {car.key: at[own] for car in road.near(self.chase, own)}
        return planning.adviser_at(self.chase, self.key, self.sheet, self.rules, at)

    @cached_property
    def gaps(self) -> list[int]:
        """The gaps worth making a condition of: a vehicle may end up so near, and could be attacked there.

        There are none for someone who reaches only those alongside, and is already planning for that.
        """
        nearest = road.least_gap(self.chase, self.chase.rider(self.key).car)
        possible = range(nearest, self.chase.settings.escape)
        gaps = list(takewhile(lambda gap: best_attack(self.within(gap)), possible))
        return gaps if gaps != [0] or self.has_nobody else []

    def furthest(self, declaration: Declaration) -> int:
        """The widest gap at which this can be done, so that no chance to do it is passed over."""
        gaps = range(self.chase.settings.escape, 0, -1)
        return next((gap for gap in gaps if self.within(gap).allows(declaration)), 0)


def best_attack(advice: Adviser) -> tuple[Action, ...]:
    """An attack that is worth a try: on the nearest enemy, or failing that on their tyres or their vehicle."""
    fight, who = advice.fight, advice.who
    things = [one for one in reversed(fight.in_sight) if one.thing and one.side != who.side]
    for target in (*geometry.enemies(fight, who), *things):
        actions = attack(advice, [target.key])
        is_futile = bool(target.thing) and any(one.verb is Verb.STRIKE for one in actions)
        if actions and not is_futile and chance_of(advice, Declaration(actions)) >= WORTH_A_TRY:
            return actions
    return ()


def by_default(advice: Adviser, *, waiting: bool = False) -> Declaration:
    """Attack whoever is in reach. With nobody, get a gun ready or fill it up, and only then sit tight.

    Someone who is `waiting` for an enemy to come alongside uses the time to fill a gun that is half empty.
    """
    refills = ((Action(Verb.RELOAD, gun.key),) for gun in usable_guns(advice.sheet))
    refill = next((actions for actions in refills if advice.allows(Declaration(actions))), ())
    if waiting and refill and suits(advice, refill[0]):
        return Declaration(refill)
    return Declaration(best_attack(advice) or getting_ready(advice) or refill)
