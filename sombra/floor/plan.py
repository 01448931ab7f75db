"""A floor's walls, doors and cover, and what they hide."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field, replace
from functools import cache, cached_property, partial
from math import cos, sin, tau

from sombra.floor.corners import Corner, corners_at
from sombra.floor.index import LineIndex
from sombra.floor.shapes import HALF_WALL, Line, Point, crossing, gap, joining
from sombra.gear import Cover

_NUDGES = [(far * cos(tau * n / 16), far * sin(tau * n / 16)) for far in (0.1, 0.2, 0.4) for n in range(16)]


@dataclass(frozen=True)
class Door:
    key: str
    line: Line
    closed: bool = True


@dataclass(frozen=True)
class Barrier:
    """A counter, a car or a low wall. It stops neither sight nor steps, and shelters whoever is behind it."""

    line: Line
    cover: Cover


@dataclass(frozen=True)
class Floor:
    """Making one costs nothing: its indexes are built when they are first needed. Nobody walks outside its `size`."""

    walls: tuple[Line, ...] = ()
    doors: tuple[Door, ...] = ()
    barriers: tuple[Barrier, ...] = ()
    size: tuple[float, float] | None = None
    _footings: dict[tuple[float, float], Point] = field(
        default_factory=dict, init=False, repr=False, compare=False
    )

    @cached_property
    def closed_doors(self) -> list[Door]:
        return [door for door in self.doors if door.closed]

    @cached_property
    def wall_index(self) -> LineIndex:
        return LineIndex(self.walls, HALF_WALL)

    @cached_property
    def door_index(self) -> LineIndex:
        """The closed doors, numbered as in `closed_doors`."""
        return LineIndex([door.line for door in self.closed_doors], HALF_WALL)

    @cached_property
    def corners_at(self) -> Callable[[float, float], list[Corner]]:
        """The turning places at one end of a wall, which every search on this floor shares."""
        return cache(partial(corners_at, self.wall_index))

    @cached_property
    def barrier_index(self) -> LineIndex:
        return LineIndex([barrier.line for barrier in self.barriers], HALF_WALL)

    def opening(self, keys: Collection[str]) -> "Floor":
        """This floor with those doors open. The two share the index of their walls."""
        if not any(door.key in keys for door in self.closed_doors):
            return self
        doors = tuple(replace(door, closed=False) if door.key in keys else door for door in self.doors)
        opened = replace(self, doors=doors)
        vars(opened)["wall_index"] = self.wall_index
        return opened

    def holds(self, point: Point) -> bool:
        return self.size is None or (0 <= point.x <= self.size[0] and 0 <= point.y <= self.size[1])

    def sees(self, one: Point, other: Point) -> bool:
        """Whether neither a wall nor a closed door lies between two people. It is the same either way round."""
        line = joining(self.footing(one), self.footing(other))
        return not (self.wall_index.stops(line) or self.door_index.stops(line))

    def barriers_between(self, shooter: Point, target: Point) -> list[tuple[Barrier, Point]]:
        """Each barrier that the line of fire crosses, and where, starting from the target's end."""
        line = joining(shooter, target)
        near = (self.barriers[number] for number in sorted(self.barrier_index.touching(line)))
        crossed = [(barrier, place) for barrier in near if (place := crossing(line, barrier.line))]
        return sorted(crossed, key=lambda pair: target.distance(pair[1]))

    def footing(self, point: Point) -> Point:
        """Where someone put at a point stands: there, or if it is within a wall or a closed door, just beside it."""
        key = point.x, point.y
        if key not in self._footings:
            self._footings[key] = self._step_aside(point) if self._solids_at(point, HALF_WALL) else point
        return self._footings[key]

    def _step_aside(self, point: Point) -> Point:
        """The nearest clear spot on the same side. Someone right on a wall's line has no side yet."""
        sides = [line for line in self._solids_at(point, 0.5) if gap(point.x, point.y, line) > 1e-9]
        for dx, dy in _NUDGES:
            spot = Point(point.x + dx, point.y + dy)
            is_clear = self.holds(spot) and not self._solids_at(spot, HALF_WALL)
            if is_clear and not any(crossing(joining(point, spot), line) for line in sides):
                return spot
        return point

    def _solids_at(self, point: Point, metres: float) -> list[Line]:
        x, y = point.x, point.y
        near = self.wall_index.around(x, y, 2 * metres) + self.door_index.around(x, y, 2 * metres)
        return [line for line in near if gap(x, y, line) <= metres]
