"""What a rule system adds to maps."""

from collections.abc import Callable, Iterable, Set
from dataclasses import dataclass

from rolnegro.campaigns.models import Campaign
from rolnegro.maps.state import Token
from rolnegro.scenes.access import Access


@dataclass(frozen=True)
class CoverKind:
    key: str
    name: str


COVER_KINDS: list[Callable[[Campaign], Iterable[CoverKind]]] = []
"""Each is asked in every campaign, so it checks that its system is on."""

HOLDS_THE_MAP: list[Callable[[Access], Set[str] | None]] = []
"""The keys of the tokens that an encounter on the scene's map moves, or None if there is none. It draws the map itself,
so the scene has no board for the map, no post moves a token, and the GM cannot remove or hide the map.
"""

HIDES_A_TOKEN: list[Callable[[Access, Token], bool]] = []
"""Whether a token that the GM is placing stands for someone whom the players must not see. If so, it starts hidden."""


def cover_kinds(campaign: Campaign) -> list[CoverKind]:
    return [kind for of in COVER_KINDS for kind in of(campaign)]


def is_held(access: Access) -> bool:
    return access.scene.has_map and any(holds(access) is not None for holds in HOLDS_THE_MAP)


def held_tokens(access: Access) -> set[str]:
    return {key for holds in HOLDS_THE_MAP for key in holds(access) or ()}
