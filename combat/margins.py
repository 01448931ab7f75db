"""Margins and the group's Total: the arithmetic of a fight."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import accumulate

from combat import absence

SIDES = 6
FACES = range(1, SIDES + 1)
MAX_MARGIN = 3
LOWEST_USUAL_DIFFICULTY = 2
"""A difficulty has no floor, but below this one a fighter who spends nothing cannot miss."""


class Lead(StrEnum):
    GROUP = "group"
    BY_A_HAIR = "by_a_hair"
    FOE = "foe"


@dataclass(frozen=True)
class Setback:
    """A card that makes a test miss `by` at least this much if it is `forced`, and otherwise widens a miss by it."""

    name: str
    by: int
    forced: bool


def set_back(margin: int, setbacks: Sequence[Setback]) -> int:
    """The margin that cards leave: first any forced miss, and then whatever widens a miss."""
    margin = min([margin, *(-one.by for one in setbacks if one.forced)])
    return margin if margin >= 0 else margin - sum(one.by for one in setbacks if not one.forced)


def capped(margin: int) -> int:
    """A margin above 3 counts as 3. A negative one has no floor."""
    return min(margin, MAX_MARGIN)


def earns_reward(margin: int) -> bool:
    return margin > MAX_MARGIN


def wins(total: int) -> bool:
    return total >= 0


def lead(total: int) -> Lead:
    if total == 0:
        return Lead.BY_A_HAIR
    return Lead.GROUP if wins(total) else Lead.FOE


def narrators(margins: Sequence[int]) -> tuple[int, ...]:
    """Who narrates a victory, by position: those with a positive margin, or everyone if all scored 0."""
    if not wins(sum(margins)):
        return ()
    return tuple(place for place, margin in enumerate(margins) if margin > 0) or tuple(range(len(margins)))


@dataclass(frozen=True)
class Result:
    """A fight worked out. Each tuple has an item for each fighter, in the order of the rolls."""

    margins: tuple[int, ...]
    totals: tuple[int, ...]
    rewards: tuple[bool, ...]
    total: int
    victory: bool


def resolve(
    *,
    difficulty: int,
    spends: Sequence[int],
    dice: Sequence[int],
    absent: int = 0,
    modifiers: Sequence[int] | None = None,
    pools: Sequence[int] | None = None,
) -> Result:
    """Work out a fight from one d6 for each spend.

    `absent` counts the characters who chose to stay out, and `modifiers` is what each fighter's cards add.
    `pools` is each Fighting pool before its spend; without it, everyone can pay for the absences.
    """
    edges = edges_of(difficulty, spends, absent, modifiers, pools)
    if len(dice) != len(spends):
        raise ValueError(f"{len(spends)} spends need {len(spends)} dice, not {len(dice)}")
    if any(face not in FACES for face in dice):
        raise ValueError(f"a d6 shows 1 to 6, and these are {list(dice)}")
    raw = [face + edge for face, edge in zip(dice, edges, strict=True)]
    margins = tuple(map(capped, raw))
    total = sum(margins)
    return Result(margins, tuple(accumulate(margins)), tuple(map(earns_reward, raw)), total, wins(total))


def edges_of(
    difficulty: int,
    spends: Sequence[int],
    absent: int,
    modifiers: Sequence[int] | None,
    pools: Sequence[int] | None,
) -> list[int]:
    """Each fighter's edge: their margin before the die is added."""
    if not spends:
        raise ValueError("a fight needs at least one fighter")
    if absent < 0 or min(spends) < 0:
        raise ValueError("neither a spend nor the number of absent characters can be negative")
    for name, values in (("modifiers", modifiers), ("pools", pools)):
        if values is not None and len(values) != len(spends):
            raise ValueError(f"{len(spends)} spends need {len(spends)} {name}, not {len(values)}")
    edges = []
    for place, spend in enumerate(spends):
        left = None if pools is None else pools[place] - spend
        if left is not None and left < 0:
            raise ValueError(f"a spend of {spend} is more than its pool of {spend + left}")
        edges.append(absence.bonus(spend, absent, left) + (modifiers[place] if modifiers else 0) - difficulty)
    return edges
