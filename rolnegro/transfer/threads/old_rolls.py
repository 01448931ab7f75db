"""Rolls made on another site. They are kept as they were written, and never rolled or checked."""

from dataclasses import dataclass
from typing import ClassVar


@dataclass(frozen=True)
class OldRoll:
    lines: tuple[str, ...]
    hidden: bool = False


@dataclass(frozen=True)
class OldRolls:
    """An imported post's rolls. The open ones are its notice, and the hidden ones an aside for the GM."""

    code: ClassVar[str] = "old_rolls"
    rolls: tuple[OldRoll, ...]
