"""Locks between the processes that share a data folder. The system frees them when their holder dies."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from django.conf import settings
from django.core.management import CommandError


@contextmanager
def held(
    name: str, *, folder: Path | None = None, shared: bool = False, wait: bool = False
) -> Iterator[bool]:
    """Takes a lock, and gives whether it was got. Its file is in `folder`, or else in the data folder."""
    with ((folder or settings.DATA_DIR) / f"{name}.lock").open("ab") as file:
        yield _take(file, shared=shared, wait=wait)


@contextmanager
def data_in_use() -> Iterator[None]:
    """Keeps a restore from starting, and refuses to go on during one."""
    with held("data", shared=True) as got:
        if not got:
            raise CommandError("A backup is being restored here. Start again when it has finished.")
        yield


def _take(file: IO[bytes], *, shared: bool, wait: bool) -> bool:
    # Windows has no flock. There, an open database cannot be moved, which stops a restore all the same.
    if sys.platform != "win32":
        import fcntl

        try:
            fcntl.flock(file, (fcntl.LOCK_SH if shared else fcntl.LOCK_EX) | (0 if wait else fcntl.LOCK_NB))
        except BlockingIOError:
            return False
    return True
