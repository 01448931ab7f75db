"""A worker's threads share one core. While one of them is slow to finish a write, the others begin no new request.

On a busy worker the write would otherwise get a third of the time, and hold its lock three times as long.
"""

import time
from collections.abc import Iterator
from contextlib import contextmanager

SLOW = 0.02
"""Seconds after which a write gets way. An ordinary one has ended by then."""
TOO_SLOW = 0.3
"""Seconds after which it gets no more, so that one write cannot stall the worker."""

_began: dict[object, float] = {}


@contextmanager
def having_way() -> Iterator[None]:
    """For work under a lock. It leaves out the commit, which waits for the disk and needs no core."""
    write = object()
    _began[write] = time.monotonic()
    try:
        yield
    finally:
        del _began[write]


def give_way() -> None:
    """Waits for the slow writes that are under way now, and for none that begins later."""
    for write, began in _began.copy().items():
        while write in _began and SLOW < time.monotonic() - began < TOO_SLOW:
            time.sleep(0.005)
