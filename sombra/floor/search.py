"""A* from corner to corner, which looks at no more of the floor than it must.

A wall's end joins the search only once a path through it could be the shortest, and a leg is checked for walls only
once it is the most promising.
"""

from collections.abc import Collection, Iterable, Iterator
from heapq import heappop, heappush
from math import hypot
from typing import NamedTuple

from sombra.floor.corners import CLEARANCE, EVERY_WAY, Corner, Wedge
from sombra.floor.plan import Floor
from sombra.floor.shapes import Line, Point, touch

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

    def ahead(self, places: Iterable[Corner]) -> list[Corner]:
        """Those to which a shortest path could go on from here."""
        (x, y, *_), (ax, ay, bx, by) = self.corner, self.onwards
        low, high = ax * y - ay * x - CLEARANCE, bx * y - by * x + CLEARANCE
        return [
            one for one in places if ax * one[1] - ay * one[0] >= low and bx * one[1] - by * one[0] <= high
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
        self.effort = EFFORT
        self._visits: list[Visit] = []
        self._unvisited: dict[Corner, float] = {Corner(goal.x, goal.y): 0} if goal else {}
        """The corners that have joined the search, with the straight distance from each to the goal."""
        self._legs: list[tuple[float, float, Corner, int, bool]] = []
        """A heap of the least that a whole path could be, the metres so far, where to, from which visit, and
        whether the leg has been checked."""
        self._last_wall: dict[Corner, Line] = {}

    def __iter__(self) -> Iterator[Visit]:
        ends = self._ends()
        yield self._visit(Visit(Corner(self.start.x, self.start.y), 0))
        while (self._legs or ends) and self.effort > 0:
            if ends and (not self._legs or ends[-1][0] <= self._legs[0][0]):
                # More at a time as the search grows, since each batch is offered to every visit so far.
                self._join([ends.pop() for _ in range(min(len(ends), 1 + len(self._visits)))])
                continue
            least, metres, corner, number, is_checked = heappop(self._legs)
            if corner not in self._unvisited:
                continue
            previous = self._visits[number]
            toll = 0 if is_checked else self.toll(previous.corner, corner.x, corner.y)
            if toll == 0:
                del self._unvisited[corner]
                onwards = corner.shadow(corner.x - previous.corner.x, corner.y - previous.corner.y)
                yield self._visit(Visit(corner, metres, previous, onwards))
            elif toll is not None and least + toll <= self.limit:
                heappush(self._legs, (least + toll, metres + toll, corner, number, True))

    def toll(self, corner: Corner, x: float, y: float) -> int | None:
        """The metres that doors add to a straight leg, or None if a wall is in its way."""
        leg, walls = (corner.x, corner.y, x, y), self.floor.wall_index
        self.effort -= 3
        # The wall that stopped the last leg from here often stops the next.
        if (wall := self._last_wall.get(corner)) and touch(leg, wall, walls.margin):
            return None
        self.effort -= _LOOK
        if (number := next(walls.touching(leg), None)) is None:
            return DOOR * len(doors_on(self.floor, leg))
        self._last_wall[corner] = walls.lines[number]
        return None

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
        self.effort -= _LOOK * len(ends)
        found = (corner for _, x, y in ends for corner in self.floor.corners_at(x, y))
        corners = [one for one in found if self.floor.holds(Point(one.x, one.y))]
        self._unvisited.update((corner, self._left(corner.x, corner.y)) for corner in corners)
        for number in range(len(self._visits)):
            self._offer(number, corners)

    def _visit(self, visit: Visit) -> Visit:
        self._visits.append(visit)
        self._offer(len(self._visits) - 1, self._unvisited)
        return visit

    def _offer(self, number: int, corners: Collection[Corner]) -> None:
        visit = self._visits[number]
        ahead = visit.ahead(corners)
        self.effort -= len(corners) // 4 + 2 * len(ahead)
        for corner in ahead:
            dx, dy = corner.x - visit.corner.x, corner.y - visit.corner.y
            metres = visit.metres + hypot(dx, dy)
            least = metres + self._unvisited[corner]
            if least <= self.limit and corner.is_grazed(dx, dy):
                heappush(self._legs, (least, metres, corner, number, False))
