"""Finds the few lines that are near a place, among a thousand.

A set of lines is an integer with a bit for each. Four sorted lists hold the edges of their bounding boxes, so the
lines that overlap a box are four bisections and three ANDs away. Building it takes little more than four sorts.
"""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate
from operator import or_

from sombra.floor.shapes import Line, touch

_FEW = 5
"""With no more lines than this in its box, a stretch is not worth halving."""
_SHORT = 1.0
"""Nor is one shorter than this, in metres."""


class LineIndex:
    """Lines, each of which fills whatever is within `margin` of it."""

    def __init__(self, lines: Sequence[Line], margin: float) -> None:
        self.lines, self.margin = lines, margin
        self._last_met: Line | None = None
        bits = [1 << number for number in range(len(lines))]
        xs = [(x1, x2) if x1 < x2 else (x2, x1) for x1, _, x2, _ in lines]
        ys = [(y1, y2) if y1 < y2 else (y2, y1) for _, y1, _, y2 in lines]
        self._left, self._top = (_ranked([low for low, _ in spans], bits) for spans in (xs, ys))
        self._right, self._bottom = (_ranked([-high for _, high in spans], bits) for spans in (xs, ys))

    def around(self, x: float, y: float, metres: float) -> list[Line]:
        """Every line within so many metres of a point, and perhaps some more, in their own order."""
        near = self._in_box(x, y, x, y, metres)
        return [self.lines[number] for number in _numbers(near)] if near else []

    def stops(self, line: Line) -> bool:
        """Whether this line touches any. The one that stopped the last is tried first, as it often stops the next."""
        if self._last_met and touch(line, self._last_met, self.margin):
            return True
        for number in self.touching(line):
            self._last_met = self.lines[number]
            return True
        return False

    def touching(self, line: Line) -> Iterator[int]:
        """The number of each line that this one touches. Stop at the first, and the rest cost nothing."""
        untried, stretches = -1, [line]
        while stretches:
            x1, y1, x2, y2 = stretches.pop()
            # Twice the margin, so that the rounding of a midpoint cannot hide a line.
            near = self._in_box(x1, y1, x2, y2, 2 * self.margin) & untried
            if near.bit_count() > _FEW and abs(x2 - x1) + abs(y2 - y1) > _SHORT:
                x, y = (x1 + x2) / 2, (y1 + y2) / 2
                stretches += (x, y, x2, y2), (x1, y1, x, y)
            elif near:
                untried ^= near
                for number in _numbers(near):
                    if touch(line, self.lines[number], self.margin):
                        yield number

    def _in_box(self, x1: float, y1: float, x2: float, y2: float, spare: float) -> int:
        if x2 < x1:
            x1, x2 = x2, x1
        if y2 < y1:
            y1, y2 = y2, y1
        left, top, right, bottom = self._left, self._top, self._right, self._bottom
        return (
            left[1][bisect_right(left[0], x2 + spare)]
            & top[1][bisect_right(top[0], y2 + spare)]
            & right[1][bisect_right(right[0], spare - x1)]
            & bottom[1][bisect_right(bottom[0], spare - y1)]
        )


def _ranked(edges: list[float], bits: list[int]) -> tuple[list[float], list[int]]:
    """The edges in order, and for each count from 0, the set of the lines with the lowest so many."""
    order = sorted(range(len(edges)), key=edges.__getitem__)
    return [edges[number] for number in order], [0, *accumulate(map(bits.__getitem__, order), or_)]


def _numbers(lines: int) -> Iterator[int]:
    while lines:
        lowest = lines & -lines
        yield lowest.bit_length() - 1
        lines ^= lowest
