"""Who sits at the demo's table."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from rolnegro.campaigns.models import Role


@dataclass(frozen=True)
class Person:
    """An account and, for a player, the character that it plays.

    `ratings` are for group fights. `scores` are for Sistema Sombra, where an attribute left out is ordinary.
    """

    username: str
    role: Role = Role.PLAYER
    character: str = ""
    description: str = ""
    story: str = ""
    investigative: tuple[str, ...] = ()
    ratings: Mapping[str, int] = field(default_factory=dict, hash=False)
    scores: Mapping[str, int] = field(default_factory=dict, hash=False)
