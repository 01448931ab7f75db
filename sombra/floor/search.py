"""A* from corner to corner, which looks at no more of the floor than it must.

A wall's end joins the search only once a path through it could be the shortest, and a leg is checked for walls only
once it is the most promising.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from heapq import heappop, heappush
from math import hypot
from typing import NamedTuple

from sombra.floor.corners import CLEARANCE, EVERY_WAY, Corner, Wedge
from sombra.floor.plan import Floor
from sombra.floor.shapes import Line, Place, Point, touch, unshaded

DOOR = 2
"""Opening a door takes this many metres of a move."""

EFFORT = 200_000
"""A search gives up after this many steps, so that no maze can hold up a page. A step is about half a microsecond."""
_LOOK = 20
"""The steps that it takes to look along a leg, or at a wall's end."""


class Visit(NamedTuple):
    """A place, and the shortest way to it."""

    corner: Corner
    metres: float
    previous: "Visit | None" = None
    onwards: Wedge = EVERY_WAY

    @property
    def point(self) -> Point:
        return Point(self.corner.x, self.corner.y)

    def ahead(self, places: Iterable[Place], metres: float) -> list[Place]:
        """Those to which a shortest path could go on from here, within so many more metres."""
        (x0, y0, *_), (ax, ay, bx, by) = self.corner, self.onwards
        low, high = ax * y0 - ay * x0 - CLEARANCE, bx * y0 - by * x0 + CLEARANCE
        return [
            (x, y)
            for x, y in places
            if ax * y - ay * x >= low and bx * y - by * x <= high and hypot(x - x0, y - y0) <= metres
        ]


def doors_on(floor: Floor, leg: Line) -> set[int]:
    """The closed doors that a leg must open. One that it starts in was opened on the way there."""
    if doors := set(floor.door_index.touching(leg)):
        doors.difference_update(floor.door_index.touching((leg[0], leg[1], leg[0], leg[1])))
    return doors


class Search:
    """Visits every corner within `limit` metres of walking, nearest first. With a goal, only those on the way to it."""

    def __init__(self, floor: Floor, start: Point, goal: Point | None, limit: float) -> None:
        self.floor, self.start, self.goal, self.limit = floor, start, goal, limit
        self._effort = EFFORT
        self._visits: list[Visit] = []
        self._unvisited: dict[Place, Corner] = {(goal.x, goal.y): Corner(goal.x, goal.y)} if goal else {}
        self._legs: list[tuple[float, float, Place, int, bool]] = []
        """A heap of the least that a whole path could be, the metres so far, where to, from which visit, and
        whether the leg has been checked."""
        self._walls: dict[Corner, list[Line]] = defaultdict(list)
        """The walls that have stopped a leg from each corner. They stop most of the rest."""

    def __iter__(self) -> Iterator[Visit]:
        ends = self._ends()
        yield self._visit(Visit(Corner(self.start.x, self.start.y), 0))
        while (self._legs or ends) and self._effort > 0:
            if ends and (not self._legs or ends[-1][0] <= self._legs[0][0]):
                # More at a time as the search grows, since each batch is offered to every visit so far.
                self._join([ends.pop() for _ in range(min(len(ends), 1 + len(self._visits)))])
                continue
            least, metres, place, number, is_checked = heappop(self._legs)
            if place not in self._unvisited:
                continue
            previous = self._visits[number]
            toll = 0 if is_checked else self._toll(previous.corner, place)
            if toll == 0:
                corner = self._unvisited.pop(place)
                onwards = corner.shadow(corner.x - previous.corner.x, corner.y - previous.corner.y)
                yield self._visit(Visit(corner, metres, previous, onwards))
            elif toll is not None and least + toll <= self.limit:
                heappush(self._legs, (least + toll, metres + toll, place, number, True))

    def straight_on(self, visit: Visit, places: Collection[Place]) -> Iterator[Place]:
        """Those of some places that one more leg reaches within the limit."""
        x0, y0, spare = visit.corner.x, visit.corner.y, self.limit - visit.metres
        left, walls, sifted = visit.ahead(places, spare), self._walls[visit.corner], 0
        self._effort -= len(places) // 8
        while left:
            if sifted < len(walls):
                left = unshaded(x0, y0, walls[sifted], left)
                sifted += 1
                continue
            x, y = left.pop()
            toll = self._toll(visit.corner, (x, y), tried=sifted)
            if toll is not None and toll + hypot(x - x0, y - y0) <= spare:
                yield x, y

    def _toll(self, corner: Corner, place: Place, tried: int = 0) -> int | None:
        """The metres that doors add to a straight leg, or None if a wall is in its way."""
        leg, index, walls = (corner.x, corner.y, *place), self.floor.wall_index, self._walls[corner]
        for wall in walls[tried:]:
            self._effort -= 1
            if touch(leg, wall, index.margin):
                return None
        self._effort -= _LOOK
        for number in index.touching(leg):
            walls.append(index.lines[number])
            return None
        return DOOR * len(doors_on(self.floor, leg)) if self.floor.closed_doors else 0

    def _ends(self) -> list[tuple[float, float, float]]:
        """The ends of walls, each after the least that a path round it could be, longest first."""
        x0, y0 = self.start.x, self.start.y
        goal, radius = (self.goal, self.limit / 2) if self.goal else (self.start, self.limit)
        walls = self.floor.wall_index.around((x0 + goal.x) / 2, (y0 + goal.y) / 2, radius + 4 * CLEARANCE)
        points = {wall[:2] for wall in walls} | {wall[2:] for wall in walls}
        ends = ((hypot(x - x0, y - y0) + self._left(x, y) - 4 * CLEARANCE, x, y) for x, y in points)
        return sorted((end for end in ends if end[0] <= self.limit), reverse=True)

    def _left(self, x: float, y: float) -> float:
        return hypot(self.goal.x - x, self.goal.y - y) if self.goal else 0

    def _join(self, ends: list[tuple[float, float, float]]) -> None:
        self._effort -= _LOOK * len(ends)
        found = (corner for _, x, y in ends for corner in self.floor.corners_at(x, y))
        corners = {(one.x, one.y): one for one in found if self.floor.holds(Point(one.x, one.y))}
        self._unvisited |= corners
        for number in range(len(self._visits)):
            self._offer(number, corners)

    def _visit(self, visit: Visit) -> Visit:
        self._visits.append(visit)
        self._offer(len(self._visits) - 1, self._unvisited)
        return visit

    def _offer(self, number: int, corners: dict[Place, Corner]) -> None:
        visit = self._visits[number]
        x0, y0 = visit.corner.x, visit.corner.y
        ahead = visit.ahead(corners, self.limit - visit.metres)
        self._effort -= len(corners) // 8 + 2 * len(ahead)
        for wall in self._walls[visit.corner] if ahead else ():
            ahead = unshaded(x0, y0, wall, ahead)
        for x, y in ahead:
            if corners[x, y].is_grazed(x - x0, y - y0):
                metres = visit.metres + hypot(x - x0, y - y0)
                if (least := metres + self._left(x, y)) <= self.limit:
                    heappush(self._legs, (least, metres, (x, y), number, False))
