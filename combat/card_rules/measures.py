"""The numbers that a rule can look at: to act only sometimes, or to grow with one of them."""

from dataclasses import dataclass
from enum import StrEnum


class Counted(StrEnum):
    """What a measure counts. Cards are always the holder's other ones, and a margin has no sign.

    A passing card is one without Continuity. The miss is the margin of the failed test that dealt the card.
    The face is that of the die of the test that is being modified.
    """

    CARDS = "cards"
    INJURIES = "injuries"
    MINOR_INJURIES = "minor_injuries"
    MAJOR_INJURIES = "major_injuries"
    SHOCKS = "shocks"
    MINOR_SHOCKS = "minor_shocks"
    MAJOR_SHOCKS = "major_shocks"
    PASSING_CARDS = "passing_cards"
    PASSING_SHOCKS = "passing_shocks"
    TITLED = "titled"
    INTERVALS = "intervals"
    TOKENS = "tokens"
    MARGIN = "margin"
    MISS = "miss"
    POOL = "pool"
    FACE = "face"

    @property
    def is_of_cards(self) -> bool:
        return self not in (
            Counted.INTERVALS,
            Counted.TOKENS,
            Counted.MARGIN,
            Counted.MISS,
            Counted.POOL,
            Counted.FACE,
        )


@dataclass(frozen=True)
class Measure:
    """Something to count. `name` is the title of the cards, or the pool. A measure of cards also picks them out."""

    counted: Counted
    name: str = ""


ANY_CARD = Measure(Counted.CARDS)
MARGIN = Measure(Counted.MARGIN)
MISS = Measure(Counted.MISS)
FACE = Measure(Counted.FACE)
TOKENS = Measure(Counted.TOKENS)
INTERVALS = Measure(Counted.INTERVALS)


@dataclass(frozen=True)
class Condition:
    """A measure lies from `least` to `most`, or has no ceiling."""

    measure: Measure
    least: int = 1
    most: int | None = None

    @classmethod
    def between(cls, measure: Measure, least: int | None, most: int | None) -> "Condition":
        """A condition whose bounds may be left out. With neither, it asks for at least one."""
        return cls(measure, int(most is None) if least is None else least, most)

    def admits(self, number: int) -> bool:
        return self.least <= number and (self.most is None or number <= self.most)
