"""What a post tells of a free roll. Each reader is shown the fullest account that they may read."""

from dataclasses import dataclass
from enum import StrEnum
from typing import ClassVar

from rolnegro.dice import Difficulty
from rolnegro.dice.pools import RolledPool
from rolnegro.scenes.models import Post
from rolnegro.scenes.posts.asides import secrets_in


class Secrecy(StrEnum):
    OPEN = "open"
    HIDDEN = "hidden"
    BLIND = "blind"


@dataclass(frozen=True)
class Sums:
    """How a roll adds up. `working` is the expression with every part replaced by its number."""

    total: int
    working: str
    values: tuple[tuple[str, int], ...]


@dataclass(frozen=True)
class FreeRolled:
    """An account of one roll. `place` is its order in the post. With no `pools`, it says only that it was made.

    A difficulty whose number this account may not give is named by `against`.
    """

    code: ClassVar[str] = "free_rolled"
    place: int
    notation: str
    reason: str
    secrecy: Secrecy
    difficulty: Difficulty | None
    pools: tuple[RolledPool, ...] = ()
    sums: Sums | None = None
    met: bool | None = None
    successes: int | None = None
    against: str = ""


def rolls_in(post: Post) -> list[FreeRolled]:
    """A post's rolls, as its reader knows them. A fuller account comes after the shorter one, and replaces it."""
    return list({roll.place: roll for roll in secrets_in(post, FreeRolled)}.values())
