"""A party's chance against a foe, for a GM who has not started the fight yet."""

from collections.abc import Iterable
from enum import StrEnum
from fractions import Fraction

from combat import chances
from combat.abilities import FIGHTING
from combat.card_rules.consequences import Ban
from combat.cards import HouseRules
from combat.hands import held_effects
from combat.hands.prospects import prospect
from combat.sheets import Sheet


class Effort(StrEnum):
    """How much of their Fighting pool everyone is taken to spend. Half is rounded down."""

    NOTHING = "nothing"
    HALF = "half"
    ALL = "all"

    def of(self, points: int) -> int:
        return {Effort.NOTHING: 0, Effort.HALF: points // 2, Effort.ALL: points}[self]


class Party:
    """Those who would fight, with the pools and cards that they have now. Nobody stays out by choice.

    Whoever a card keeps from fighting is left out, as the fight would excuse them.
    """

    def __init__(self, sheets: Iterable[Sheet], house: HouseRules, situations: tuple[str, ...] = ()) -> None:
        able = [one for one in sheets if not held_effects.forbidding_card(one, Ban.TESTS, house, FIGHTING)]
        self._fighters = [
            (_spendable(one, house), prospect(one, FIGHTING, house, situations)) for one in able
        ]

    def __len__(self) -> int:
        return len(self._fighters)

    def chance(self, difficulty: int, effort: Effort) -> Fraction:
        edges = [cards.edge(effort.of(points) - difficulty) for points, cards in self._fighters]
        return chances.victory_from(0, tuple(sorted(edges, key=chances.margins_of)))


def _spendable(sheet: Sheet, house: HouseRules) -> int:
    return 0 if held_effects.forbidding_card(sheet, Ban.SPENDS, house, FIGHTING) else sheet.points(FIGHTING)
