"""The results, as Markdown. A verdict is reached on the figure as measured, not as rounded."""

import os
import platform
import re
import sqlite3
import sys
import time
from importlib.metadata import version
from pathlib import Path

NONE = "–"
STARTED = time.monotonic()
HEADLINES = []


def say(doing):
    print(f"[{time.monotonic() - STARTED:3.0f} s] {doing}", file=sys.stderr, flush=True)


def headline(measure, result):
    """A figure for the table that ends the report."""
    HEADLINES.append([measure, result])


def at_most(value, limit, unit=""):
    return _judged(value, unit, limit is not None and f"≤ {limit:g}", limit is None or value <= limit)


def at_least(value, limit, unit=""):
    return _judged(value, unit, limit is not None and f"≥ {limit:g}", limit is None or value >= limit)


def verdict(is_met):
    return "met" if is_met else "**missed**"


def figure(value):
    return f"{value:.{0 if value >= 100 or isinstance(value, int) else 1 if value >= 10 else 2}f}"


def table(title, headings, rows):
    print(f"\n### {title}\n")
    for cells in (headings, ["---"] * len(headings), *rows):
        print("|", " | ".join(map(str, cells)), "|", flush=True)


def machine():
    models = re.findall(r"model name\s*: (.+)", Path("/proc/cpuinfo").read_text())
    memory = os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES") / 2**30
    print(
        f"{models[0] if models else platform.machine()}, {len(os.sched_getaffinity(0))} cores, {memory:.0f} GB,"
        f" Linux. Python {platform.python_version()}, Django {version('django')}, SQLite {sqlite3.sqlite_version},"
        f" granian {version('granian')}."
    )


def _judged(value, unit, target, is_met):
    return f"{figure(value)}{unit}" + (f" ({target}: {verdict(is_met)})" if target else "")
