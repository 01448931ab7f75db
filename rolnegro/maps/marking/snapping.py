"""Moving a thumb's tap to where it was meant, so that walls meet and no line of sight slips between them.

`reach` is how far off a tap may be, in metres. It shrinks as the map is enlarged.
"""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from rolnegro.maps.drawing.paths import length
from rolnegro.maps.layout import Cover, Door, Layout, Point, Polygon, Wall

Segment = Wall | Door | Cover


def share_along(segment: Segment, point: Point) -> float:
    """Where the point falls along the segment's line: 0 at its start, and 1 at its end."""
    across, down = segment.end.x - segment.start.x, segment.end.y - segment.start.y
    along = (point.x - segment.start.x) * across + (point.y - segment.start.y) * down
    return along / (across**2 + down**2 or 1)


def point_along(segment: Segment, share: float) -> Point:
    start, end = segment.start, segment.end
    return Point(start.x + share * (end.x - start.x), start.y + share * (end.y - start.y))


def nearest_on(segment: Segment, point: Point) -> Point:
    return point_along(segment, min(max(share_along(segment, point), 0), 1))


def distance_to(segment: Segment, point: Point) -> float:
    return length(nearest_on(segment, point), point)


def outline(points: Sequence[Point]) -> Polygon:
    """Two points are opposite corners of a box, and more go round a shape."""
    if len(points) > 2:
        return tuple(points)
    one, other = points
    return one, Point(other.x, one.y), other, Point(one.x, other.y)


def snap_line(layout: Layout, points: Sequence[Point], reach: float) -> list[Point]:
    """Each point goes to a wall's end, or else is squared with the last one or the grid, and put on any wall near."""
    barriers: list[Segment] = [*layout.walls, *layout.doors]
    ends = [end for one in barriers for end in (one.start, one.end)]
    snapped: list[Point] = []
    for point in points:
        corner = _nearest(point, [*ends, *snapped[:-2]], reach)
        squared = _squared(layout, point, [*snapped[-1:], *snapped[:1]], reach)
        on_a_wall = _nearest(squared, (nearest_on(one, squared) for one in barriers), reach)
        snapped.append(corner or on_a_wall or squared)
    return snapped[:1] + [point for last, point in pairwise(snapped) if point != last]


def snap_box(layout: Layout, corners: Sequence[Point], reach: float) -> list[Point]:
    """Each side goes in line with a wall's end, or else with the grid."""
    ends = [end for wall in layout.walls for end in (wall.start, wall.end)]
    return [_squared(layout, corner, ends, reach) for corner in corners]


def snap_door(layout: Layout, start: Point, end: Point, reach: float) -> tuple[Point, Point]:
    """A door goes in the wall that both its ends are near, or else between the ends of walls."""

    def farthest(wall: Wall) -> float:
        return max(distance_to(wall, start), distance_to(wall, end))

    wall = min(layout.walls, key=farthest, default=None)
    if wall and farthest(wall) <= reach:
        return nearest_on(wall, start), nearest_on(wall, end)
    snapped = snap_line(layout, (start, end), reach)
    return snapped[0], snapped[-1]


def _nearest(point: Point, others: Iterable[Point], reach: float) -> Point | None:
    found = min(others, key=lambda other: length(point, other), default=None)
    return found if found and length(point, found) <= reach else None


def _squared(layout: Layout, point: Point, others: Sequence[Point], reach: float) -> Point:
    def in_line(value: float, lines: list[float], most: float) -> float:
        squares = [min(round(value / layout.grid) * layout.grid, most)] if layout.grid else []
        for choices in (lines, [0.0, most, *squares]):
            if near := [line for line in choices if abs(line - value) <= reach]:
                return min(near, key=lambda line: abs(line - value))
        return value

    x = in_line(point.x, [one.x for one in others], layout.width)
    return Point(x, in_line(point.y, [one.y for one in others], layout.height))
