"""Requests a second from eight connections at once, by wrk. Each server takes several short turns."""

import re
import subprocess
import time
from collections import defaultdict
from pathlib import Path
from statistics import mean

from tests.benchmarks import report
from tests.benchmarks.prose import PER_PAGE, POSTS, SECRET_WORD, prose
from tests.benchmarks.report import figure
from tests.benchmarks.targets import TIMES_THE_FORUMS
from tests.benchmarks.visitors import WrongAnswer

CONNECTIONS, POSTS_A_SECOND = 8, 10
SECONDS, SECONDS_FOR_A_FORUM = 2, 4
PAGES = {
    "last_page": ("Last page", "scene", (POSTS - PER_PAGE, POSTS - 1)),
    "first_page": ("First page", "first_page", (0, PER_PAGE - 1)),
}
QUIET, BUSY = "nothing changed", f"with {POSTS_A_SECOND} posts a second in the campaign"


def measure(site, floor, forums, turns):
    rows, works = [], site.works
    for page, (title, place, ends) in PAGES.items():
        found = defaultdict(list)
        ours = (site.origin + works.places[place], works.player, ends)
        # The first turn of the first page only warms every worker.
        for _ in range(turns + (not rows)):
            found[QUIET].append(_per_second(*ours))
            found[BUSY].append(_per_second(*ours, meanwhile=works.post_elsewhere))
            for peer in (floor, *forums):
                url, seconds = (
                    peer.origin + peer.pages[page],
                    SECONDS if peer is floor else SECONDS_FOR_A_FORUM,
                )
                found[peer.name].append(_per_second(url, peer.reader, ends, seconds))
                getattr(peer, page)()  # It answers once the requests that wrk left behind are done.
        rate = {name: mean(own[-turns:]) for name, own in found.items()}
        for state in (QUIET, BUSY):
            lead = rate[state] / max(rate[forum.name] for forum in forums)
            judged = (
                report.at_least(lead, TIMES_THE_FORUMS, " ×") if page == "last_page" else f"{figure(lead)} ×"
            )
            others = [figure(rate[peer.name]) for peer in (floor, *forums)]
            rows.append([f"{title}, {state}", figure(rate[state]), *others, judged])
    names = [forum.name for forum in forums]
    report.table("Requests a second", ["Work", "Rol Negro", "Floor", *names, "Our lead"], rows)


def _per_second(url, visitor, ends, seconds=SECONDS, meanwhile=None):
    """The requests under way at the end count as half done. Leaving them out would wrong the slowest most."""
    command = [
        "wrk",
        "-t1",
        f"-c{CONNECTIONS}",
        f"-d{seconds}s",
        "--timeout=30s",
        "-s",
        Path(__file__).with_name("checked.lua"),
    ]
    command += [f"--header={name}: {value}" for name, value in visitor.headers.items()]
    command += [url, "--", SECRET_WORD, *(prose(number)[:200] for number in ends)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as wrk:
        due = time.monotonic()
        while meanwhile and wrk.poll() is None:
            meanwhile()
            due += 1 / POSTS_A_SECOND
            time.sleep(max(0, due - time.monotonic()))
        output = wrk.communicate()[0]
    if "Wrong answers: 0\n" not in output or "Socket errors" in output:
        raise WrongAnswer(output)
    return (int(re.search(r"(\d+) requests in", output)[1]) + CONNECTIONS / 2) / seconds
