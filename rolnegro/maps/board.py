"""The map on its scene's page."""

from collections.abc import Iterator
from dataclasses import replace

from rolnegro.maps.drawing import paths
from rolnegro.maps.hooks import is_held
from rolnegro.maps.queries import present_map
from rolnegro.scenes.access import Access
from rolnegro.scenes.scene_page import Board


def boards(access: Access) -> Iterator[Board]:
    if (view := present_map(access)) and not is_held(access):
        yield Board("maps/board.html", view)


def for_the_cursor(access: Access) -> object:
    """The reader's view, with its walls as the path that the drawing keeps: a thousand are slow to `repr`."""
    view = present_map(access)
    return view and (replace(view, layout=replace(view.layout, walls=())), paths.segments(view.layout.walls))
