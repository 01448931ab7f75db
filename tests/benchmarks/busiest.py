"""The busiest pages and actions, with many samples and real commits, beside the floor and the forums."""

import math

from tests.benchmarks import report
from tests.benchmarks.peers.peer import SPIRIT_WAITING
from tests.benchmarks.report import NONE, at_least, at_most, figure
from tests.benchmarks.targets import CASES, TIMES_SPIRIT, TIMES_THE_FORUMS
from tests.benchmarks.timing import FLOOR, HEADINGS, USUAL, compare, headline_postgresql

PATIENTLY = {"warm_up": 3, "enough": math.inf}


def beside_the_floor(bench):
    timings = {}
    for case in (case for case in CASES if bench.wants(case.work)):
        contenders = {name: getattr(site.works, case.work) for name, site in bench.sites.items()}
        timing = compare(
            case.title, {FLOOR: bench.floor.last_page} | contenders, 5 * bench.samples, **PATIENTLY
        )
        timings[case] = timing
        if case.work == "last_page":
            report.headline(f"{case.title}, over the floor", at_most(timing.floors, case.floors, " ×"))
    rows = [[*one.row(case.floors, case.growth), figure(one.ms[FLOOR])] for case, one in timings.items()]
    report.table("The busiest pages and actions", ["Work", *HEADINGS, "Floor, ms"], rows)
    headline_postgresql("the busiest", timings.values())


def beside_the_forums(bench):
    def timed(work, title, peers):
        contenders = {peer.name: getattr(peer, work) for peer in peers}
        ours = {USUAL: getattr(bench.usual.works, work)}
        return compare(title, ours | contenders, 3 * bench.samples, **PATIENTLY)

    first, last = (
        timed("first_page", "First page", bench.forums),
        timed("last_page", "Last page", bench.forums),
    )
    reply = timed("reply", "Reply", [*bench.forums, bench.peers[SPIRIT_WAITING]])
    rows = [
        [one.title, *(figure(one.ms[name]) if name in one.ms else NONE for name in reply.ms)]
        for one in (first, last, reply)
    ]
    report.table("Beside the forums, in ms", ["Work", "Rol Negro", *list(reply.ms)[1:]], rows)
    lead = min(last.ratio(forum.name, USUAL) for forum in bench.forums)
    report.headline(
        "Last page, with a new post on it: our speed over the faster forum's",
        at_least(lead, TIMES_THE_FORUMS, " ×"),
    )
    for name, who, target in (SPIRIT_WAITING, "both", TIMES_SPIRIT), ("spirit", "only we", None):
        lead = at_least(reply.ratio(name, USUAL), target, " ×")
        report.headline(f"A reply: our speed over Spirit's, when {who} wait for the disk", lead)
