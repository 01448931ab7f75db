"""What a scene is told when gear changes hands."""

from dataclasses import dataclass
from typing import ClassVar


@dataclass(frozen=True)
class Handed:
    """The `giver` and the `receiver` are names. None is the ground, and "" someone whom the players have not met."""

    code: ClassVar[str] = "handed"
    giver: str | None
    receiver: str | None
    things: tuple[str, ...]
