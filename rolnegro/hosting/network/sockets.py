"""What granian has no setting for, and is asked of the system instead."""

import socket
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path

MOST_CONNECTIONS = 2048
"""The connections that each worker takes. Further ones wait for their turn.

It is twice the open pages that a worker is meant for: each keeps one, and a browser opens more as it loads a page.
"""


def allow_enough_files() -> None:
    """Raises the limit on open files.

    A transfer holds a socket and a file, and a service usually starts with 1,024 for both.
    """
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 4 * MOST_CONNECTIONS
        if 0 <= soft < wanted:  # A negative number stands for no limit.
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted if hard < 0 else min(wanted, hard), hard))


@cache
def drop_those_who_stop_reading(port: int, seconds: int) -> None:
    """Has Linux close a connection whose other end takes nothing for that long. New ones inherit the option."""
    if sys.platform == "linux":
        for descriptor in Path("/proc/self/fd").iterdir():
            with suppress(OSError):  # It is no socket, or it has just been closed.
                found = socket.socket(fileno=int(descriptor.name))
                try:
                    if found.family in {socket.AF_INET, socket.AF_INET6} and found.getsockname()[1] == port:
                        found.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, seconds * 1000)
                finally:
                    found.detach()
