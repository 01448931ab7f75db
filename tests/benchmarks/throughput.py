"""Requests a second from eight connections at once, by wrk. Each server takes several short turns."""

import re
import subprocess
from collections import defaultdict
from pathlib import Path
from statistics import mean

from tests.benchmarks import report
from tests.benchmarks.prose import PER_PAGE, POSTS, SECRET_WORD, prose
from tests.benchmarks.report import figure
from tests.benchmarks.targets import TIMES_THE_FORUMS
from tests.benchmarks.visitors import WrongAnswer

CONNECTIONS, SECONDS, SECONDS_FOR_A_FORUM = 8, 2, 3
PAGES = {
    "last_page": ("Last page", "scene", (POSTS - PER_PAGE, POSTS - 1)),
    "first_page": ("First page", "first_page", (0, PER_PAGE - 1)),
}


def measure(bench):
    rows, site, peers = [], bench.usual, [bench.floor, *bench.forums]
    for page, (title, place, ends) in PAGES.items():
        found = defaultdict(list)
        # The first turn of the first page only warms every worker.
        for _ in range(bench.turns + (not rows)):
            found[site].append(_per_second(site.origin + site.works.places[place], site.works.player, ends))
            for peer in peers:
                seconds = SECONDS if peer is bench.floor else SECONDS_FOR_A_FORUM
                found[peer].append(_per_second(peer.origin + peer.pages[page], peer.reader, ends, seconds))
                getattr(peer, page)()  # It answers once the requests that wrk left behind are done.
        rate = {server: mean(own[-bench.turns :]) for server, own in found.items()}
        lead = rate[site] / max(rate[forum] for forum in bench.forums)
        judged = report.at_least(lead, TIMES_THE_FORUMS if page == "last_page" else None, " ×")
        rows.append([title, *map(figure, rate.values()), judged])
    report.table("Requests a second", ["Work", "Rol Negro", *(one.name for one in peers), "Our lead"], rows)


def _per_second(url, visitor, ends, seconds=SECONDS):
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
    output = subprocess.check_output(command, text=True)
    if "Wrong answers: 0\n" not in output or "Socket errors" in output:
        raise WrongAnswer(output)
    return (int(re.search(r"(\d+) requests in", output)[1]) + CONNECTIONS / 2) / seconds
