"""The server's child processes: each ends with it, and the one that runs a function of ours is replaced if it dies.

A forked process shares most of its memory with the server. A fork while a thread is writing can leave SQLite locked for
good, so the server's main process must not use the database once it serves.
"""

import logging
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from multiprocessing.process import BaseProcess
from typing import Any

import django
from django.apps import apps
from django.utils.module_loading import import_string

from rolnegro.hosting.network.garbage import postpone_automatic_collections

PAUSE = 3
"""Seconds between looks at whether the process has died."""

logger = logging.getLogger(__name__)
if sys.platform == "linux":
    Process = multiprocessing.get_context("fork").Process
else:
    Process = multiprocessing.get_context("spawn").Process


@contextmanager
def supervised(function: str) -> Iterator[None]:
    """Keeps a function running in a child process while the block lasts.

    It goes by its dotted path, because a spawned process cannot import it until Django is set up.
    """
    process, stopping = _start(function), threading.Event()

    def keep_running() -> None:
        nonlocal process
        while not stopping.wait(PAUSE):
            if process.is_alive():
                continue
            logger.error("%s stopped with status %s. Starting it again.", function, process.exitcode)
            try:
                process = _start(function)
            except OSError as error:
                logger.error("Could not start %s: %s", function, error)

    # A thread, which nothing can kill without ending the server too.
    watcher = threading.Thread(target=keep_running, daemon=True)
    watcher.start()
    try:
        yield
    finally:
        stopping.set()
        watcher.join()
        process.kill()
        process.join()


def load_in_worker(application: str) -> Any:
    """Loads the application in a worker, and ties the worker to the server.

    If granian were killed, its workers would go on holding the port.
    """
    _end_with_parent()
    postpone_automatic_collections()
    return import_string(application)


def _end_with_parent() -> None:
    """Makes this child process exit as soon as its parent has ended, even if that was killed."""
    parent = multiprocessing.parent_process()
    assert parent

    def watch() -> None:
        # Windows never changes the parent's id. Elsewhere, a sibling forked later keeps the parent looking alive.
        while parent.is_alive() and os.getppid() == parent.pid:
            parent.join(timeout=0.5)
        os._exit(0)

    threading.Thread(target=watch, daemon=True).start()


def _start(function: str) -> BaseProcess:
    process = Process(target=_run, args=(function,))
    process.start()
    return process


def _run(function: str) -> None:
    _end_with_parent()
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the server, which then ends this.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)  # A fork inherits the server's handler.
    if not apps.ready:
        django.setup()
    import_string(function)()
