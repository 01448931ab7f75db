"""Dice of one kind that are thrown together."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum

from rolnegro.dice.limits import MAX_EXPLOSIONS

Source = Callable[[int], int]
"""Given a number of sides, a face from 1 to that number."""

FATE_SIDES = 3


class Keep(StrEnum):
    HIGHEST = "kh"
    LOWEST = "kl"
    MIDDLE = "o"


@dataclass(frozen=True)
class Die:
    """A die as it fell. One that `exploded` caused the next to be thrown."""

    face: int
    dropped: bool = False
    exploded: bool = False


@dataclass(frozen=True)
class Pool:
    """Dice of one kind, such as 4d6kh3. A die and its explosions are kept or dropped as one."""

    count: int
    sides: int
    kept: int
    keep: Keep | None = None
    fate: bool = False
    explodes: bool = False

    def __str__(self) -> str:
        dice = f"{self.count}d{'F' if self.fate else self.sides}{'!' if self.explodes else ''}"
        if self.keep is Keep.MIDDLE:
            return f"{self.kept}o{dice}"
        return f"{dice}{self.keep}{self.kept}" if self.keep else dice

    @property
    def faces(self) -> range:
        return range(-1, 2) if self.fate else range(1, self.sides + 1)

    @property
    def minimum(self) -> int:
        return self.kept * self.faces[0]

    @property
    def maximum(self) -> int:
        return self.kept * self.faces[-1] * (1 + MAX_EXPLOSIONS if self.explodes else 1)

    def throw(self, source: Source) -> "RolledPool":
        chains = [self._chain(source) for _ in range(self.count)]
        rising = sorted(range(self.count), key=lambda index: sum(chains[index]))
        spare = self.count - self.kept
        first = spare if self.keep is Keep.HIGHEST else spare // 2 if self.keep is Keep.MIDDLE else 0
        kept = set(rising[first : first + self.kept])
        dice = (
            Die(face, dropped=index not in kept, exploded=place < len(chain))
            for index, chain in enumerate(chains)
            for place, face in enumerate(chain, start=1)
        )
        return RolledPool(self, tuple(dice))

    def _chain(self, source: Source) -> list[int]:
        faces = [self._face(source)]
        while self.explodes and faces[-1] == self.sides and len(faces) <= MAX_EXPLOSIONS:
            faces.append(self._face(source))
        return faces

    def _face(self, source: Source) -> int:
        face = source(self.sides)
        if not 1 <= face <= self.sides:
            raise ValueError(f"a d{self.sides} cannot show {face}")
        return self.faces[face - 1]


@dataclass(frozen=True)
class RolledPool:
    """Every die of a pool, in the order thrown."""

    pool: Pool
    dice: tuple[Die, ...]

    @property
    def total(self) -> int:
        return sum(die.face for die in self.dice if not die.dropped)
