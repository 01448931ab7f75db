"""Median times of one request at a time. All that are compared take turns, since a machine's speed drifts."""

from functools import partial
from statistics import median

from tests.benchmarks import report
from tests.benchmarks.report import NONE, at_most, figure

WARM_UP = 3
SHARED_WITH_FORUMS = {"last_page", "first_page", "reply"}


def medians(contenders, samples):
    """Whoever follows a slow request finds the processor's caches cold, so the order is reversed at each turn."""
    times = {name: [] for name in contenders}
    for turn in range(WARM_UP + samples):
        for name in list(contenders)[:: -1 if turn % 2 else 1]:
            times[name].append(contenders[name]().milliseconds)
    return {name: median(own[WARM_UP:]) for name, own in times.items()}


def measure(cases, sites, floor, forums, samples):
    results = {}
    for case in cases:
        contenders = {"floor": floor.last_page} | {site.scale: partial(case.do, site.works) for site in sites}
        results[case] = medians(contenders, samples)
        if case.work in SHARED_WITH_FORUMS and forums:
            rivals = {forum.name: getattr(forum, case.work) for forum in forums}
            results[case]["beside"] = medians({1: contenders[1]} | rivals, samples // 3)
    _beside_the_floor(results)
    if forums:
        _beside_the_forums(results, [forum.name for forum in forums])


def _beside_the_floor(results):
    rows = []
    for case, ms in results.items():
        larger = [figure(ms[10]), at_most(ms[10] / ms[1], case.growth, " ×")] if 10 in ms else [NONE] * 2
        floors = at_most(ms[1] / ms["floor"], case.floors, " ×")
        rows.append([case.title, figure(ms[1]), figure(ms["floor"]), floors, *larger])
    headings = ["Work", "ms", "Floor, ms", "Over the floor", "Larger site, ms", "Over its own time"]
    report.table("Median time", headings, rows)


def _beside_the_forums(results, names):
    rows = []
    for case, result in results.items():
        if ms := result.get("beside"):
            times = [figure(ms[name]) for name in (1, *names)]
            lead = min(ms[name] for name in names) / ms[1]
            judged = report.at_least(lead, 1 / case.forums, " ×") if case.forums else f"{figure(lead)} ×"
            rows.append([case.title, *times, judged])
    report.table("Median time beside the forums, in ms", ["Work", "Rol Negro", *names, "Our lead"], rows)
