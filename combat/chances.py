"""Exact odds. An edge is a roll's margin before its die is added, or else all its margins."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from combat.cards import Severity, severity_of
from combat.margins import FACES, capped, earns_reward, edges_of, wins

Edge = int | tuple[int, ...]
"""Where cards do more than add to a roll, a tuple lists its margins, which are equally likely."""


def margins_of(edge: Edge) -> tuple[int, ...]:
    return tuple(face + edge for face in FACES) if isinstance(edge, int) else edge


def odds(
    *,
    difficulty: int,
    spends: Sequence[int],
    absent: int = 0,
    modifiers: Sequence[int] | None = None,
    pools: Sequence[int] | None = None,
) -> Fraction:
    """The group's chance of victory before anyone rolls. The arguments are those of `resolve`."""
    return victory(totals(edges_of(difficulty, spends, absent, modifiers, pools)))


def totals(edges: Iterable[Edge], so_far: Counter[int] | None = None) -> Counter[int]:
    """In how many ways each Total can come out, once these edges have been rolled too."""
    ways: dict[int, int] = {0: 1} if so_far is None else so_far
    for edge in edges:
        before, ways = ways, defaultdict(int)
        for margin, faces in Counter(map(capped, margins_of(edge))).items():
            for total, count in before.items():
                ways[total + margin] += count * faces
    return Counter(ways)


def victory(ways: Counter[int]) -> Fraction:
    return Fraction(sum(count for total, count in ways.items() if wins(total)), ways.total())


@lru_cache(maxsize=1024)
def victory_from(total: int, edges: tuple[Edge, ...]) -> Fraction:
    """The chance of victory from this Total, with these edges yet to roll. It is cached, as every page asks."""
    return victory(totals(edges, Counter({total: 1})))


@dataclass(frozen=True)
class RollOdds:
    """The odds of one d6. Success, a miss by 1 and a worse miss add up to 1; a reward is a kind of success."""

    success: Fraction
    minor: Fraction
    major: Fraction
    reward: Fraction


@lru_cache(maxsize=128)
def roll_odds(edge: Edge) -> RollOdds:
    margins = margins_of(edge)

    def chance(happens: Callable[[int], bool]) -> Fraction:
        return Fraction(sum(map(happens, margins)), len(margins))

    return RollOdds(
        success=chance(lambda margin: severity_of(margin) is None),
        minor=chance(lambda margin: severity_of(margin) is Severity.MINOR),
        major=chance(lambda margin: severity_of(margin) is Severity.MAJOR),
        reward=chance(earns_reward),
    )
