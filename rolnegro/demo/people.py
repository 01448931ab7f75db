"""Who sits at the demo's table."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from rolnegro.campaigns.models import Role


@dataclass(frozen=True)
class Person:
    """An account and, for a player, the character that it plays."""

    username: str
    role: Role = Role.PLAYER
    character: str = ""
    description: str = ""
    investigative: tuple[str, ...] = ()
    ratings: Mapping[str, int] = field(default_factory=dict, hash=False)
