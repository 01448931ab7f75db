"""Keeps one of our own commands running beside the server.

It is a spawned process and no thread of the server's: a fork while a thread is writing can leave a worker with
SQLite locked for good.
"""

import logging
import signal
import subprocess
import sys
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

PROGRAM = [sys.executable, "-P", "-c", "from rolnegro.hosting.cli import main; main()"]
PAUSE = 3
"""Seconds before each start. The first lets the server fork its workers, and answer, before anything else."""

logger = logging.getLogger(__name__)


@contextmanager
def supervised(*arguments: str) -> Iterator[None]:
    stop = threading.Event()
    keeper = threading.Thread(target=_keep_running, args=([*PROGRAM, *arguments], stop), daemon=True)
    keeper.start()
    try:
        yield
    finally:
        stop.set()
        keeper.join()


def _keep_running(command: Sequence[str], stop: threading.Event) -> None:
    # Starting a process can make this thread take a signal meant for the main one, which would then sleep on.
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGTERM, signal.SIGINT, signal.SIGHUP})
    while not stop.wait(PAUSE):
        # In a session of its own, so that Ctrl+C reaches the server alone.
        with subprocess.Popen(command, stdin=subprocess.DEVNULL, start_new_session=True) as process:  # noqa: S603
            while process.poll() is None and not stop.wait(1):
                pass
            if stop.is_set():
                process.kill()  # Its every step is a transaction, so it can end anywhere.
            else:
                logger.error("The clock stopped with status %s. Starting it again.", process.returncode)
