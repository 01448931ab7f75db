"""A worker's full garbage collections, which happen between requests.

One stops every thread for a tenth of a second or more, and a thread that was writing would hold its lock meanwhile.
"""

import gc
import threading
from collections.abc import Callable
from typing import Any, TypeVar

DUE = 4
"""A full collection is due after this many of the middle generation."""
LONGEST_WAIT = 0.5
"""Seconds for which a collection waits for the requests in progress, so that a slow view cannot hold up the worker."""

Result = TypeVar("Result")


def postpone_automatic_collections() -> None:
    """Leaves Python to start a full collection itself only in a request that makes a great deal of garbage."""
    young, middle, _full = gc.get_threshold()
    gc.set_threshold(young, middle, 2 * DUE)


class Collector:
    def __init__(self) -> None:
        self._running = 0
        self._changed = threading.Condition()

    def run(self, work: Callable[..., Result], *arguments: Any) -> Result:
        """Does some work, after any collection that is due.

        No work begins meanwhile, so the threads soon stand idle together.
        """
        with self._changed:
            self._changed.wait_for(lambda: not (self._running and _is_due()), LONGEST_WAIT)
            if _is_due():
                gc.collect()
                self._changed.notify_all()
            self._running += 1
        try:
            return work(*arguments)
        finally:
            with self._changed:
                self._running -= 1
                self._changed.notify_all()


def _is_due() -> bool:
    return gc.get_count()[2] >= DUE
