"""The action roll: three d10 against a target. Modifiers go on the dice, so lower is better."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from functools import lru_cache
from itertools import combinations_with_replacement, product

SIDES = 10
GRADE = 5
"""What one grade of difficulty adds to the dice."""
LOW = 4
"""Damage dice that add up to this or less make a result low."""

Faces = tuple[int, int, int]
"""The shadow die, and then the two damage dice."""


class Outcome(StrEnum):
    """The kinds of result, best first."""

    CRITICAL = "critical"
    SUCCESS = "success"
    LOW_SUCCESS = "low_success"
    LOW_FAILURE = "low_failure"
    FAILURE = "failure"
    FUMBLE = "fumble"


SUCCESSES = (Outcome.CRITICAL, Outcome.SUCCESS, Outcome.LOW_SUCCESS)
FAILURES = (Outcome.FUMBLE, Outcome.FAILURE, Outcome.LOW_FAILURE)


def outcomes_reached(outcome: Outcome) -> tuple[Outcome, ...]:
    """An outcome, and then the milder ones on its side. A critical is also a success, but not the reverse."""
    side = SUCCESSES if outcome in SUCCESSES else FAILURES
    return side[side.index(outcome) :]


@dataclass(frozen=True)
class Check:
    """A roll and its result. `total` is the three faces plus the modifier."""

    target: int
    dice: Faces
    modifier: int
    total: int
    outcome: Outcome

    @property
    def succeeded(self) -> bool:
        return self.outcome in SUCCESSES

    @property
    def on_the_dice(self) -> int:
        return self.total - self.modifier

    @property
    def shadow(self) -> int:
        return self.dice[0]

    @property
    def high(self) -> int:
        return max(self.dice[1:])

    @property
    def low(self) -> int:
        return min(self.dice[1:])


def check(*, target: int, dice: Sequence[int], modifier: int = 0, sure_extremes: bool = False) -> Check:
    """The modified sum decides success, at or under the target. The natural faces decide its kind.

    `dice` has the shadow die first. With `sure_extremes`, 1-1-1 always succeeds and 10-10-10 always fails.
    """
    if len(dice) != 3 or any(face not in range(1, SIDES + 1) for face in dice):
        raise ValueError(f"a roll is three faces from 1 to 10, and these are {list(dice)}")
    shadow, first, second = dice
    total = shadow + first + second + modifier
    triple, success = shadow == first == second, total <= target
    if sure_extremes and triple and shadow in (1, SIDES):
        success = shadow == 1
    if triple:
        outcome = Outcome.CRITICAL if success else Outcome.FUMBLE
    elif first + second <= LOW:
        outcome = Outcome.LOW_SUCCESS if success else Outcome.LOW_FAILURE
    else:
        outcome = Outcome.SUCCESS if success else Outcome.FAILURE
    return Check(target, (shadow, first, second), modifier, total, outcome)


def odds(*, target: int, modifier: int = 0, sure_extremes: bool = False) -> dict[Outcome, Fraction]:
    """The chance of each outcome, best first."""
    ways = _ways(_within_the_dice(target - modifier), sure_extremes)
    return {outcome: Fraction(ways[outcome], SIDES**3) for outcome in Outcome}


def chance(*, target: int, modifier: int = 0, sure_extremes: bool = False) -> Fraction:
    """The chance of any success."""
    ways = _ways(_within_the_dice(target - modifier), sure_extremes)
    return Fraction(sum(ways[outcome] for outcome in SUCCESSES), SIDES**3)


def _within_the_dice(target: int) -> int:
    return max(0, min(target, 3 * SIDES))


def every_roll() -> Iterator[tuple[Faces, int]]:
    """Each roll, with how many of the thousand it stands for: the order of the damage dice never matters."""
    faces = range(1, SIDES + 1)
    for shadow, (low, high) in product(faces, combinations_with_replacement(faces, 2)):
        yield (shadow, low, high), 1 if low == high else 2


@lru_cache(maxsize=64)
def _ways(target: int, sure_extremes: bool) -> Counter[Outcome]:
    ways = Counter[Outcome]()
    for dice, count in every_roll():
        ways[check(target=target, dice=dice, sure_extremes=sure_extremes).outcome] += count
    return ways


def standing(roll: Check, *, modified_sums: bool = False) -> tuple[int, int]:
    """Sorts opposed rolls, greater being better: by kind, then the higher success or the lower failure."""
    figure = roll.total if modified_sums else sum(roll.dice)
    return -list(Outcome).index(roll.outcome), figure if roll.succeeded else -figure


def opposed(first: Check, second: Check, *, modified_sums: bool = False) -> int:
    """1 if the first wins, -1 if the second does, 0 for a draw. Winning is not succeeding."""
    one, other = (standing(roll, modified_sums=modified_sums) for roll in (first, second))
    return (one > other) - (one < other)


def places(rolls: Sequence[Check], *, modified_sums: bool = False) -> list[int]:
    """Each roll's place: 1, plus one for every roll that beats it. Rolls that draw share a place."""
    standings = [standing(roll, modified_sums=modified_sums) for roll in rolls]
    return [1 + sum(other > own for other in standings) for own in standings]
