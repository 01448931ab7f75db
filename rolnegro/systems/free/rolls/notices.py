"""What a field's roll adds to a post. Each holds the names as they were, so a later template changes no history."""

from dataclasses import dataclass
from typing import ClassVar

from rolnegro.free_rolls.notices import FreeRolled
from rolnegro.systems.free.rules.field_rolls import Comparison


@dataclass(frozen=True)
class Threshold:
    band: str
    comparison: Comparison
    number: int


@dataclass(frozen=True)
class Figures:
    """The dice of a roll, and the numbers that they were read against."""

    code: ClassVar[str] = "field_figures"
    dice: FreeRolled
    value: int | None = None
    modifier: int = 0
    target: int | None = None
    thresholds: tuple[Threshold, ...] = ()


@dataclass(frozen=True)
class FieldRolled:
    """For a GM's character, `figures` has only the dice, and an aside has the rest."""

    code: ClassVar[str] = "field_rolled"
    key: str
    name: str
    band: str
    figures: Figures


@dataclass(frozen=True)
class FieldRollAsked:
    code: ClassVar[str] = "field_roll_asked"
    name: str
    modifier: int
    target: int | None
    names: tuple[str, ...]
