"""Granian, as the site runs it. It imports no model, so the benchmark serves its peers with it too."""

import multiprocessing
import sys

from django.conf import settings
from granian.constants import Interfaces
from granian.http import HTTP1Settings
from granian.log import LogLevels
from granian.server import Server

from rolnegro.hosting.listener import Listener
from rolnegro.hosting.network import sockets
from rolnegro.hosting.supervision import load_in_worker


def serve(listener: Listener) -> None:
    if sys.platform == "linux":
        # From Python 3.14 the default is another, under which each worker loads a copy of the site for itself.
        multiprocessing.set_start_method("fork", force=True)
    sockets.allow_enough_files()
    Server(
        "rolnegro.asgi.application",
        address=str(listener.address),
        port=listener.port,
        interface=Interfaces.ASGINL,
        websockets=False,
        workers=settings.WORKERS,
        backpressure=sockets.MOST_CONNECTIONS,
        # A stalled transfer keeps this buffer full, and the default is 400 KB.
        http1_settings=HTTP1Settings(max_buffer_size=64 * 1024),
        respawn_failed_workers=True,
        workers_kill_timeout=5,
        log_level=LogLevels.warning,
    ).serve(target_loader=load_in_worker)
