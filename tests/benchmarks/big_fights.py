"""Fights of 6 and of 60, what a round stores, and a gunfight among 1,000 walls."""

from itertools import pairwise

from tests.benchmarks import report
from tests.benchmarks.report import NONE, at_most, figure
from tests.benchmarks.sweeps import prepared, sweep
from tests.benchmarks.targets import BIG_FIGHT_FLOORS, ON_A_MAP, POSTGRESQL_OVER_SQLITE, ROUND_KB
from tests.benchmarks.timing import USUAL, headline_postgresql

FEW, MANY = 6, 60
HEADINGS = ["Over the floor", "PostgreSQL", "Queries"]


def fights(bench):
    timed = sweep(bench, "fights", samples=bench.samples)
    pairs = _pairs(timed)
    rows = [
        _row(few, many, MANY / FEW, None if request.is_action else BIG_FIGHT_FLOORS)
        for request, few, many in pairs
    ]
    report.table("Big fights", ["Request", f"{FEW} fighters, ms", f"{MANY}, ms", "Growth", *HEADINGS], rows)
    if pages := [
        (few, many) for request, few, many in pairs if not request.is_action and "GM" in request.title
    ]:
        growth, floors = max(_over(*pair) for pair in pages), max(many.floors for _, many in pages)
        report.headline(
            f"The GM's pages with {MANY} fighters over {FEW}, worst", at_most(growth, MANY / FEW, " ×")
        )
        report.headline("The same over the floor, worst", at_most(floors, BIG_FIGHT_FLOORS, " ×"))
    headline_postgresql("the fights' requests", [one.timing for one in timed])
    stored = prepared(bench, "fights")[USUAL].facts["bytes of a round"]
    report.headline(f"What a round of {MANY} stores", at_most(stored / 1000, ROUND_KB, " KB"))


def maps(bench):
    pairs = _pairs(sweep(bench, "maps", samples=bench.samples))
    rows = [_row(plain, mapped, ON_A_MAP, None) for _, plain, mapped in pairs]
    report.table(
        "A gunfight of 20 on a map", ["Request", "No map, ms", "On it, ms", "Growth", *HEADINGS], rows
    )
    if pairs:
        worst = max(_over(plain, mapped) for _, plain, mapped in pairs)
        report.headline(
            "A gunfight among 1,000 walls over one with no map, worst", at_most(worst, ON_A_MAP, " ×")
        )


def _pairs(timed):
    """These worlds make each request twice under one title: the lighter first, and the heavier just after."""
    pairs = [(light, heavy) for light, heavy in pairwise(timed) if light.request.title == heavy.request.title]
    return [(light.request, light.timing, heavy.timing) for light, heavy in pairs]


def _over(light, heavy):
    return heavy.ms[USUAL] / light.ms[USUAL]


def _row(light, heavy, growth, floors):
    on_postgresql = heavy.on_postgresql[0]
    return [
        heavy.title,
        figure(light.ms[USUAL]),
        figure(heavy.ms[USUAL]),
        at_most(_over(light, heavy), growth, " ×"),
        at_most(heavy.floors, floors, " ×"),
        at_most(on_postgresql, POSTGRESQL_OVER_SQLITE, " ×") if on_postgresql else NONE,
        f"{light.queries[USUAL]} → {heavy.queries[USUAL]}",
    ]
