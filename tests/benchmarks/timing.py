"""Median times of one request at a time. All that are compared take turns, since a machine's speed drifts."""

from collections import deque
from dataclasses import dataclass
from statistics import median, median_high

from tests.benchmarks import report
from tests.benchmarks.report import NONE, at_most, figure
from tests.benchmarks.targets import POSTGRESQL_OVER_SQLITE

USUAL, LARGER, POSTGRESQL, LARGER_POSTGRESQL = "sqlite-1", "sqlite-10", "postgresql-1", "postgresql-10"
FLOOR = "floor"
ENOUGH_MILLISECONDS = 1000
"""A request whose samples have taken this long gets no more, unless it is one of the busiest."""
HEADINGS = ["ms", "Over the floor", "Larger site", "PostgreSQL", "PostgreSQL, larger", "Queries"]

_floor_times = deque(maxlen=21)


@dataclass(frozen=True)
class Timing:
    """The median milliseconds and queries of each server, by its name."""

    title: str
    ms: dict
    queries: dict

    def ratio(self, one, other):
        return self.ms[one] / self.ms[other] if {one, other} <= self.ms.keys() else None

    @property
    def floors(self):
        return self.ratio(USUAL, FLOOR)

    @property
    def growth(self):
        return self.ratio(LARGER, USUAL)

    @property
    def on_postgresql(self):
        """Its time over SQLite's, at each size."""
        return [self.ratio(POSTGRESQL, USUAL), self.ratio(LARGER_POSTGRESQL, LARGER)]

    @property
    def more_queries(self):
        return self.queries.get(LARGER, self.queries[USUAL]) - self.queries[USUAL]

    def row(self, floors=None, growth=None):
        """Its title, and a cell for each of `HEADINGS`."""
        ratios = [(self.floors, floors), (self.growth, growth)]
        ratios += [(one, POSTGRESQL_OVER_SQLITE) for one in self.on_postgresql]
        judged = [at_most(value, limit, " ×") if value else NONE for value, limit in ratios]
        queries = f"{self.queries[USUAL]}" + (f" → {self.queries[LARGER]}" if self.more_queries else "")
        return [self.title, figure(self.ms[USUAL]), *judged, queries]


def compare(title, contenders, samples, *, warm_up=1, enough=ENOUGH_MILLISECONDS):
    """Whoever follows a slow request finds the processor's caches cold, so the order is reversed at each turn."""
    answers = {name: [] for name in contenders}
    for turn in range(warm_up + samples):
        for name in list(contenders)[:: -1 if turn % 2 else 1]:
            answers[name].append(contenders[name]())
        if turn >= warm_up and sum(one.milliseconds for one in answers[USUAL][warm_up:]) > enough:
            break
    counted = {name: own[warm_up:] for name, own in answers.items()}
    ms = {name: median(one.milliseconds for one in own) for name, own in counted.items()}
    if FLOOR in counted:  # A few samples are too few for the figure that divides all others.
        _floor_times.extend(one.milliseconds for one in counted[FLOOR])
        ms[FLOOR] = median(_floor_times)
    return Timing(title, ms, {name: median_high(one.queries for one in own) for name, own in counted.items()})


def headline_postgresql(what, timings):
    """A single request's ratio rests on few samples, so the verdict is on their median."""
    if ratios := [ratio for one in timings for ratio in one.on_postgresql if ratio]:
        over = sum(ratio > POSTGRESQL_OVER_SQLITE for ratio in ratios)
        result = f"{at_most(median(ratios), POSTGRESQL_OVER_SQLITE, ' ×')}; {over} of {len(ratios)} are over"
        report.headline(f"PostgreSQL over SQLite, median of {what}", result)
