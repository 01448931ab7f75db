"""Waiting for what a browser, a thread or another process does in its own time."""

import threading
import time
from contextlib import contextmanager

from django.core.signals import request_finished, request_started

SECONDS = 60
"""Only a test that is failing waits this long, so it is generous enough for a very busy machine."""


def eventually(holds):
    """Whether the condition comes to hold."""
    deadline = time.monotonic() + SECONDS
    while not holds():
        if time.monotonic() > deadline:
            return False
        time.sleep(0.05)
    return True


@contextmanager
def until_requests_end():
    """Ends only when no other thread is still answering a request, as one may be for a page that has closed."""
    busy = set()

    def started(**_signal):
        busy.add(threading.current_thread())

    def finished(**_signal):
        busy.discard(threading.current_thread())

    request_started.connect(started)
    request_finished.connect(finished)
    try:
        yield
        assert eventually(lambda: busy <= {threading.current_thread()})
    finally:
        request_started.disconnect(started)
        request_finished.disconnect(finished)
