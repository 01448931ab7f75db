"""A character's current values, as the rules need them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import reduce

from combat.cards import Harm, HeldCard
from combat.refusals import Refusal


class Fate(StrEnum):
    """A character's fate, from best to worst. They are dying while a reward could still cancel the final Injury."""

    IN_PLAY = "in_play"
    OUT = "out"
    DYING = "dying"
    DEAD = "dead"

    def is_worse_than(self, other: "Fate") -> bool:
        return list(Fate).index(self) > list(Fate).index(other)


def worst(one: Fate, other: Fate) -> Fate:
    return one if one.is_worse_than(other) else other


def fate_after(final: Iterable[Harm]) -> Fate:
    """A final Injury kills, and a final Shock takes the character out of play."""
    harms = set(final)
    if Harm.INJURY in harms:
        return Fate.DEAD
    return Fate.OUT if harms else Fate.IN_PLAY


@dataclass(frozen=True)
class Verdict:
    """One reason for a fate. It is `by` the card or the fight with that key, or the GM, or nobody known.

    One for a final card rests on the hand's count having reached `limit`.
    """

    by: str
    fate: Fate
    limit: int = 0

    @property
    def harm(self) -> Harm:
        return Harm.SHOCK if self.fate is Fate.OUT else Harm.INJURY


def fate_under(verdicts: Iterable[Verdict]) -> Fate:
    return reduce(worst, (verdict.fate for verdict in verdicts), Fate.IN_PLAY)


@dataclass(frozen=True)
class Pool:
    points: int
    rating: int


@dataclass(frozen=True)
class Named:
    """A number and where it comes from: a card's modifier, a payment from a pool, a fighter's spend."""

    name: str
    value: int


@dataclass(frozen=True)
class Sheet:
    pools: Mapping[str, Pool] = field(default_factory=dict)
    pushes: int = 0
    hand: tuple[HeldCard, ...] = ()
    fate: Fate = Fate.IN_PLAY
    verdicts: tuple[Verdict, ...] = field(default=(), compare=False)

    @property
    def reasons(self) -> tuple[Verdict, ...]:
        """The verdicts that explain the fate. A fate that came with none counts as one, by nobody known."""
        if fate_under(self.verdicts) is self.fate:
            return self.verdicts
        return () if self.fate is Fate.IN_PLAY else (Verdict("", self.fate),)

    def pool(self, ability: str) -> Pool:
        return self.pools.get(ability, Pool(0, 0))

    def points(self, ability: str) -> int:
        return self.pool(ability).points

    def room(self, ability: str) -> int:
        """What a refill or a refund can add: both stop at the rating."""
        return self.pool(ability).rating - self.points(ability)

    def held(self, key: str) -> HeldCard | None:
        return next((held for held in self.hand if held.key == key), None)

    def holds(self, key: str) -> bool:
        return self.held(key) is not None


def sum_of(parts: Iterable[Named]) -> int:
    return sum(part.value for part in parts)


def check_spend(ability: str, spend: int, available: int) -> None:
    """A spend runs from 0 up to the pool."""
    if spend < 0:
        raise Refusal("negative_spend")
    if spend > available:
        raise Refusal("overspend", ability=ability, spend=spend, pool=available)
