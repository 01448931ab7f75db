"""The sides that the form for a new gunfight is filled in with."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class StartingSide:
    """A side, numbered from 1, with the keys of its members."""

    number: int
    name: str
    members: Sequence[str]


@dataclass(frozen=True)
class StartingLineup:
    title: str
    sides: Sequence[StartingSide]
