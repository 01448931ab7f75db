"""A room is what the walls and doors, open or closed, enclose around a point. The sheet's edge counts as a wall."""

import pyclipper

from rolnegro.maps.areas import MILLIMETRES, Area, Ring, combined, from_rings, rectangle, to_ring
from rolnegro.maps.layout import Door, Layout, Point, Wall

WIDEST_GAP = 0.4
"""Walls that were meant to meet may miss each other by up to this many metres."""
LARGEST_PILLAR = 2.5
"""In square metres. What stands free in a room, with no door and no larger than this, is cleared with the room."""

_HAIR = 4
"""Half a wall's thickness when it is taken as a line, in millimetres."""
_OVERLAP = 10
"""How far a room reaches past its walls, so that no seam of fog is left between two."""


def room_at(layout: Layout, point: Point) -> Area:
    """The room, or nothing if the point is on a wall.

    Thick walls close the gaps. The floor between them is grown back by as much, and then trimmed by thin ones.
    """
    marks: list[Wall | Door] = [*layout.walls, *layout.doors]
    lines = [to_ring((mark.start, mark.end)) for mark in marks]
    sheet = [to_ring(one) for one in rectangle(Point(0, 0), Point(layout.width, layout.height))]
    (at,), thick = to_ring([point]), round(WIDEST_GAP * MILLIMETRES / 2)
    floor = _part_at(at, sheet, _thickened(lines, thick))
    floor = combined(pyclipper.CT_INTERSECTION, _grown(floor, thick + _OVERLAP), sheet)
    floor = _part_at(at, floor, _thickened(lines, _HAIR))
    doors = [
        to_ring([Point((one.start.x + one.end.x) / 2, (one.start.y + one.end.y) / 2)]) for one in layout.doors
    ]
    floor = [ring for ring in floor if not _is_pillar(ring, [middle for (middle,) in doors])]
    rings = pyclipper.CleanPolygons(_grown(pyclipper.CleanPolygons(floor, _HAIR), _HAIR + _OVERLAP), _HAIR)
    return from_rings(combined(pyclipper.CT_UNION, [_in_centimetres(ring) for ring in rings], []))


def _part_at(at: tuple[int, int], floor: list[Ring], walls: list[Ring]) -> list[Ring]:
    """The piece of the floor, less the walls, that holds a point: its outline, and then those of its holes."""
    if not floor:
        return []
    clipper = pyclipper.Pyclipper()
    clipper.AddPaths(floor, pyclipper.PT_SUBJECT)
    if walls:
        clipper.AddPaths(walls, pyclipper.PT_CLIP)
    node = clipper.Execute2(pyclipper.CT_DIFFERENCE, pyclipper.PFT_NONZERO, pyclipper.PFT_NONZERO)
    while inner := next((one for one in node.Childs if pyclipper.PointInPolygon(at, one.Contour)), None):
        node = inner
    return [node.Contour, *(hole.Contour for hole in node.Childs)] if node.Contour and not node.IsHole else []


def _thickened(lines: list[Ring], by: int) -> list[Ring]:
    """With round ends, so that a wall that meets another from behind adds nothing to its face."""
    offset = pyclipper.PyclipperOffset(arc_tolerance=by / 20)
    offset.AddPaths(lines, pyclipper.JT_ROUND, pyclipper.ET_OPENROUND)
    return list(offset.Execute(by))


def _grown(rings: list[Ring], by: int) -> list[Ring]:
    offset = pyclipper.PyclipperOffset(miter_limit=3)
    offset.AddPaths(rings, pyclipper.JT_MITER, pyclipper.ET_CLOSEDPOLYGON)
    return list(offset.Execute(by))


def _is_pillar(ring: Ring, doors: list[tuple[int, int]]) -> bool:
    is_small_hole = -LARGEST_PILLAR < pyclipper.Area(ring) / MILLIMETRES**2 < 0
    return is_small_hole and not any(pyclipper.PointInPolygon(door, ring) for door in doors)


def _in_centimetres(ring: Ring) -> Ring:
    return [(round(x, -1), round(y, -1)) for x, y in ring]
