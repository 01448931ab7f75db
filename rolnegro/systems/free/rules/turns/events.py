"""What happens to a turn list. Only the GM is told an event that is `secret`."""

from dataclasses import dataclass
from enum import StrEnum
from typing import ClassVar


class Deed(StrEnum):
    JOINS = "joins"
    LEAVES = "leaves"
    HIDES = "hides"
    ACTS = "acts"
    PASSES = "passes"
    IS_PASSED_OVER = "is_passed_over"
    IS_MOVED = "is_moved"


@dataclass(frozen=True)
class Did:
    code: ClassVar[str] = "did"
    deed: Deed
    name: str
    secret: bool = False


@dataclass(frozen=True)
class InitiativeSet:
    """`faces` are those of the dice that count. With none, it was not rolled."""

    code: ClassVar[str] = "initiative_set"
    name: str
    notation: str
    faces: tuple[int, ...]
    total: int
    secret: bool = False


@dataclass(frozen=True)
class ConditionBegan:
    code: ClassVar[str] = "condition_began"
    name: str
    condition: str
    turns: int | None
    secret: bool = False


@dataclass(frozen=True)
class ConditionEnded:
    code: ClassVar[str] = "condition_ended"
    name: str
    condition: str
    secret: bool = False


@dataclass(frozen=True)
class RoundBegan:
    code: ClassVar[str] = "round_began"
    secret: ClassVar[bool] = False
    round: int


@dataclass(frozen=True)
class Ended:
    code: ClassVar[str] = "ended"
    secret: ClassVar[bool] = False
    round: int


Event = Did | InitiativeSet | ConditionBegan | ConditionEnded | RoundBegan | Ended
