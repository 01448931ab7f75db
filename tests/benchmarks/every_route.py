"""Every page and action of the site, and every page of the demo."""

from statistics import median

from tests.benchmarks import report
from tests.benchmarks.report import at_most, figure
from tests.benchmarks.sweeps import prepared, sweep
from tests.benchmarks.targets import MEDIAN_PAGE_FLOORS, POSTS_A_QUERY, WORST_PAGE_FLOORS
from tests.benchmarks.timing import HEADINGS, LARGER, POSTGRESQL, USUAL, headline_postgresql

PREVIEW = "as a preview"
"""The words in the title of a form that is only drawn again."""
BY_BATCH = {"book", "printable_book", "export_campaign"}
RETIMED, ROUNDS = 10, 3
"""Each request first gets one sample. So many of the worst then get more, and again if others take their place."""


def demo(bench):
    if timed := sweep(bench, "demo"):
        worst = _worst(bench, "The demo's slowest pages", timed, lambda one: one.floors, WORST_PAGE_FLOORS)
        middle = at_most(median(one.timing.floors for one in timed), MEDIAN_PAGE_FLOORS, " ×")
        report.headline(f"The demo's {len(timed)} pages over the floor, median", middle)
        report.headline(f"The worst of them: {worst.title}", at_most(worst.floors, WORST_PAGE_FLOORS, " ×"))
        headline_postgresql("the demo's pages", [one.timing for one in timed])


def pages(bench):
    _report(bench, "pages", sweep(bench, "routes", lambda one: not one.is_action))


def actions(bench):
    _report(bench, "actions", sweep(bench, "routes", lambda one: one.is_action) + sweep(bench, "tours"))


def _report(bench, kind, timed):
    if not timed:
        return
    worst = _worst(bench, f"The slowest {kind}", timed, lambda one: one.floors)
    middle = figure(median(one.timing.floors for one in timed))
    result = f"median {middle} ×, worst {figure(worst.floors)} ×: {worst.title}"
    report.headline(f"All {len(timed)} {kind} over the floor", result)
    if LARGER in bench.sites:
        _worst(bench, f"The {kind} that slow most on the larger site", timed, lambda one: one.growth or 0)
        _report_queries(bench, kind, timed)
    if POSTGRESQL in bench.sites:
        title = f"The {kind} that slow most on PostgreSQL"
        _worst(bench, title, timed, lambda one: max(filter(None, one.on_postgresql)))
        headline_postgresql(f"all {kind}", [one.timing for one in timed])
    if not bench.only:
        reached = {one.request.route for one in timed if PREVIEW not in one.request.title}
        unreached = sorted(prepared(bench, "routes")[USUAL].facts[kind] - reached)
        report.headline(f"The {kind} that were not reached", ", ".join(unreached) or "none")


def _worst(bench, title, timed, badness, floors=None):
    def ranked():
        return sorted(timed, key=lambda one: badness(one.timing), reverse=True)

    for _ in range(ROUNDS):
        for one in ranked()[:RETIMED]:
            one.take(bench.samples)
    report.table(title, ["Request", *HEADINGS], [one.timing.row(floors) for one in ranked()[: bench.rows]])
    return ranked()[0].timing


def _report_queries(bench, kind, timed):
    posts = {name: one.facts["posts"] for name, one in prepared(bench, "routes").items()}
    batches, rows, missed = (posts[LARGER] - posts[USUAL]) // POSTS_A_QUERY, [], 0
    for one in sorted(timed, key=lambda one: -one.timing.more_queries):
        if (more := one.timing.more_queries) > 0:
            allowed = batches if one.request.route in BY_BATCH else 0
            rows.append([one.request.title, one.timing.queries[USUAL], at_most(more, allowed)])
            missed += more > allowed
    title = f"The {kind} whose queries grow, from {posts[USUAL]:,} posts to {posts[LARGER]:,}"
    report.table(title, ["Request", "Queries", "More on the larger site"], rows)
    report.headline(f"The {kind} whose queries grow other than by batch", at_most(missed, 0))
