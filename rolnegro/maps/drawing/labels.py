"""Where to write each name on a map, so that none is printed over another or over a token.

Lengths here are pixels of the map as a phone shows it whole. A name keeps its size when the map is enlarged, so one
that finds no room at first appears at the enlargement that makes room for it.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple
from unicodedata import east_asian_width

LINE = 13
ZOOMS = (1, 2, 4, 8)
GAP = 2


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    def meets(self, other: "Box") -> bool:
        return (
            self.left < other.right
            and other.left < self.right
            and self.top < other.bottom
            and other.top < self.bottom
        )


@dataclass(frozen=True)
class Named:
    """A thing that is drawn round a point, with the name that it wants beside it."""

    name: str
    x: float
    y: float
    radius: float
    aside: tuple[float, float] = (0, 0)
    """How far from its point it is drawn, at any enlargement."""

    def box(self, zoom: int, right: float, down: float, width: float, height: float) -> Box:
        x, y = self.x * zoom + self.aside[0] + right, self.y * zoom + self.aside[1] + down
        return Box(x - width / 2, y - height / 2, x + width / 2, y + height / 2)


@dataclass(frozen=True)
class Label:
    """The middle of a name, from its thing, and the least enlargement at which it is shown."""

    right: float
    down: float
    zoom: int


def width_of(name: str) -> float:
    """A generous guess, as the server has no font to measure."""
    return sum(_width_of_letter(letter) for letter in name)


def _width_of_letter(letter: str) -> float:
    if letter in "MWmw@%" or east_asian_width(letter) in "WF":
        return 12
    return 4.2 if letter in " .,'’ijlíItfr" else 8.8 if letter.isupper() else 7.2


def place_labels(things: tuple[Named, ...], sheet: Box) -> tuple[Label | None, ...]:
    """A label for each thing, the earlier ones choosing first. None for a name that never finds room."""
    labels: list[Label | None] = [None] * len(things)
    widths = [width_of(thing.name) for thing in things]
    for zoom in ZOOMS:
        if all(labels):
            break
        left, top, right, bottom = (edge * zoom for edge in sheet)
        taken = [thing.box(zoom, 0, 0, 2 * thing.radius, 2 * thing.radius) for thing in things]
        taken += [
            thing.box(zoom, label.right, label.down, width, LINE)
            for thing, label, width in zip(things, labels, widths, strict=True)
            if label
        ]
        for index, (thing, width) in enumerate(zip(things, widths, strict=True)):
            if labels[index]:
                continue
            for offset in _spots(thing.radius, width):
                box = thing.box(zoom, *offset, width, LINE)
                fits = left <= box.left and box.right <= right and top <= box.top and box.bottom <= bottom
                if fits and not any(map(box.meets, taken)):
                    labels[index] = Label(*offset, zoom)
                    taken.append(box)
                    break
    return tuple(labels)


def _spots(radius: float, width: float) -> Iterator[tuple[float, float]]:
    """Below, above, to each side, and then at the corners."""
    beside, under = radius + GAP + width / 2, radius + GAP + LINE / 2
    yield from ((0, under), (0, -under), (beside, 0), (-beside, 0))
    yield from ((side * (width / 2 - radius), down) for down in (under, -under) for side in (1, -1))
