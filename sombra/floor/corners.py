"""The places where a shortest path can turn: just off the outer corners and loose ends of walls."""

from itertools import pairwise
from math import atan2, cos, hypot, pi, radians, sin, tau
from typing import NamedTuple

from sombra.floor.index import LineIndex
from sombra.floor.shapes import HALF_WALL, gap

CLEARANCE = 2 * HALF_WALL
"""How far from a wall's line a path turns."""

_JOINED = 0.01
"""Walls this near to a point meet there."""
_SHARP = radians(280)
"""With more open floor than this around a corner, a path rounds it in two turns."""

Wedge = tuple[float, float, float, float]
"""The x and y of one direction, and of another that is clockwise from it."""
EVERY_WAY: Wedge = (0, 0, 0, 0)


class Corner(NamedTuple):
    """A turning place, and the two directions in which the edge of the wall leaves it."""

    x: float
    y: float
    ax: float = 0
    ay: float = 0
    bx: float = 0
    by: float = 0

    def is_grazed(self, dx: float, dy: float) -> bool:
        """Whether a leg that ends here leaves the wall all on one side, as those of a shortest path do."""
        one, other = dx * self.ay - dy * self.ax, dx * self.by - dy * self.bx
        return one * other >= 0 or abs(one) <= CLEARANCE or abs(other) <= CLEARANCE

    def shadow(self, dx: float, dy: float) -> Wedge:
        """What the wall hid from someone who came by this leg. Anywhere else, they had a shorter way to."""
        if (length := hypot(dx, dy)) < 3 * CLEARANCE:
            return EVERY_WAY
        dx, dy, (_, _, ax, ay, bx, by) = dx / length, dy / length, self
        if dx * ax + dy * ay < dx * bx + dy * by:
            ax, ay, bx, by = bx, by, ax, ay
        turn = ax * by - ay * bx
        if (dx * ay - dy * ax) * turn < 0:
            dx, dy = ax, ay
        return (dx, dy, ax, ay) if turn > 0 else (ax, ay, dx, dy)


def corners_at(walls: LineIndex, x: float, y: float) -> list[Corner]:
    """The turning places at one end of a wall. An inner corner or a straight joint has none."""
    joined = [wall for wall in walls.around(x, y, _JOINED) if gap(x, y, wall) <= _JOINED]
    arms = [(wall[end] - x, wall[end + 1] - y) for wall in joined for end in (0, 2)]
    if angles := sorted(atan2(dy, dx) for dx, dy in arms if hypot(dx, dy) > _JOINED):
        openings = list(pairwise([*angles, angles[0] + tau]))
    else:
        openings = [(side * pi / 2, (side + 3) * pi / 2) for side in range(4)]  # A post, with four corners.
    return [one for first, last in openings if last - first > pi + 1e-6 for one in _round(x, y, first, last)]


def _round(x: float, y: float, first: float, last: float) -> list[Corner]:
    """The turns round a point that has open floor from one angle to another."""
    middle, diagonal = (first + last) / 2, hypot(CLEARANCE, CLEARANCE)
    turns = (
        [(middle, CLEARANCE / sin(middle - first), first, last)]
        if last - first < _SHARP
        else [
            (first + 3 * pi / 4, diagonal, first, middle + pi / 2),
            (last - 3 * pi / 4, diagonal, middle - pi / 2, last),
        ]
    )
    return [
        Corner(x + far * cos(angle), y + far * sin(angle), cos(one), sin(one), cos(other), sin(other))
        for angle, far, one, other in turns
    ]
