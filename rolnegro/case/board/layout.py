"""Where the cards hang, and how the strings run between them.

Cards hang in staggered rows, like bricks, so none can cover another and most strings find a gap. A layout knows only
how many cards there are and which are tied: the same shape always gives the same picture.
"""

import math
from dataclasses import dataclass
from functools import lru_cache
from random import Random

Tie = tuple[int, int]
"""The numbers of two cards."""
Point = tuple[float, float]

CELL = 100
"""The width and the height of a card's place. The page stretches places, and the strings with them."""
# A card within its place, as `static/css/case/board/board.css` draws it.
_HALF_WIDTH, _TOP, _BOTTOM = 41, 14, 84

_SPARE_PLACES = 1.15
_TRIES_PER_CARD = 250
_SAGS = (6, -6, 20, -20, 36, -36, 55, -55, 75, -75)
"""How far the middle of a string may stray from a straight line, the best first."""
_ARCHES = (-13, -20, -25)
"""The same within a row, where a string that sagged would be behind both of its cards."""


@dataclass(frozen=True)
class Layout:
    columns: int
    rows: tuple[tuple[int | None, ...], ...]
    """The card in each place. Every second row has one place fewer."""
    strings: tuple[str, ...]
    """An SVG path for each tie, in their order."""

    @property
    def view_box(self) -> str:
        return f"0 0 {self.columns * CELL} {len(self.rows) * CELL}"


@lru_cache(maxsize=256)
def lay_out(cards: int, ties: tuple[Tie, ...], columns: int) -> Layout:
    """Hang the cards numbered from 0, with the tied ones close together and the first near the top."""
    places = _places(cards, columns)
    hung = _hang(cards, ties, places, middle=columns * CELL / 2)
    pins = [places[place] for place in hung]
    at = {pin: card for card, pin in enumerate(pins)}
    levels = sorted({y for _x, y in places if y <= max((y for _x, y in pins), default=0)})
    rows = tuple(tuple(at.get(place) for place in places if place[1] == level) for level in levels)
    size = (columns * CELL, len(rows) * CELL)
    return Layout(columns, rows, tuple(_string(pins[one], pins[other], pins, size) for one, other in ties))


def _places(cards: int, columns: int) -> list[Point]:
    """The pin of each place, in enough whole rows. Three rows let even a few cards gather in the middle."""
    places: list[Point] = []
    row = 0
    while len(places) < cards * _SPARE_PLACES or row < 3:
        inset = row % 2
        places += [((at + (1 + inset) / 2) * CELL, row * CELL + _TOP) for at in range(columns - inset)]
        row += 1
    return places


def _hang(cards: int, ties: tuple[Tie, ...], places: list[Point], middle: float) -> list[int]:
    """The place of each card, by simulated annealing: swap two places, and be ever less tolerant of a worse board."""
    tied: list[list[int]] = [[] for _ in places]  # Numbers beyond the cards stand for the empty places.
    for one, other in ties:
        tied[one].append(other)
        tied[other].append(one)
    length = [[_string_cost(one, other, places) for other in places] for one in places]
    remoteness = [(y + abs(x - middle) / 2) / CELL for x, y in places]
    weight = [1.5 if card == 0 else 0.4 if card < cards else 0 for card in range(len(places))]
    hung = sorted(range(len(places)), key=remoteness.__getitem__)

    def cost(card: int) -> float:
        to = length[hung[card]]
        return weight[card] * remoteness[hung[card]] + sum([to[hung[other]] for other in tied[card]])

    chance, tries = Random(0).random, cards * _TRIES_PER_CARD  # noqa: S311
    for tried in range(tries):
        one, other = int(chance() * cards), int(chance() * len(places))
        before = cost(one) + cost(other)
        hung[one], hung[other] = hung[other], hung[one]
        if cost(one) + cost(other) - before > 8 * chance() * (1 - tried / tries) ** 3:
            hung[one], hung[other] = hung[other], hung[one]
    return hung[:cards]


def _string_cost(one: Point, other: Point, places: list[Point]) -> float:
    """Long strings cost more, and so do those with a place halfway, where a card would seem to be tied too."""
    halfway = ((one[0] + other[0]) / 2, (one[1] + other[1]) / 2)
    return math.pow(math.dist(one, other) / CELL, 1.5) + (one != other and halfway in places)


def _string(start: Point, end: Point, pins: list[Point], size: Point) -> str:
    """A curve from pin to pin, which passes behind as little of the other cards as it can."""
    (x1, y1), (x2, y2) = start, end = sorted((start, end))
    length = math.dist(start, end)
    near = [
        (x, y)
        for x, y in pins
        if (x, y) not in (start, end) and min(y1, y2) - CELL <= y <= max(y1, y2) + CELL
    ]

    def control(sag: float) -> Point:
        return (x1 + x2) / 2 - 2 * sag * (y2 - y1) / length, (y1 + y2) / 2 + 2 * sag * (x2 - x1) / length

    def hidden(sag: float) -> int:
        points = _curve(start, control(sag), end)
        off_the_board = sum(not (0 < x < size[0] and -_TOP < y < size[1]) for x, y in points)
        return 9 * off_the_board + sum(
            abs(x - pin_x) < _HALF_WIDTH and -_TOP / 2 < y - pin_y < _BOTTOM - _TOP
            for x, y in points
            for pin_x, pin_y in near
        )

    sags = _ARCHES if y1 == y2 else _SAGS
    x, y = control(min(sags, key=lambda sag: hidden(sag) + abs(sag) / 30))
    return f"M{x1:.0f} {y1:.0f}Q{x:.0f} {y:.0f} {x2:.0f} {y2:.0f}"


def _curve(start: Point, control: Point, end: Point) -> list[Point]:
    """Points along a quadratic Bézier curve."""
    shares = [((1 - t) ** 2, 2 * t * (1 - t), t**2) for t in (step / 12 for step in range(1, 12))]
    return [
        (a * start[0] + b * control[0] + c * end[0], a * start[1] + b * control[1] + c * end[1])
        for a, b, c in shares
    ]
