"""Dice of one kind that are thrown together."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from rolnegro.dice.limits import MAX_EXPLOSIONS, MAX_REROLLS

Source = Callable[[int], int]
"""Given a number of sides, a face from 1 to that number."""

FATE_SIDES = 3
D66 = tuple(10 * tens + units for tens in range(1, 7) for units in range(1, 7))


class Keep(StrEnum):
    HIGHEST = "kh"
    LOWEST = "kl"
    MIDDLE = "o"


@dataclass(frozen=True)
class Die:
    """A die as it fell. One that `exploded` caused the next to be thrown, and so did one that was `rerolled`."""

    face: int
    dropped: bool = False
    exploded: bool = False
    rerolled: bool = False


@dataclass(frozen=True)
class Reroll:
    """The faces, from `low` to `high`, that are thrown again: `once`, or until another comes up."""

    low: int
    high: int
    once: bool

    def __str__(self) -> str:
        letters = "ro" if self.once else "rr"
        if self.low == self.high:
            return f"{letters}{self.low}"
        return f"{letters}<={self.high}" if self.low == 1 else f"{letters}>={self.low}"

    @property
    def faces(self) -> range:
        return range(self.low, self.high + 1)


@dataclass(frozen=True)
class Pool:
    """Dice of one kind, such as 4d6kh3. A die and its explosions are kept or dropped as one.

    With `digits`, each die is two d6 read as tens and units. A d66 stored by 0.1.0 lacks it: it was one die.
    """

    count: int
    sides: int
    kept: int
    keep: Keep | None = None
    fate: bool = False
    explodes: bool = False
    reroll: Reroll | None = None
    digits: bool = False

    def __str__(self) -> str:
        dice = f"{self.count}d{'F' if self.fate else self.sides}{'!' if self.explodes else ''}{self.reroll or ''}"
        if self.keep is Keep.MIDDLE:
            return f"{self.kept}o{dice}"
        return f"{dice}{self.keep}{self.kept}" if self.keep else dice

    @property
    def faces(self) -> Sequence[int]:
        """What a die can end on, in rising order."""
        if self.digits:
            return D66
        if self.reroll and not self.reroll.once:
            return [*range(1, self.reroll.low), *range(self.reroll.high + 1, self.sides + 1)]
        return range(-1, 2) if self.fate else range(1, self.sides + 1)

    @property
    def minimum(self) -> int:
        return self.kept * self.faces[0]

    @property
    def maximum(self) -> int:
        return self.kept * self.faces[-1] * (1 + MAX_EXPLOSIONS if self.explodes else 1)

    @property
    def kept_places(self) -> range:
        """Which dice are kept, once they are put in rising order."""
        spare = self.count - self.kept
        first = spare if self.keep is Keep.HIGHEST else spare // 2 if self.keep is Keep.MIDDLE else 0
        return range(first, first + self.kept)

    def throw(self, source: Source) -> "RolledPool":
        chains = [self._chain(source) for _ in range(self.count)]
        rising = sorted(range(self.count), key=lambda index: RolledPool(self, chains[index]).total)
        kept = {rising[place] for place in self.kept_places}
        dice = (
            die if index in kept else replace(die, dropped=True)
            for index, chain in enumerate(chains)
            for die in chain
        )
        return RolledPool(self, tuple(dice))

    def _chain(self, source: Source) -> tuple[Die, ...]:
        """One die, after the throws that it exploded or was rerolled on."""
        before: list[Die] = []
        face = self._face(source)
        while self.explodes and face == self.sides and len(before) < MAX_EXPLOSIONS:
            before.append(Die(face, exploded=True))
            face = self._face(source)
        while self.reroll and face in self.reroll.faces and not (before and self.reroll.once):
            before.append(Die(face, dropped=True, rerolled=True))
            face = self._face(source) if len(before) <= MAX_REROLLS else _one_of(self.faces, source)
        return (*before, Die(face))

    def _face(self, source: Source) -> int:
        if self.digits:
            return 10 * _one_of(range(1, 7), source) + _one_of(range(1, 7), source)
        return _one_of(self.faces if self.fate else range(1, self.sides + 1), source)


def _one_of(faces: Sequence[int], source: Source) -> int:
    face = source(len(faces))
    if not 1 <= face <= len(faces):
        raise ValueError(f"a d{len(faces)} cannot show {face}")
    return faces[face - 1]


@dataclass(frozen=True)
class RolledPool:
    """Every die of a pool, in the order thrown."""

    pool: Pool
    dice: tuple[Die, ...]

    @property
    def total(self) -> int:
        return sum(die.face for die in self.dice if not die.dropped)
