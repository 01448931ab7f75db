"""The exact chance of each result. Dice that would take too long to work out get no odds, never an estimate."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from math import comb
from operator import add, floordiv, mul, sub

from rolnegro.dice.difficulties import Difficulty
from rolnegro.dice.expressions import Expression, Factor, Value
from rolnegro.dice.limits import MAX_EXPLOSIONS, MAX_STEPS
from rolnegro.dice.pools import Pool

Ways = dict[int, int]
"""For each result, in how many equally likely ways it comes up."""


@dataclass(frozen=True)
class Odds:
    ways: Ways

    def chance(self, holds: Callable[[int], bool]) -> Fraction:
        """How likely a result is of which `holds` is true."""
        return Fraction(sum(n for result, n in self.ways.items() if holds(result)), sum(self.ways.values()))


def odds_of(
    expression: Expression, each_die: Difficulty | None = None, steps: int = MAX_STEPS
) -> Odds | None:
    """The odds of the total, or of how many dice meet `each_die`. None if they take more than `steps`."""
    counter = _Counter(steps)
    try:
        return Odds(counter.successes(expression, each_die) if each_die else counter.total(expression))
    except _OutOfSteps:
        return None


class _OutOfSteps(Exception):
    pass


class _Counter:
    def __init__(self, steps: int) -> None:
        self.steps = steps

    def spend(self, steps: int) -> None:
        self.steps -= steps
        if self.steps < 0:
            raise _OutOfSteps

    def total(self, factor: Factor) -> Ways:
        if isinstance(factor, Value):
            return {factor.number: 1}
        if isinstance(factor, Pool):
            return self.pool(factor, int)
        ways = {0: 1}
        for term in factor.terms:
            product = {1: 1}
            for one, divides in term.steps:
                product = self.joined(product, self.total(one), floordiv if divides else mul)
            ways = self.joined(ways, product, add if term.sign > 0 else sub)
        return ways

    def successes(self, expression: Expression, each_die: Difficulty) -> Ways:
        ways = {0: 1}
        for pool in expression.pools:
            ways = self.joined(ways, self.pool(pool, each_die.is_met), add)
        return ways

    def joined(self, first: Ways, second: Ways, operation: Callable[[int, int], int]) -> Ways:
        self.spend(len(first) * len(second))
        ways: Counter[int] = Counter()
        for one, these in first.items():
            for other, those in second.items():
                ways[operation(one, other)] += these * those
        return ways

    def pool(self, pool: Pool, worth: Callable[[int], int]) -> Ways:
        falls = self.die(pool, worth)
        if pool.kept < pool.count:
            return self.kept(pool, falls)
        die: Counter[int] = Counter()
        for score, these in falls:
            die[score] += these
        ways = {0: 1}
        for _ in range(pool.count):
            ways = self.joined(ways, die, add)
        return ways

    def die(self, pool: Pool, worth: Callable[[int], int]) -> list[tuple[int, int]]:
        """The score and the ways of each fall of one die, with its extra throws, from the lowest to the highest."""
        faces = pool.faces
        self.spend(len(faces) * (1 + MAX_EXPLOSIONS if pool.explodes else 1))
        if pool.explodes:
            return [
                (bursts * worth(faces[-1]) + worth(face), len(faces) ** (MAX_EXPLOSIONS - bursts))
                for bursts in range(MAX_EXPLOSIONS + 1)
                for face in (faces if bursts == MAX_EXPLOSIONS else faces[:-1])
            ]
        if pool.reroll and pool.reroll.once:
            again = pool.reroll.faces
            return [(worth(face), len(again) + (0 if face in again else len(faces))) for face in faces]
        return [(worth(face), 1) for face in faces]

    def kept(self, pool: Pool, falls: list[tuple[int, int]]) -> Ways:
        """Deals the falls to the dice in rising order, so that each die's place says whether it is kept."""
        places = pool.kept_places
        dealt = {(0, 0): 1}
        for score, these in falls:
            after: Counter[tuple[int, int]] = Counter()
            for (placed, so_far), ways in dealt.items():
                left = pool.count - placed
                # A step here is dearer than one of a sum, and more so as the numbers grow with the pool.
                self.spend((left + 1) * (3 + pool.count // 10))
                for more in range(left + 1):
                    counted = max(0, min(placed + more, places.stop) - max(placed, places.start))
                    after[placed + more, so_far + counted * score] += ways * comb(left, more) * these**more
            dealt = after
        return {total: ways for (placed, total), ways in dealt.items() if placed == pool.count}
