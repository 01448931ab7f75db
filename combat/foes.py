"""Foes, and the tiers that pre-fill their numbers."""

from dataclasses import dataclass, field
from enum import StrEnum

from combat.cards import Stakes


class Column(StrEnum):
    ESCAPE = "escape"
    OTHER = "other"
    KILL = "kill"


@dataclass(frozen=True)
class Threat:
    """A foe's three base difficulties and its Toll."""

    escape: int
    other: int
    kill: int
    toll: int

    def base(self, column: Column) -> int:
        return {Column.ESCAPE: self.escape, Column.OTHER: self.other, Column.KILL: self.kill}[column]


@dataclass(frozen=True)
class Foe:
    name: str
    threat: Threat
    stakes: Stakes = field(default_factory=Stakes)
    never_surrenders: bool = False
    intelligent: bool = False


TIERS = {
    "weak": Threat(2, 3, 3, toll=0),
    "outmatched": Threat(2, 3, 4, toll=0),
    "even": Threat(3, 4, 5, toll=1),
    "superior": Threat(3, 4, 6, toll=1),
    "vastly_superior": Threat(3, 6, 7, toll=2),
    "overwhelming": Threat(4, 7, 8, toll=3),
    "unthinkable": Threat(5, 8, 10, toll=4),
}
