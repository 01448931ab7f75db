"""Putting several people down at one point of a floor plan."""

from collections.abc import Sequence

from sombra.floor.shapes import Point
from sombra.gunfight.terrain import Terrain

_AROUND = sorted(((x, y) for x in range(-4, 5) for y in range(-4, 5)), key=lambda at: at[0] ** 2 + at[1] ** 2)
"""A metre apart, the nearest first."""
ELBOW_ROOM = 0.9


def spot_near(terrain: Terrain, point: Point, taken: Sequence[Point]) -> Point:
    """The nearest free spot on the point's own side of every wall, piece of cover and edge of the fog.

    With none, it is the point itself. Nobody in the clear makes room for someone under the fog.
    """
    floor = terrain.floor

    def is_alike(spot: Point) -> bool:
        return terrain.fog is None or terrain.fog.covers(spot, ()) == terrain.fog.covers(point, ())

    def is_free(spot: Point) -> bool:
        if any(spot.distance(other) < ELBOW_ROOM and is_alike(other) for other in taken):
            return False
        is_on_the_floor = floor.holds(spot) and floor.footing(spot) == spot
        return (
            is_on_the_floor
            and is_alike(spot)
            and floor.sees(point, spot)
            and not floor.barriers_between(point, spot)
        )

    return next(filter(is_free, (Point(point.x + x, point.y + y) for x, y in _AROUND)), point)
