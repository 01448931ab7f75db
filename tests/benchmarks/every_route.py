"""Every page and action of the site, and every page of the demo."""

from statistics import median

from tests.benchmarks import report
from tests.benchmarks.report import at_most
from tests.benchmarks.sweeps import prepared, sweep
from tests.benchmarks.targets import MEDIAN_PAGE_FLOORS, POSTS_A_QUERY, WORST_PAGE_FLOORS
from tests.benchmarks.timing import HEADINGS, LARGER, USUAL, headline_postgresql

BY_BATCH = {"book", "printable_book", "export_campaign"}


def demo(bench):
    if timings := [timing for _, timing in sweep(bench, "demo", bench.samples)]:
        worst = _worst(bench, "The demo's slowest pages", timings, lambda one: one.floors, WORST_PAGE_FLOORS)
        middle = at_most(median(one.floors for one in timings), MEDIAN_PAGE_FLOORS, " ×")
        report.headline(f"The demo's {len(timings)} pages over the floor, median", middle)
        report.headline(f"The worst of them: {worst.title}", at_most(worst.floors, WORST_PAGE_FLOORS, " ×"))
        headline_postgresql("the demo's pages", timings)


def pages(bench):
    _report(bench, "pages", sweep(bench, "routes", bench.samples, lambda one: not one.is_action))


def actions(bench):
    timed = sweep(bench, "routes", bench.samples, lambda one: one.is_action)
    _report(bench, "actions", timed + sweep(bench, "tours", bench.samples))


def _report(bench, kind, timed):
    if not (timings := [timing for _, timing in timed]):
        return
    worst = _worst(bench, f"The slowest {kind}", timings, lambda one: one.floors)
    middle = report.figure(median(one.floors for one in timings))
    report.headline(
        f"All {len(timings)} {kind} over the floor", f"median {middle} ×, worst {worst.floors:.0f} ×"
    )
    if LARGER in bench.sites:
        _worst(bench, f"The {kind} that slow most on the larger site", timings, lambda one: one.growth or 0)
        _report_queries(bench, kind, timed)
    if any(timings[0].on_postgresql):
        title = f"The {kind} that slow most on PostgreSQL"
        _worst(bench, title, timings, lambda one: max(filter(None, one.on_postgresql)))
        headline_postgresql(f"all {kind}", timings)
    if not bench.only:
        _report_unreached(bench, kind, {request.route for request, _ in timed})


def _worst(bench, title, timings, badness, floors=None):
    ranked = sorted(timings, key=badness, reverse=True)
    report.table(title, ["Request", *HEADINGS], [one.row(floors) for one in ranked[: bench.rows]])
    return ranked[0]


def _report_queries(bench, kind, timed):
    posts = {name: one.facts["posts"] for name, one in prepared(bench, "routes").items()}
    batches = (posts[LARGER] - posts[USUAL]) // POSTS_A_QUERY
    growing = [
        (timing, batches if request.route in BY_BATCH else 0)
        for request, timing in timed
        if timing.more_queries > 0
    ]
    growing.sort(key=lambda pair: -pair[0].more_queries)
    rows = [[one.title, one.queries[USUAL], at_most(one.more_queries, allowed)] for one, allowed in growing]
    title = f"The {kind} whose queries grow, from {posts[USUAL]:,} posts to {posts[LARGER]:,}"
    report.table(title, ["Request", "Queries", "More on the larger site"], rows)
    missed = sum(one.more_queries > allowed for one, allowed in growing)
    report.headline(f"The {kind} whose queries grow other than by batch", at_most(missed, 0))


def _report_unreached(bench, kind, reached):
    unreached = sorted(prepared(bench, "routes")[USUAL].facts[kind] - reached)
    report.headline(f"The {kind} that were not reached", ", ".join(unreached) or "none")
