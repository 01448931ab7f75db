"""Points and straight lines, in metres: x to the right and y down."""

from dataclasses import dataclass
from math import hypot

Line = tuple[float, float, float, float]
"""The x and y of one end, and then of the other. A plain tuple, since a floor is made of a thousand."""
Place = tuple[float, float]
"""A bare x and y, for where there are too many to make a `Point` of each."""

HALF_WALL = 0.05
"""A wall or a closed door fills this many metres on each side of its line, and beyond its ends.

So nothing slips through a joint, even one that was drawn a little open, or along a wall.
"""


@dataclass(frozen=True, order=True, slots=True)
class Point:
    x: float
    y: float

    def distance(self, other: "Point") -> float:
        return hypot(other.x - self.x, other.y - self.y)

    def towards(self, other: "Point", metres: float) -> "Point":
        """The point so far along the straight line to another, or past it. Negative metres lead away."""
        share = metres / length if (length := self.distance(other)) else 0
        return Point(self.x + (other.x - self.x) * share, self.y + (other.y - self.y) * share)


def joining(one: Point, other: Point) -> Line:
    """The line between two points. It is the same either way round, so whatever is worked out from it is mutual."""
    if (other.x, other.y) < (one.x, one.y):
        one, other = other, one
    return one.x, one.y, other.x, other.y


def ends(line: Line) -> tuple[Point, Point]:
    return Point(line[0], line[1]), Point(line[2], line[3])


def gap(x: float, y: float, line: Line) -> float:
    """How far a point is from the nearest part of a line."""
    x1, y1, x2, y2 = line
    x, y, dx, dy = x - x1, y - y1, x2 - x1, y2 - y1
    along, whole = x * dx + y * dy, dx * dx + dy * dy
    if along <= 0:
        return hypot(x, y)
    share = along / whole if along < whole else 1
    return hypot(x - dx * share, y - dy * share)


def touch(line: Line, other: Line, margin: float) -> bool:
    """Whether two lines cross, or come within a margin of each other."""
    x1, y1, x2, y2 = line
    x3, y3, x4, y4 = other
    dx, dy = x2 - x1, y2 - y1
    first, second = dx * (y3 - y1) - dy * (x3 - x1), dx * (y4 - y1) - dy * (x4 - x1)
    near = margin * hypot(dx, dy)
    if (first > near and second > near) or (first < -near and second < -near):
        return False
    # They cross if the ends of `other` are on opposite sides, and the place between them is within `line`.
    if first * second < 0:
        share = first / (first - second)
        if 0 <= (x3 + (x4 - x3) * share - x1) * dx + (y3 + (y4 - y3) * share - y1) * dy <= dx * dx + dy * dy:
            return True
    return min(gap(x3, y3, line), gap(x4, y4, line), gap(x1, y1, other), gap(x2, y2, other)) <= margin


def crossing(line: Line, other: Line) -> Point | None:
    """Where two lines meet. Parallel lines never do."""
    x1, y1, x2, y2 = line
    x3, y3, x4, y4 = other
    dx, dy, ex, ey = x2 - x1, y2 - y1, x4 - x3, y4 - y3
    if not (slant := dx * ey - dy * ex):
        return None
    share, others = ((x3 - x1) * ey - (y3 - y1) * ex) / slant, ((x3 - x1) * dy - (y3 - y1) * dx) / slant
    # A hair's breadth of slack, so that rounding lets nothing between two lines that share an end.
    if -1e-9 <= share <= 1 + 1e-9 and -1e-9 <= others <= 1 + 1e-9:
        return Point(x1 + dx * share, y1 + dy * share)
    return None


def unshaded(x0: float, y0: float, line: Line, places: list[Place]) -> list[Place]:
    """The places that a line does not hide from a point. It sifts many far quicker than `touch` could."""
    x1, y1, x2, y2 = line
    ax, ay, bx, by = x1 - x0, y1 - y0, x2 - x0, y2 - y0
    if ax * by < ay * bx:
        ax, ay, bx, by = bx, by, ax, ay
    if (area := ax * by - ay * bx) < 1e-9:
        return places
    dx, dy = bx - ax, by - ay
    first, last, beyond = ax * y0 - ay * x0, bx * y0 - by * x0, dx * y0 - dy * x0 - area
    return [
        (x, y)
        for x, y in places
        if dx * y - dy * x > beyond or ax * y - ay * x < first or bx * y - by * x > last
    ]
