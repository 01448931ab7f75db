"""A server's processes and their memory and time, as Linux reports them."""

import os
import re
from contextlib import suppress
from pathlib import Path


def family(process):
    """It and all that descend from it."""
    found = {process}
    for listing in Path(f"/proc/{process}/task").glob("*/children"):
        with suppress(OSError):  # That thread has just ended.
            found.update(*(family(int(child)) for child in listing.read_text().split()))
    return found


def megabytes(process):
    """Of its family, in millions of bytes: PSS, which counts a shared page once, and RSS, which counts it for each."""
    text = ""
    for one in family(process):
        with suppress(OSError):  # That process has just ended.
            text += Path(f"/proc/{one}/smaps_rollup").read_text()
    sizes = (re.findall(rf"^{name}:\s+(\d+)", text, re.MULTILINE) for name in ("Pss", "Rss"))
    return tuple(sum(map(int, kibibytes)) * 1024 / 1e6 for kibibytes in sizes)


def processor_seconds(process):
    """That the living members of its family have used."""
    ticks = 0
    for one in family(process):
        with suppress(OSError):  # That process has just ended.
            user, system = Path(f"/proc/{one}/stat").read_text().rpartition(")")[2].split()[11:13]
            ticks += int(user) + int(system)
    return ticks / os.sysconf("SC_CLK_TCK")
