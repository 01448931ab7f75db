"""The memory of a server with all its processes, in MB, as Linux counts it."""

import re
import threading
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

SECONDS_BETWEEN = 0.1


@dataclass
class Memory:
    """PSS divides a shared page among its processes, so it adds up to what they take. RSS counts it in each."""

    pss: int = 0
    rss: int = 0


def processes(site):
    lists = Path(f"/proc/{site.process.pid}/task").glob("*/children")
    return {site.process.pid, *(int(child) for one in lists for child in one.read_text().split())}


def memory(site):
    text = ""
    for process in processes(site):
        with suppress(OSError):
            text += Path(f"/proc/{process}/smaps_rollup").read_text()
    pss, rss = (sum(map(int, re.findall(rf"^{name}: +(\d+)", text, re.MULTILINE))) for name in ("Pss", "Rss"))
    return Memory(pss // 1024, rss // 1024)


@contextmanager
def watching(site):
    """Gives the most that was seen, which is final once the block ends."""
    peak, done = memory(site), threading.Event()

    def watch():
        while not done.wait(SECONDS_BETWEEN):
            now = memory(site)
            peak.pss, peak.rss = max(peak.pss, now.pss), max(peak.rss, now.rss)

    watcher = threading.Thread(target=watch)
    watcher.start()
    try:
        yield peak
    finally:
        done.set()
        watcher.join()
