"""The sides that the form for a new gunfight is filled in with."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class StartingSide:
    """Sides are numbered from 1. `members` are characters' keys."""

    number: int
    name: str
    members: Sequence[str]


@dataclass(frozen=True)
class StartingLineup:
    title: str
    sides: Sequence[StartingSide]
