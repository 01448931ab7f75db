"""What a scene is told when the story moves on."""

from dataclasses import dataclass
from typing import ClassVar

from combat.hands.outcomes import OccasionOutcome


@dataclass(frozen=True)
class MovedOn:
    """The story has moved on, for this ledger `cause`. It never holds a story trigger's text, which is a hand's secret.

    With `new_dice` it tells instead that the GM has undone it, and given up what a hand had rolled.
    """

    code: ClassVar[str] = "moved_on"
    cause: str
    hours: int = 0
    dead: tuple[str, ...] = ()
    new_dice: bool = False
    minutes: int = 0


@dataclass(frozen=True)
class Underwent:
    """What the occasion did to one character."""

    code: ClassVar[str] = "underwent"
    name: str
    outcome: OccasionOutcome
