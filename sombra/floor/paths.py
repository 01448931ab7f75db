"""Ways across a floor, round its walls and through its doors."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import ceil, hypot, inf

from sombra.floor.plan import Floor
from sombra.floor.search import DOOR, Search, Visit, doors_on
from sombra.floor.shapes import HALF_WALL, Line, Point, joining, touch

_NEARBY = 20
_SLACK = 1e-6
"""Rounding must not leave someone a hair short of a place that is exactly a move away."""


@dataclass(frozen=True)
class Path:
    """Straight legs between `points`. `doors` are the keys of those that it opens, and `length` counts their cost."""

    points: tuple[Point, ...]
    length: float = 0
    doors: tuple[str, ...] = ()

    @property
    def end(self) -> Point:
        return self.points[-1]


def shortest(floor: Floor, start: Point, goal: Point, limit: float = inf) -> Path | None:
    """The shortest path, or None if there is none of up to `limit` metres. A limit makes it much quicker."""
    if start.distance(goal) > limit + 1 or not floor.holds(goal):
        return None
    path = nearest(floor, start, goal, limit)
    return path if path.end == floor.footing(goal) else None


def nearest(floor: Floor, start: Point, goal: Point, limit: float = inf) -> Path:
    """The shortest path, or if none is found, the one to the corner nearest to the goal."""
    start, goal, limit = floor.footing(start), floor.footing(goal), limit + _SLACK
    if floor.sees(start, goal):
        return walk(floor, (start, goal), limit)
    visits = []
    # Most ways are short, and a search with a limit never looks at the rest of the floor.
    for metres in (_NEARBY, inf) if limit == inf and start.distance(goal) < _NEARBY else (limit,):
        for visit in Search(floor, start, goal, metres):
            if visit.point == goal:
                return walk(floor, _way_to(visit))
            visits.append(visit)
    return walk(floor, _way_to(min(visits, key=lambda visit: visit.point.distance(goal))))


def walk(floor: Floor, points: Sequence[Point], metres: float = inf) -> Path:
    """How far someone gets who follows these points for so many metres.

    They stop short of a wall, which a path planned on less of the floor may meet, and of a door that they have too
    few metres left to open.
    """
    walked, spent = [floor.footing(points[0])], 0.0
    opened: list[str] = []
    for here, there in pairwise((walked[0], *points[1:])):
        leg, whole = joining(here, there), here.distance(there)
        walls = (floor.walls[number] for number in floor.wall_index.touching(leg))
        far = min((_short_of(wall, here, there) for wall in walls), default=whole)
        doors = (floor.closed_doors[number] for number in doors_on(floor, (here.x, here.y, there.x, there.y)))
        for before, key in sorted((_short_of(door.line, here, there), door.key) for door in doors):
            if key in opened:
                continue
            if before >= far or spent + before + DOOR > metres:
                far = min(far, before)
                break
            opened.append(key)
            spent += DOOR
        if spent + far > metres + _SLACK:
            far = metres - spent
        if far > 0:
            walked.append(there if far == whole else here.towards(there, far))
            spent += far
        if far < whole:
            break
    return Path(tuple(walked), spent, tuple(opened))


def reach(floor: Floor, start: Point, metres: float, step: float) -> set[Point]:
    """Which spots are within a move, of those at the middle of each square of a grid with sides of `step`."""
    start, metres = floor.footing(start), metres + _SLACK
    width, height = floor.size or (None, None)
    columns, rows = _middles(start.x, metres, step, width), _middles(start.y, metres, step, height)
    spots = {(x, y) for x in columns for y in rows if hypot(x - start.x, y - start.y) <= metres}
    left, search = set(spots), Search(floor, start, None, metres)
    for visit in search:
        left.difference_update(list(search.straight_on(visit, left)))
        if not left:
            break
    return {Point(x, y) for x, y in spots - left}


def _middles(centre: float, metres: float, step: float, side: float | None) -> list[float]:
    squares = range(int((centre - metres) // step), ceil((centre + metres) / step))
    middles = ((square + 0.5) * step for square in squares)
    return [one for one in middles if side is None or 0 <= one <= side]


def _way_to(visit: Visit) -> list[Point]:
    points = [visit.point]
    while visit.previous:
        visit = visit.previous
        points.append(visit.point)
    return points[::-1]


def _short_of(solid: Line, here: Point, there: Point) -> float:
    """How far one can go along a leg before something that it is known to meet, with a little room to spare."""
    clear, blocked = 0.0, here.distance(there)
    x, y, dx, dy = here.x, here.y, (there.x - here.x) / (blocked or 1), (there.y - here.y) / (blocked or 1)
    while blocked - clear > HALF_WALL:
        middle = (clear + blocked) / 2
        if touch((x, y, x + dx * middle, y + dy * middle), solid, HALF_WALL):
            blocked = middle
        else:
            clear = middle
    return max(0, clear - HALF_WALL)
