"""Joining and subtracting areas. Clipper does the work, in whole millimetres, so it is exact and repeatable."""

from collections.abc import Iterable
from functools import lru_cache

import pyclipper

from rolnegro.maps.layout import Point, Polygon

Area = tuple[Polygon, ...]
"""Outlines that do not cross. That of a hole runs the other way round. Equal areas have equal outlines."""

Ring = list[tuple[int, int]]
"""An outline as Clipper takes it."""

MILLIMETRES = 1000


@lru_cache(maxsize=64)
def joined(areas: tuple[Area, ...]) -> Area:
    """All that is in any of the areas. It does not show where one ended and the next began."""
    return from_rings(combined(pyclipper.CT_UNION, [ring for area in areas for ring in _filled(area)], []))


def without(area: Area, taken: Area) -> Area:
    return from_rings(combined(pyclipper.CT_DIFFERENCE, _filled(area), _filled(taken)))


def shared(area: Area, other: Area) -> Area:
    return from_rings(combined(pyclipper.CT_INTERSECTION, _filled(area), _filled(other)))


def rectangle(corner: Point, opposite: Point) -> Area:
    return joined((((corner, Point(opposite.x, corner.y), opposite, Point(corner.x, opposite.y)),),))


def square_metres(outline: Polygon) -> float:
    """Negative for a hole."""
    return float(pyclipper.Area(to_ring(outline))) / MILLIMETRES**2


def combined(operation: int, subject: list[Ring], clip: list[Ring]) -> list[Ring]:
    subject, clip = ([ring for ring in rings if pyclipper.Area(ring)] for rings in (subject, clip))
    if not subject:
        return []
    clipper = pyclipper.Pyclipper()
    clipper.AddPaths(subject, pyclipper.PT_SUBJECT)
    if clip:
        clipper.AddPaths(clip, pyclipper.PT_CLIP)
    return list(clipper.Execute(operation, pyclipper.PFT_NONZERO, pyclipper.PFT_NONZERO))


def to_ring(points: Iterable[Point]) -> Ring:
    return [(round(point.x * MILLIMETRES), round(point.y * MILLIMETRES)) for point in points]


def from_rings(rings: Iterable[Ring]) -> Area:
    """Each outline starts at its least point, and they are sorted, so nothing tells how the area was made."""
    turned = sorted(ring[(first := ring.index(min(ring))) :] + ring[:first] for ring in rings if ring)
    return tuple(tuple(Point(x / MILLIMETRES, y / MILLIMETRES) for x, y in ring) for ring in turned)


def _filled(area: Area) -> list[Ring]:
    """The area's outlines as Clipper winds them, whichever way they were drawn."""
    return list(pyclipper.SimplifyPolygons([to_ring(outline) for outline in area], pyclipper.PFT_EVENODD))
