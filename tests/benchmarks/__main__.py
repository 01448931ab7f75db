"""Measures Rol Negro beside two Django forums and a bare view, and prints the results as Markdown."""

import argparse
import os
import secrets
import shutil
import signal
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

from tests.benchmarks import (
    big_fights,
    busiest,
    decoders,
    every_route,
    first_visit,
    memory,
    open_pages,
    report,
    tap_to_see,
    throughput,
)
from tests.benchmarks.bench import Bench, Part
from tests.benchmarks.peers.peer import FORUMS, SPIRIT_WAITING
from tests.benchmarks.timing import FLOOR

# They run in this order. The first two need the long scene as it was built, and `memory` stops the others.
PARTS = {
    "throughput": Part(throughput.measure, peers=(FLOOR, *FORUMS), compares=False),
    "visit": Part(first_visit.measure, peers=(), compares=False),
    "forums": Part(busiest.beside_the_forums, peers=(*FORUMS, SPIRIT_WAITING), compares=False),
    "busiest": Part(busiest.beside_the_floor),
    "demo": Part(every_route.demo, ("demo",)),
    "pages": Part(every_route.pages, ("routes",)),
    "actions": Part(every_route.actions, ("routes", "tours")),
    "fights": Part(big_fights.fights, ("fights",)),
    "maps": Part(big_fights.maps, ("maps",)),
    "tap": Part(tap_to_see.measure, worlds=(), peers=(), compares=False),
    "open": Part(open_pages.measure, worlds=(), compares=False),
    "memory": Part(memory.measure, peers=(), compares=False, scale=10),
    "decoders": Part(decoders.measure, worlds=(), peers=(), compares=False),
}
ONLY_ON_REQUEST = {"decoders"}


def options():
    parser = argparse.ArgumentParser(prog="make bench ARGS=", description=__doc__)
    add = parser.add_argument
    add("--parts", nargs="+", choices=PARTS, default=PARTS.keys() - ONLY_ON_REQUEST)
    add("--only", nargs="+", metavar="NAME", help="time only these routes, or works of `busiest`")
    add(
        "--seed",
        type=int,
        default=secrets.randbelow(1_000_000),
        help="repeat the campaigns of an earlier run",
    )
    add("--samples", type=int, default=5, help="for the worst requests; the busiest get five times as many")
    add("--open", type=int, default=open_pages.PAGES, metavar="PAGES", help="to leave open, in that part")
    add("--rows", type=int, default=10, help="in each list of the worst")
    add("--no-postgresql", dest="postgresql", action="store_false")
    add("--no-larger", dest="larger", action="store_false", help="leave out the site of ten times the size")
    add("--quick", action="store_true", help="both of those, and one sample")
    add(
        "--remember",
        action="store_true",
        help="let the worker keep the odds and floor plans that it works out",
    )
    add(
        "--keep",
        type=Path,
        metavar="FOLDER",
        help="keep the built sites here, for runs with the same seed and parts",
    )
    add("--port", type=int, default=8210, help="the first of eleven (default: %(default)s)")
    asked = parser.parse_args()
    if asked.quick:
        asked.postgresql, asked.larger, asked.samples = False, False, 1
    if sys.platform != "linux":
        parser.error("The benchmark reads /proc, so it needs Linux.")
    if "throughput" in asked.parts and not shutil.which("wrk"):
        parser.error("The part `throughput` needs `wrk` on PATH. On Debian: apt install wrk")
    if {"visit", "tap"} & set(asked.parts) and not first_visit.chromium():
        parser.error("The parts `visit` and `tap` need `chromium` on PATH. On Debian: apt install chromium")
    return asked


def main(asked):
    signal.signal(signal.SIGTERM, lambda *_: sys.exit("Stopped."))  # So that the servers are stopped too.
    os.environ["BENCH_SEED"] = str(asked.seed)
    parts = {name: part for name, part in PARTS.items() if name in asked.parts}
    report.machine()
    print(f"To repeat these campaigns: --seed {asked.seed}", flush=True)
    with tempfile.TemporaryDirectory(prefix="rolnegro-bench-") as folder, ExitStack() as stack:
        bench = Bench(asked, Path(folder), stack)
        report.say("Building and starting the sites")
        bench.start(parts.values())
        for name, part in parts.items():
            report.say(f"Measuring {name}")
            part.measure(bench)
    report.table("Beside the targets", ["Measure", "Result"], report.HEADLINES)
    report.say("Done")
    if bench.faults:
        sys.exit("\n\n".join(["These were answered wrongly, and are in no figure.", *bench.faults]))


if __name__ == "__main__":
    main(options())
