"""`make soak`: runs each trial on each database, and prints a line for each. See docs/reference/soak.md."""

import argparse
import multiprocessing
import os
import signal
import sys
import time
import traceback
from importlib import import_module

import django

# Each is a module of this folder with a function `run(trial)`.
TRIALS = [
    "crowd",
    "kills",
    "outages",
    "limits",
    "backlogs",
    "stalls",
]
DATABASES = ["sqlite", "postgres"]
FAULTS_SHOWN = 10


def options():
    parser = argparse.ArgumentParser(prog="make soak ARGS=", description=__doc__)
    parser.add_argument("--trials", nargs="+", choices=TRIALS, default=TRIALS)
    parser.add_argument("--databases", nargs="+", choices=DATABASES, default=DATABASES)
    parser.add_argument("--seed", type=int, default=1, help="of what people choose; the dice are real")
    parser.add_argument("--players", type=int, default=200, help="in the crowd")
    parser.add_argument("--campaigns", type=int, default=30, help="that the crowd plays in")
    parser.add_argument("--seconds", type=int, default=60, help="that the crowd plays for")
    parser.add_argument("--kills", type=int, default=50, help="of the server, in mid-write")
    parser.add_argument("--backlog", type=int, default=15_000, help="posts to import, and later to erase")
    parser.add_argument("--port", type=int, default=0, help="the first of four to use (default: any free)")
    parser.add_argument("--keep", action="store_true", help="keep the data and the logs")
    return parser.parse_args()


def passes(name, database, chosen):
    from tests.soak.trial import Trial

    trial, began = Trial(database, chosen), time.monotonic()
    try:
        with trial:
            import_module(f"tests.soak.{name}").run(trial)
    except Exception:
        trial.faults.insert(0, traceback.format_exc())
    counts = ", ".join(f"{count} {what}" for what, count in sorted(trial.counts.items()))
    verdict = f"{len(trial.faults)} FAULTS" if trial.faults else "ok"
    lines = [f"{name} on {database}: {verdict} in {time.monotonic() - began:.0f} s: {counts}"]
    lines += [f"  - {fault}" for fault in trial.faults[:FAULTS_SHOWN]]
    lines += [f"  kept in {trial.folder}"] * chosen.keep
    sys.stdout.write("\n".join(lines) + "\n")
    sys.stdout.flush()
    return not trial.faults


def passes_apart(*arguments):
    """In a process of its own, because the site remembers SQL that it wrote for one database."""
    process = multiprocessing.get_context("fork").Process(target=lambda: sys.exit(not passes(*arguments)))
    process.start()
    try:
        process.join()
    except SystemExit:
        process.terminate()
        raise
    return process.exitcode == 0


def main():
    chosen = options()
    # Servers have process groups of their own, so only an orderly exit ends them.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))
    os.environ |= {"DJANGO_SETTINGS_MODULE": "tests.settings", "ROLNEGRO_TEST_DATABASE": "sqlite"}
    django.setup()
    results = [
        passes_apart(name, database, chosen) for name in chosen.trials for database in chosen.databases
    ]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
