"""A party's exact odds against a foe, before any fight: what a GM weighs when writing one.

Nobody stays out by choice, whoever can pay the Toll pays it, and no situation of a card holds. A card's rule
that rolls a die of its own is not played, unless it acts before the roll.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from functools import cache, partial
from math import prod

from combat import chances, tolls
from combat.abilities import FIGHTING
from combat.card_rules.consequences import Ban
from combat.cards import HouseRules, Severity, severity_of
from combat.effects import PoolChange
from combat.foes import Column, Foe
from combat.hands import held_effects
from combat.hands.playing import Play
from combat.hands.prospects import acts_before_tests, braced, prospect, standing
from combat.margins import FACES
from combat.sheets import Fate, Sheet, sum_of


class SpendingHabit(StrEnum):
    """How much of their Fighting pool everyone spends. Half is rounded down."""

    NOTHING = "nothing"
    HALF = "half"
    ALL = "all"

    def spend(self, pool: int) -> int:
        return {SpendingHabit.NOTHING: 0, SpendingHabit.HALF: pool // 2, SpendingHabit.ALL: pool}[self]


@dataclass(frozen=True)
class Forecast:
    """A party's chances. `loss` is that of someone dying or leaving play, before any reward is used to save them."""

    victory: Fraction
    loss: Fraction


def can_fight(sheet: Sheet, house: HouseRules) -> bool:
    return (
        sheet.fate is Fate.IN_PLAY and held_effects.forbidding_card(sheet, Ban.TESTS, house, FIGHTING) is None
    )


def forecast(
    party: Sequence[Sheet], foe: Foe, habit: SpendingHabit, house: HouseRules, modifier: int = 0
) -> dict[Column, Forecast]:
    """The party's chances in each column, with `modifier` added to it. Those who cannot fight are excused."""
    fighters = [_Fighter(sheet, habit, foe, house) for sheet in party if can_fight(sheet, house)]
    if not fighters:
        raise ValueError("a fight needs at least one fighter")

    def against(difficulty: int) -> Forecast:
        edges = [one.prospect.edge(one.spend - difficulty) for one in fighters]
        survival = prod((one.survival(difficulty) for one in fighters), start=Fraction(1))
        return Forecast(chances.victory(chances.totals(edges)), 1 - survival)

    return {column: against(foe.threat.base(column) + modifier) for column in Column}


class _Fighter:
    """Someone who has spent, and is ready for each face of the d6 that cards may roll before the test."""

    def __init__(self, sheet: Sheet, habit: SpendingHabit, foe: Foe, house: HouseRules) -> None:
        self.spend = habit.spend(held_effects.spendable(sheet, FIGHTING, house))
        self.prospect, self._house = prospect(sheet, FIGHTING, house), house
        spent = Play(sheet, house, None, "")
        spent.affect(PoolChange(FIGHTING, -self.spend))
        faces = FACES if acts_before_tests(sheet) else FACES[:1]
        ready = (braced(spent.sheet, FIGHTING, house, face) for face in faces)
        # The columns share most of their margins.
        self._ready = [(one, cache(partial(_falls, one.sheet, foe=foe, house=house))) for one in ready]

    def survival(self, difficulty: int) -> Fraction:
        """The chance of staying in play."""
        stands = [
            not (ready.final or falls(margin))
            for ready, falls in self._ready
            for margin in standing(ready.sheet, FIGHTING, self._house).margins(self.spend - difficulty)
        ]
        return Fraction(sum(stands), len(stands))


def _falls(sheet: Sheet, margin: int, foe: Foe, house: HouseRules) -> bool:
    """Whether this margin fells a fighter. Held cards answer first, and can change what is left for the Toll."""
    toll = foe.threat.toll + sum_of(held_effects.toll_raises(sheet))
    play = Play(sheet, house, None, "forecast-", provisional=True)
    play.after_test(FIGHTING, margin)
    unpaid = Severity.MINOR if tolls.available_points(play.sheet) < toll else None
    for card in foe.stakes.of(severity_of(margin) or unpaid):
        play.deal(card, margin)
    return bool(play.final)
