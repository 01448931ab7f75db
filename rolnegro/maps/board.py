"""The map on its scene's page."""

from collections.abc import Iterator

from rolnegro.maps.hooks import is_held
from rolnegro.maps.queries import present_map
from rolnegro.scenes.access import Access
from rolnegro.scenes.scene_page import Board


def boards(access: Access) -> Iterator[Board]:
    if (view := present_map(access)) and not is_held(access):
        yield Board("maps/board.html", view)
