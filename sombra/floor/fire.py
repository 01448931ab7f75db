"""How things lie as a shooter sees them. Walls are for `Floor.sees` to judge."""

from collections.abc import Sequence
from math import atan2, remainder, tau

from sombra.floor.shapes import Point, gap, joining

BODY = 0.4
"""Someone within this many metres of a line of fire is in it."""


def is_in_the_way(shooter: Point, target: Point, other: Point) -> bool:
    """Whether someone stands in the line of fire, and between its ends rather than beside one."""
    whole = shooter.distance(target)
    is_between = all(BODY < end.distance(other) < whole for end in (shooter, target))
    return is_between and gap(other.x, other.y, joining(shooter, target)) <= BODY


def is_in_zone(centre: Point, radius: float, point: Point) -> bool:
    return centre.distance(point) <= radius


def bearing(shooter: Point, ahead: Point, point: Point) -> float:
    """How far a shooter who faces one point must turn to face another: up to π radians, clockwise if positive."""
    facing, wanted = (atan2(one.y - shooter.y, one.x - shooter.x) for one in (ahead, point))
    return remainder(wanted - facing, tau)


def is_in_arc(shooter: Point, first: Point, last: Point, point: Point) -> bool:
    """Whether a gun that swings the short way from one target to another passes over a point, however far."""
    swing, turn = bearing(shooter, first, last), bearing(shooter, first, point)
    if min(0, swing) <= turn <= max(0, swing):
        return point != shooter
    far = shooter.distance(point) + 2 * BODY
    return any(is_in_the_way(shooter, shooter.towards(edge, far), point) for edge in (first, last))


def sideways(shooter: Point, path: Sequence[Point]) -> float:
    """How many metres a path strays from the line of fire on which it starts."""
    start = path[0]
    dx, dy, far = start.x - shooter.x, start.y - shooter.y, shooter.distance(start)
    return max(abs(dx * (one.y - start.y) - dy * (one.x - start.x)) for one in path) / far if far else 0
