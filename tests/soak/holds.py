"""The longest that a server has held a lock: SQLite's write lock, or on PostgreSQL any row's."""

import json
from math import ceil
from pathlib import Path

LONGEST = 0.25


def time_holds(site):
    """Call it before the site starts."""
    site.variables |= {
        "PYTHONPATH": str(Path(__file__).with_name("stopwatch")),
        "SOAK_HOLDS": str(site.log.with_name("holds.jsonl")),
    }


def check_holds(trial, site):
    holds = [json.loads(line) for line in Path(site.variables["SOAK_HOLDS"]).read_text().splitlines()]
    for what, column in (("the longest hold", 1), ("CPU in a hold at most", 2)):
        worst = max(holds, key=lambda hold, column=column: hold[column])
        trial.count(f"ms for {what} ({worst[0]})", ceil(worst[column] * 1000))
    for where, seconds, of_cpu in holds:
        trial.check(
            seconds < LONGEST, f"{where} held the lock for {seconds:.3f} s, with {of_cpu:.3f} s of CPU"
        )
