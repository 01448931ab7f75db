"""Marks as the data of SVG paths, in metres. All the marks of a kind make one path, so that many are cheap."""

from collections.abc import Iterable
from math import dist

from rolnegro.maps.areas import Area
from rolnegro.maps.layout import Cover, Door, Layout, Point, Wall

MOST_GRID_LINES = 600


def number(value: float) -> str:
    """To the hundredth, and with a point in every language."""
    return f"{round(value, 2) + 0.0:g}"


def xy(point: Point) -> str:
    return f"{number(point.x)},{number(point.y)}"


def through(points: Iterable[Point]) -> str:
    joined = " ".join(map(xy, points))
    return joined and f"M{joined}"


def around(area: Area) -> str:
    return "".join(f"{through(outline)}Z" for outline in area)


def segments(marks: Iterable[Wall | Door | Cover]) -> str:
    pieces, reached = [], None
    for mark in marks:
        pieces.append(f" {xy(mark.end)}" if mark.start == reached else through((mark.start, mark.end)))
        reached = mark.end
    return "".join(pieces)


def swings(doors: Iterable[Door]) -> str:
    """Open doors as an architect draws them: the leaf at a right angle, and the arc that it sweeps."""
    return "".join(map(_swing, doors))


def _swing(door: Door) -> str:
    hinge, latch = door.start, door.end
    leaf = Point(hinge.x + latch.y - hinge.y, hinge.y - latch.x + hinge.x)
    radius = number(length(hinge, latch))
    return f"{through((hinge, leaf))}A{radius},{radius} 0 0 1 {xy(latch)}"


def grid(layout: Layout) -> str:
    """Nothing, if its squares would be too small to tell apart."""
    side, width, height = layout.grid, layout.width, layout.height
    if not side or (width + height) / side > MOST_GRID_LINES:
        return ""
    down = (f"M{number(n * side)},0V{number(height)}" for n in range(1, int(width / side) + 1))
    across = (f"M0,{number(n * side)}H{number(width)}" for n in range(1, int(height / side) + 1))
    return "".join((*down, *across))


def length(start: Point, end: Point) -> float:
    return dist((start.x, start.y), (end.x, end.y))


def middle(mark: Wall | Door | Cover) -> Point:
    return Point((mark.start.x + mark.end.x) / 2, (mark.start.y + mark.end.y) / 2)
