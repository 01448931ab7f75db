"""The roll that a field of the sheet can carry, and the named bands in which its result falls."""

import operator
from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import StrEnum

from rolnegro.dice.scanning import folded

BAND_KEYS = tuple(f"b{number}" for number in range(1, 9))
"""A roll has at most one band for each of these."""
LONGEST_BAND_NAME = 60
LARGEST_ADJUSTMENT = 999
"""How far from zero a modifier or a target can be."""

VALUE = ("$value", "$valor")
MODIFIER = ("$mod",)
TARGET = ("$target", "$objetivo")
"""What a roll calls its own field's number, and the two numbers that are chosen each time that it is made."""


class Comparison(StrEnum):
    AT_MOST = "<="
    AT_LEAST = ">="
    EXACTLY = "="

    def holds(self, result: int, against: int) -> bool:
        return bool({"<=": operator.le, ">=": operator.ge, "=": operator.eq}[self](result, against))


@dataclass(frozen=True)
class Band:
    """A named result. It holds when the result compares so with `against`, which may name the sheet's values.

    Requests and clues know it by its `key`, so it can be renamed or moved.
    """

    key: str
    name: str
    succeeds: bool = False
    comparison: Comparison = Comparison.AT_LEAST
    against: str = ""


@dataclass(frozen=True)
class FieldRoll:
    """Dice notation that may name the sheet's values, and `bands` from the best to the worst.

    The result falls in the first band that holds. The last has no `against`, and takes whatever is left.
    """

    notation: str
    bands: tuple[Band, ...] = ()
    each_die: str = ""
    """A difficulty, such as `8+`. With one, the result is how many dice meet it, and not their total."""
    usual_target: int = 0

    @property
    def texts(self) -> tuple[str, ...]:
        """Every part that can name a value."""
        return (self.notation, self.each_die, *(band.against for band in self.bands))

    def reworded(self, reword: Callable[[str], str]) -> "FieldRoll":
        """With each of its `texts` changed, as when a field that they name is renamed."""
        bands = tuple(replace(band, against=reword(band.against)) for band in self.bands)
        return replace(self, notation=reword(self.notation), each_die=reword(self.each_die), bands=bands)

    def mentions(self, *names: str) -> bool:
        return any(folded(name) in folded(text) for name in names for text in self.texts)

    @property
    def takes_a_modifier(self) -> bool:
        return self.mentions(*MODIFIER)

    @property
    def takes_a_target(self) -> bool:
        return self.mentions(*TARGET)

    def reached(self, band: Band) -> list[Band]:
        """The band, and then the milder ones of its kind: a great success is a success too."""
        alike = [one for one in self.bands if one.succeeds == band.succeeds]
        strongest_first = alike if band.succeeds else alike[::-1]
        return strongest_first[strongest_first.index(band) :]

    def keyed_like(self, old: "FieldRoll | None") -> "FieldRoll":
        """Each band takes the key of its namesake in `old`, or else that of the band whose place it has taken."""
        before, names = old.bands if old else (), [band.name for band in self.bands]
        namesakes = {band.name: band.key for band in before}
        replaced = {place: band.key for place, band in enumerate(before) if band.name not in names}
        keys = [namesakes.get(name) or replaced.get(place) for place, name in enumerate(names)]
        # A new band takes a key that was not in use, if it can, so that no clue for a removed one falls to it.
        spare = sorted((key for key in BAND_KEYS if key not in keys), key=[band.key for band in before].count)
        keyed = zip(self.bands, keys, strict=True)
        return replace(self, bands=tuple(replace(band, key=key or spare.pop(0)) for band, key in keyed))
