"""What is fixed on a map. All is in metres from the top left corner, with x to the right and y down."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Point:
    x: float
    y: float


Polygon = tuple[Point, ...]


@dataclass(frozen=True, slots=True)
class Wall:
    start: Point
    end: Point


@dataclass(frozen=True, slots=True)
class Door:
    key: str
    start: Point
    end: Point
    is_open: bool = False


@dataclass(frozen=True, slots=True)
class Cover:
    """Something to hide behind. `kind` is the key of a `CoverKind`, which a rule system supplies."""

    key: str
    start: Point
    end: Point
    name: str
    kind: str = ""


@dataclass(frozen=True, slots=True)
class Place:
    """A point with a name, by which a map is read and played without looking at it."""

    key: str
    name: str
    at: Point


@dataclass(frozen=True, slots=True)
class Layout:
    """`grid` is the side of a square, if there is a grid. With no `picture`, which is a key, the sheet is blank."""

    width: float
    height: float
    grid: float | None = None
    picture: str = ""
    walls: tuple[Wall, ...] = ()
    doors: tuple[Door, ...] = ()
    cover: tuple[Cover, ...] = ()
    places: tuple[Place, ...] = ()

    def has(self, point: Point) -> bool:
        return 0 <= point.x <= self.width and 0 <= point.y <= self.height
