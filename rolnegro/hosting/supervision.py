"""Keeps one of our own functions running beside the server, in a process that is replaced if it dies.

A forked process shares most of its memory with the server. But a fork while a thread is writing can leave SQLite locked
for good, so the forking is left to a keeper, which is made before the server has any thread and never starts one.
"""

import logging
import multiprocessing
import os
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from multiprocessing.connection import wait

import django
from django.apps import apps
from django.utils.module_loading import import_string

PAUSE = 3
"""Seconds before a process that died is replaced."""

logger = logging.getLogger(__name__)
if sys.platform == "linux":
    Process = multiprocessing.get_context("fork").Process
else:
    Process = multiprocessing.get_context("spawn").Process


@contextmanager
def supervised(function: str) -> Iterator[None]:
    """It goes by its dotted path, because a spawned process cannot import it until Django is set up."""
    keeper = Process(target=_keep_running, args=(function,))
    keeper.start()
    try:
        yield
    finally:
        keeper.kill()
        keeper.join(timeout=5)  # With a timeout, this also waits for what the keeper forked.


def _keep_running(function: str) -> None:
    if sys.platform != "win32":
        os.setsid()  # So that Ctrl+C reaches the server alone.
    server = _parent_sentinel()
    while True:
        process = Process(target=_run, args=(function,))
        process.start()
        if server in wait([server, process.sentinel]):
            process.kill()
            return
        process.join()
        logger.error("%s stopped with status %s. Starting it again.", function, process.exitcode)
        time.sleep(PAUSE)


def _run(function: str) -> None:
    threading.Thread(target=_end_with_parent, daemon=True).start()
    if not apps.ready:
        django.setup()
    import_string(function)()


def _end_with_parent() -> None:
    wait([_parent_sentinel()])
    os._exit(0)


def _parent_sentinel() -> int:
    """It becomes ready when the parent has ended, even if it was killed."""
    parent = multiprocessing.parent_process()
    assert parent
    return parent.sentinel
