import os
import signal
import sys
import threading
import time
from collections.abc import Callable
from typing import Any

from django.core.management import BaseCommand, CommandParser

from rolnegro.hosting import clock

# Each job has a thread, so that a slow mail server never makes a deadline late.
SECONDS_BETWEEN: dict[Callable[[], bool], int] = {
    clock.play: 30,
    clock.notify: 5,
    clock.work: 2,
    clock.back_up: 600,
}


class Command(BaseCommand):
    help = "Internal: the clock that `serve` starts, and that ends with it. To run one pass yourself, use `tick`."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--demo", action="store_true", help="use the demo's data")

    def handle(self, **options: Any) -> None:
        server = os.getppid()
        if sys.platform != "win32":
            signal.pthread_sigmask(signal.SIG_SETMASK, ())
        for job, seconds in SECONDS_BETWEEN.items():
            threading.Thread(target=_repeat, args=(job, seconds), daemon=True).start()
        # A server that is killed has no chance to stop its clock. Every step is a transaction, so it can end anywhere.
        while os.getppid() == server:
            time.sleep(1)


def _repeat(job: Callable[[], bool], seconds: int) -> None:
    while True:
        job()
        time.sleep(seconds)
