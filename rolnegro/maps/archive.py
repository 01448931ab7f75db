"""Maps in a campaign's archive."""

from collections.abc import Iterable
from typing import Any

from rolnegro.campaigns.archive_checks import require
from rolnegro.campaigns.archive_tables import ArchiveTable
from rolnegro.maps.layout import Cover, Door, Point, Wall
from rolnegro.maps.limits import LONGEST_SIDE, MOST_TOKENS, check_limits
from rolnegro.maps.models import CHANGING, LAYOUT, Map, MapChange, StoredLayout, Version


def _check_layout(stored: Any, _row: object) -> None:
    layout = LAYOUT.load(stored)
    check_limits(layout)
    require(layout.grid is None or 0 < layout.grid <= LONGEST_SIDE)
    marks: list[Wall | Door | Cover] = [*layout.walls, *layout.doors, *layout.cover]
    _check_points(end for mark in marks for end in (mark.start, mark.end))
    _check_points(place.at for place in layout.places)


def _check_changing(stored: Any, _row: object) -> None:
    now = CHANGING.load(stored)
    require(len({token.key for token in now.tokens}) == len(now.tokens) <= MOST_TOKENS)
    _check_points(token.at for token in now.tokens)
    _check_points(point for clearing in now.clearings for outline in clearing.area for point in outline)
    require(all(len(outline) > 2 for clearing in now.clearings for outline in clearing.area))


def _check_points(points: Iterable[Point]) -> None:
    """A mark may run over the edge of its sheet, but no geometry can take one that is far off or not a number."""
    require(all(abs(one.x) <= 10 * LONGEST_SIDE and abs(one.y) <= 10 * LONGEST_SIDE for one in points))


TABLES = (
    ArchiveTable("maps", Map, "scene__campaign", "key scene title removed", since=2),
    ArchiveTable(
        "map_layouts",
        StoredLayout,
        "map__scene__campaign",
        "key map",
        stored={"stored": _check_layout},
        since=2,
    ),
    ArchiveTable(
        "map_versions",
        Version,
        "map__scene__campaign",
        "map action layout",
        stored={"stored": _check_changing},
        since=2,
    ),
    ArchiveTable("map_changes", MapChange, "post__scene__campaign", "post before after", since=2),
)
