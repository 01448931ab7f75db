"""The roll that a field of the sheet can carry, and the named bands in which its result falls."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Band:
    """A named result. It holds when the total compares so with `against`, which may name the sheet's values."""

    name: str
    comparison: str
    against: str


@dataclass(frozen=True)
class FieldRoll:
    """Dice notation that may name the sheet's values. The result is the first of the `bands` that holds."""

    notation: str
    bands: tuple[Band, ...] = ()
