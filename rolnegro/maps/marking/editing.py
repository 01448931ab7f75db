"""Each change to a map's marks, as a function from the map to the next one."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import TypeVar

from rolnegro.maps.drawing.paths import length
from rolnegro.maps.layout import Cover, Door, Layout, Place, Point, Wall
from rolnegro.maps.marking.snapping import distance_to, point_along, share_along
from rolnegro.maps.state import MapState

Mark = Wall | Door | Cover | Place
Kind = TypeVar("Kind", Wall, Door, Cover)
HAIR = 0.01
"""Metres within which two lines are one."""


def with_walls(layout: Layout, points: Sequence[Point]) -> Layout:
    """Walls through the points, but none over a wall or a door: a room drawn next door shares them."""
    walls = list(layout.walls)
    for start, end in pairwise(points):
        pieces = [Wall(start, end)] if length(start, end) > HAIR else []
        for there in _starting_in_line((*walls, *layout.doors), start, end):
            pieces = list(_without_stretch(pieces, there.start, there.end))
        walls += pieces
    return replace(layout, walls=tuple(walls))


def with_door(layout: Layout, door: Door) -> Layout:
    """It opens its own gap in the wall, and takes the place of any door that was there."""
    others = (one for one in layout.doors if not _shares_a_stretch(one, door))
    gaps = [Wall(one.start, one.end) for one in layout.doors if _shares_a_stretch(one, door)]
    walls = _without_stretch((*layout.walls, *gaps), door.start, door.end)
    return replace(layout, walls=tuple(walls), doors=(*others, door))


def with_cover(layout: Layout, cover: Cover) -> Layout:
    """Cover that is marked again where it was keeps its key, and takes the new name and kind."""
    same = next((one for one in layout.cover if {one.start, one.end} == {cover.start, cover.end}), cover)
    others = (one for one in layout.cover if one is not same)
    return replace(layout, cover=(*others, replace(cover, key=same.key)))


def with_place(layout: Layout, place: Place) -> Layout:
    """A name that is already on the map moves there."""
    same = next((one for one in layout.places if one.name.casefold() == place.name.casefold()), place)
    others = (one for one in layout.places if one is not same)
    return replace(layout, places=(*others, replace(place, key=same.key)))


def without(layout: Layout, marks: Collection[Mark]) -> Layout:
    return replace(
        layout,
        walls=tuple(one for one in layout.walls if one not in marks),
        doors=tuple(one for one in layout.doors if one not in marks),
        cover=tuple(one for one in layout.cover if one not in marks),
        places=tuple(one for one in layout.places if one not in marks),
    )


def mark_at(marks: Iterable[Mark], point: Point, reach: float) -> Mark | None:
    """The nearest mark within reach. A place is harder to hit than a line, so it counts as nearer."""

    def distance(mark: Mark) -> float:
        return length(mark.at, point) / 2 if isinstance(mark, Place) else distance_to(mark, point)

    nearest = min(marks, key=distance, default=None)
    return nearest if nearest and distance(nearest) <= reach else None


def rescaled(state: MapState, factor: float) -> MapState:
    """The same map, with every length multiplied."""

    def moved(point: Point) -> Point:
        return Point(point.x * factor, point.y * factor)

    def stretched(marks: tuple[Kind, ...]) -> tuple[Kind, ...]:
        return tuple(replace(one, start=moved(one.start), end=moved(one.end)) for one in marks)

    layout = state.layout
    return replace(
        state,
        layout=replace(
            layout,
            width=layout.width * factor,
            height=layout.height * factor,
            grid=layout.grid and layout.grid * factor,
            walls=stretched(layout.walls),
            doors=stretched(layout.doors),
            cover=stretched(layout.cover),
            places=tuple(replace(one, at=moved(one.at)) for one in layout.places),
        ),
        tokens=tuple(replace(one, at=moved(one.at)) for one in state.tokens),
        clearings=tuple(
            replace(one, area=tuple(tuple(map(moved, ring)) for ring in one.area)) for one in state.clearings
        ),
    )


def _starting_in_line(marks: Iterable[Wall | Door], start: Point, end: Point) -> list[Wall | Door]:
    """A quick first sieve, since there may be thousands and the campaign is locked."""
    across, down, most = end.x - start.x, end.y - start.y, HAIR * length(start, end)
    return [
        one for one in marks if abs((one.start.x - start.x) * down - (one.start.y - start.y) * across) <= most
    ]


def _shares_a_stretch(one: Door, other: Door) -> bool:
    whole = [Wall(one.start, one.end)]
    return list(_without_stretch(whole, other.start, other.end)) != whole


def _without_stretch(walls: Iterable[Wall], start: Point, end: Point) -> Iterator[Wall]:
    """What is left of the walls where they do not run along the line between two points."""
    for wall in walls:
        (low, first), (high, last) = sorted(
            ((share_along(wall, point), point) for point in (start, end)), key=lambda pair: pair[0]
        )
        size = length(wall.start, wall.end)
        overlaps = (min(high, 1) - max(low, 0)) * size > HAIR
        if not overlaps or any(
            length(point_along(wall, share), point) > HAIR for share, point in ((low, first), (high, last))
        ):
            yield wall
            continue
        if low > 0 and first != wall.start:
            yield Wall(wall.start, first)
        if high < 1 and last != wall.end:
            yield Wall(last, wall.end)
