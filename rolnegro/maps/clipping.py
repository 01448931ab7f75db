"""Cutting a layout down to what lies in a cleared area. A mark ends where the fog begins."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise
from math import floor, hypot
from typing import TypeVar

from rolnegro.maps.areas import Area
from rolnegro.maps.layout import Cover, Door, Layout, Point, Wall

Mark = TypeVar("Mark", Door, Cover)
Edge = tuple[float, float, float, float]

ON_THE_EDGE = 0.02
"""A mark this close to the area's edge lies on it, and is seen, as the walls of a room are."""
SHORTEST_PIECE = 0.1
"""Less of a mark than this is left out: it is the tip of one that meets the edge from the other side."""
_ROUNDING = 0.001
_BANDS = 128


def is_cleared(point: Point, cleared: Area) -> bool:
    return _edges(cleared).hold(point.x, point.y, _ROUNDING)


def clipped(layout: Layout, cleared: Area) -> Layout:
    edges = _edges(cleared)
    return replace(
        layout,
        walls=_clipped_walls(layout.walls, cleared),
        doors=tuple(_longest_pieces(layout.doors, edges)),
        cover=tuple(_longest_pieces(layout.cover, edges)),
        places=tuple(place for place in layout.places if edges.hold(place.at.x, place.at.y, _ROUNDING)),
    )


@lru_cache(maxsize=64)
def _clipped_walls(walls: tuple[Wall, ...], cleared: Area) -> tuple[Wall, ...]:
    """Kept, since every poll of a player's open page needs them."""
    edges = _edges(cleared)
    return tuple(piece for wall in walls for piece in edges.pieces(wall.start, wall.end))


def _longest_pieces(marks: tuple[Mark, ...], edges: "_Edges") -> Iterator[Mark]:
    """A mark with a key stays one mark."""
    for mark in marks:
        if pieces := edges.pieces(mark.start, mark.end):
            piece = max(pieces, key=lambda one: hypot(one.end.x - one.start.x, one.end.y - one.start.y))
            yield replace(mark, start=piece.start, end=piece.end)


@lru_cache(maxsize=32)
def _edges(cleared: Area) -> "_Edges":
    """Kept, since a page asks about one area for each token and each line of fire."""
    return _Edges(cleared)


class _Edges:
    """An area's edges, filed in bands from top to bottom so that a mark is compared with few of them."""

    def __init__(self, area: Area) -> None:
        edges = [(a.x, a.y, b.x, b.y) for one in area for a, b in pairwise((*one, one[0]))]
        self._band = max([1.0, *(abs(edge[1]) for edge in edges)]) / _BANDS
        self._bands: defaultdict[int, list[Edge]] = defaultdict(list)
        for edge in edges:
            for band in self._bands_between(edge[1], edge[3]):
                self._bands[band].append(edge)

    def hold(self, x: float, y: float, within: float) -> bool:
        """Whether a point is inside, or `within` so much of an edge."""
        crossings = sum(
            (ay > y) != (by > y) and x < ax + (y - ay) * (bx - ax) / (by - ay)
            for ax, ay, bx, by in self._at(y)
        )
        return crossings % 2 == 1 or any(distance_to(x, y, edge) <= within for edge in self._at(y))

    def pieces(self, start: Point, end: Point) -> list[Wall]:
        """The parts of a segment that are in the area or on its edge."""
        dx, dy = end.x - start.x, end.y - start.y
        seen: list[list[float]] = []
        for begin, finish in pairwise(sorted({0.0, 1.0, *self._meetings(start, end)})):
            x, y = start.x + dx * (begin + finish) / 2, start.y + dy * (begin + finish) / 2
            if self.hold(x, y, ON_THE_EDGE):
                if seen and seen[-1][1] == begin:
                    seen[-1][1] = finish
                else:
                    seen.append([begin, finish])

        def at(along: float) -> Point:
            cut = Point(round(start.x + dx * along, 2), round(start.y + dy * along, 2))
            return {0.0: start, 1.0: end}.get(along, cut)

        if seen == [[0.0, 1.0]]:
            return [Wall(start, end)]
        return [Wall(at(a), at(b)) for a, b in seen if (b - a) * hypot(dx, dy) >= SHORTEST_PIECE]

    def _meetings(self, start: Point, end: Point) -> Iterator[float]:
        """How far along a segment, from 0 to 1, it crosses an edge or passes by a corner."""
        dx, dy = end.x - start.x, end.y - start.y
        left, right = min(start.x, end.x) - ON_THE_EDGE, max(start.x, end.x) + ON_THE_EDGE
        for ax, ay, bx, by in {
            edge for band in self._bands_between(start.y, end.y) for edge in self._bands.get(band, ())
        }:
            if (ax < left and bx < left) or (ax > right and bx > right):
                continue
            x, y = ax - start.x, ay - start.y
            if across := dx * (by - ay) - dy * (bx - ax):
                along = (x * (by - ay) - y * (bx - ax)) / across
                if 0 < along < 1 and 0 <= (x * dy - y * dx) / across <= 1:
                    yield along
            if abs(x * dy - y * dx) < ON_THE_EDGE * hypot(dx, dy):
                along = (x * dx + y * dy) / (dx * dx + dy * dy)
                if 0 < along < 1:
                    yield along

    def _at(self, y: float) -> list[Edge]:
        return self._bands.get(floor(y / self._band), [])

    def _bands_between(self, one: float, other: float) -> range:
        top, bottom = min(one, other) - ON_THE_EDGE, max(one, other) + ON_THE_EDGE
        return range(
            max(floor(top / self._band), -_BANDS - 2), min(floor(bottom / self._band), _BANDS + 2) + 1
        )


def distance_to(x: float, y: float, edge: Edge) -> float:
    ax, ay, bx, by = edge
    dx, dy = bx - ax, by - ay
    along = min(1, max(0, ((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy or 1)))
    return hypot(ax + dx * along - x, ay + dy * along - y)
