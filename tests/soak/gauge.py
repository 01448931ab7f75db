"""The memory of a server with all its processes, in MB, as Linux counts it."""

import re
import threading
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

SECONDS_BETWEEN = 0.1


@dataclass
class Peak:
    megabytes: int


def processes(site):
    return _family(site.process.pid)


def _family(process):
    found = {process}
    for listing in Path(f"/proc/{process}/task").glob("*/children"):
        with suppress(OSError):  # That thread has just ended.
            found.update(*(_family(int(child)) for child in listing.read_text().split()))
    return found


def memory(site):
    """As PSS, which divides a shared page among its processes."""
    text = ""
    for process in processes(site):
        with suppress(OSError):
            text += Path(f"/proc/{process}/smaps_rollup").read_text()
    return sum(map(int, re.findall(r"^Pss: +(\d+)", text, re.MULTILINE))) // 1024


@contextmanager
def watching(site):
    """Gives the most that was seen, which is final once the block ends."""
    peak, done = Peak(memory(site)), threading.Event()

    def watch():
        while not done.wait(SECONDS_BETWEEN):
            peak.megabytes = max(peak.megabytes, memory(site))

    watcher = threading.Thread(target=watch)
    watcher.start()
    try:
        yield peak
    finally:
        done.set()
        watcher.join()
