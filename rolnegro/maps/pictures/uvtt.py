"""Reading a Universal VTT file (.dd2vtt, .df2vtt or .uvtt): JSON with a picture, and its walls and doors in squares."""

import json
from binascii import a2b_base64
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import IO, Any

from rolnegro.maps.areas import rectangle
from rolnegro.maps.clipping import clipped, distance_to
from rolnegro.maps.layout import Door, Layout, Point, Wall

_FARTHEST = 100_000
"""In squares. No coordinate of a real map comes near it."""
_STRAY = {"line_of_sight": 0.03, "objects_line_of_sight": 0.1}
"""How far, in squares, a wall may stray from the file's line. A cave or a bush comes as hundreds of tiny steps."""


class Unreadable(Exception):
    """This part of the file is missing or wrong. With no part, the file is not whole JSON."""

    def __init__(self, part: str = "") -> None:
        self.part = part


@dataclass(frozen=True)
class Imported:
    """The doors have no keys yet. `picture` is an image's file, or empty if the map came without one."""

    layout: Layout
    picture: bytes


def read(file: IO[bytes], square: float) -> Imported:
    """The map in metres, given the side of a square, which the format does not record."""
    try:
        data = json.loads(file.read())
    except (ValueError, RecursionError):
        raise Unreadable from None
    with _part("resolution"):
        origin = _point(data["resolution"].get("map_origin", {"x": 0, "y": 0}))
        size = _point(data["resolution"]["map_size"])
        if min(size.x, size.y) <= 0:
            raise ValueError

    def in_metres(point: Point) -> Point:
        return Point(round((point.x - origin.x) * square, 2), round((point.y - origin.y) * square, 2))

    walls, doors = [], []
    for name, stray in _STRAY.items():
        with _part(name):
            for line in data.get(name) or ():
                corners = map(in_metres, _straightened([*map(_point, line)], stray))
                walls += [Wall(start, end) for start, end in pairwise(corners) if start != end]
    with _part("portals"):
        for portal in data.get("portals") or ():
            start, end = (in_metres(_point(one)) for one in portal["bounds"])
            if not isinstance(is_closed := portal.get("closed", True), bool):
                raise TypeError
            doors += [Door("", start, end, is_open=not is_closed)] if start != end else []
    with _part("image"):
        picture = a2b_base64((data.pop("image", None) or "").rpartition(",")[2])  # It may be a data URL.
    width, height = round(size.x * square, 2), round(size.y * square, 2)
    layout = Layout(width, height, grid=square, walls=tuple(walls), doors=tuple(doors))
    return Imported(_cropped(layout), picture)


@contextmanager
def _part(name: str) -> Iterator[None]:
    try:
        yield
    except (AttributeError, KeyError, OverflowError, TypeError, ValueError):
        raise Unreadable(name) from None


def _point(given: Any) -> Point:
    point = Point(float(given["x"]), float(given["y"]))
    if not (abs(point.x) < _FARTHEST and abs(point.y) < _FARTHEST):
        raise ValueError
    return point


def _straightened(line: list[Point], stray: float) -> list[Point]:
    """A line with as few corners as keep it within `stray` of itself, by Ramer, Douglas and Peucker's method."""
    kept, stretches = {0, len(line) - 1}, [(0, len(line) - 1)]
    while stretches:
        first, last = stretches.pop()
        if last - first > 1:
            chord = (line[first].x, line[first].y, line[last].x, line[last].y)
            away, farthest = max(
                (distance_to(line[n].x, line[n].y, chord), n) for n in range(first + 1, last)
            )
            if away > stray:
                kept.add(farthest)
                stretches += [(first, farthest), (farthest, last)]
    return [point for n, point in enumerate(line) if n in kept]


def _cropped(layout: Layout) -> Layout:
    """A file that was exported from a part of a larger map has all of that map's walls."""
    inside = clipped(layout, rectangle(Point(0, 0), Point(layout.width, layout.height)))

    def moved_in(point: Point) -> Point:
        return Point(min(max(point.x, 0), layout.width), min(max(point.y, 0), layout.height))

    walls = tuple(Wall(moved_in(one.start), moved_in(one.end)) for one in inside.walls)
    doors = tuple(replace(one, start=moved_in(one.start), end=moved_in(one.end)) for one in inside.doors)
    return replace(layout, walls=walls, doors=doors)
