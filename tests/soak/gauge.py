"""The memory of a server with all its processes, in MB, as Linux counts it."""

import threading
from contextlib import contextmanager
from dataclasses import dataclass
from math import ceil

from tests.processes import megabytes

SECONDS_BETWEEN = 0.1


@dataclass
class Peak:
    megabytes: int


def memory(site):
    pss, _rss = megabytes(site.process.pid)
    return ceil(pss)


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
