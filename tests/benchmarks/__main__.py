"""Measures Rol Negro beside two Django forums and a bare view, and prints the results as Markdown."""

import argparse
import json
import shutil
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

from tests.benchmarks import first_visit, memory, report, throughput, timing
from tests.benchmarks.peers.peer import FORUMS, Peer
from tests.benchmarks.servers import Site
from tests.benchmarks.targets import CASES

PARTS = ("throughput", "visit", "times", "memory", "queries")
WORKS = list(dict.fromkeys(case.work for case in CASES))
STARTED = time.monotonic()


def options():
    parser = argparse.ArgumentParser(prog="make bench ARGS=", description=__doc__)
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--works", nargs="+", choices=WORKS, default=WORKS, help="those to time and count")
    parser.add_argument("--quick", action="store_true", help="few samples, and no larger site")
    parser.add_argument(
        "--keep", type=Path, metavar="FOLDER", help="build the sites once, and keep them here"
    )
    parser.add_argument("--port", type=int, default=8210, help="the first of five (default: %(default)s)")
    asked = parser.parse_args()
    if sys.platform != "linux":
        parser.error("The benchmark reads /proc, so it needs Linux.")
    if "throughput" in asked.parts and not shutil.which("wrk"):
        parser.error("The part `throughput` needs `wrk` on PATH. On Debian: apt install wrk")
    if "visit" in asked.parts and not first_visit.chromium():
        parser.error("The part `visit` needs `chromium` on PATH. On Debian: apt install chromium")
    return asked


def say(doing):
    print(f"[{time.monotonic() - STARTED:3.0f} s] {doing}", file=sys.stderr, flush=True)


def start(asked, folder, stack):
    sites = [Site(scale, folder / f"site-{scale}", asked.port + place) for place, scale in enumerate((1, 10))]
    sites = sites[: 1 if asked.quick else 2]
    is_timed = "times" in asked.parts
    has_rivals = "throughput" in asked.parts or (is_timed and timing.SHARED_WITH_FORUMS & set(asked.works))
    names = ["floor", *FORUMS] if has_rivals else ["floor"]
    peers = [Peer(name, folder / name, port) for port, name in enumerate(names, asked.port + 2)]
    for server in (*sites, *peers):
        stack.callback(server.stop)

    def raise_site(site):
        site.build(asked.keep)
        site.serve()

    say("Building and starting the sites")
    with ThreadPoolExecutor(2) as pool:
        work = [pool.submit(raise_site, site) for site in sites[::-1]] + [
            pool.submit(one.build) for one in peers
        ]
        for one in work:
            one.result()
    shape = sites[0].workers_and_threads()
    for peer in peers:
        peer.serve(*shape)
    report.machine(*shape)
    return sites, peers


def count_queries(sites, works):
    counts = [
        json.loads(site.run(sys.executable, "-m", "tests.benchmarks.counting", *works)) for site in sites
    ]
    rows = []
    for title, own in counts[0].items():
        larger = [f"{other[title]} (the same: {report.verdict(other[title] == own)})" for other in counts[1:]]
        rows.append([title, own, *(larger or [report.NONE])])
    report.table("Queries", ["Work", "Queries", "Larger site"], rows)


def main(asked):
    turns, samples = (1, 6) if asked.quick else (3, 45)
    with tempfile.TemporaryDirectory(prefix="rolnegro-bench-") as folder, ExitStack() as stack:
        sites, (floor, *forums) = start(asked, Path(folder), stack)
        if "throughput" in asked.parts:
            say("Requests a second")
            throughput.measure(sites[0], floor, forums, turns)
        if "visit" in asked.parts:
            say("A first visit")
            first_visit.measure(sites[0], turns)
        if "times" in asked.parts:
            say("Median times")
            timing.measure(
                [case for case in CASES if case.work in asked.works], sites, floor, forums, samples
            )
        # A page of memory shared with another server would count for less.
        for server in (floor, *forums, *sites[:-1]):
            server.stop()
        if "memory" in asked.parts:
            say("Memory")
            memory.measure(sites[-1])
        sites[-1].stop()
        if "queries" in asked.parts:
            say("Queries")
            count_queries(sites, asked.works)
    say("Done")


if __name__ == "__main__":
    main(options())
