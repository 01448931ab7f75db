"""The folder in which a backup is put together or taken apart. It holds a copy of the database, so none may stay."""

import shutil
import signal
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from rolnegro.hosting import locks

PREFIX = "rolnegro-unfinished-"
ALL_PREFIXES = (PREFIX, ".rolnegro-draft-", ".rolnegro-automatic-")
"""The hidden ones are those that release 0.1.0 left behind."""


@contextmanager
def inside(folder: Path) -> Iterator[Path]:
    """Makes a scratch folder inside `folder`. It is not hidden, and is locked for as long as its process lives."""
    sweep(folder)
    with (
        TemporaryDirectory(prefix=PREFIX, dir=folder, ignore_cleanup_errors=True) as scratch,
        locks.held("draft", folder=Path(scratch), wait=True),
    ):
        yield Path(scratch)


def sweep(folder: Path) -> None:
    """Deletes the scratch folders of processes that were killed. Another user's are left."""
    for scratch in [path for prefix in ALL_PREFIXES for path in folder.glob(f"{prefix}*")]:
        with suppress(OSError):
            # One that holds nothing yet may be about to be locked.
            if not scratch.is_symlink() and any(path.suffix != ".lock" for path in scratch.iterdir()):
                with locks.held("draft", folder=scratch) as is_abandoned:
                    if is_abandoned:
                        shutil.rmtree(scratch)


@contextmanager
def deleted_on_termination() -> Iterator[None]:
    """Lets a command clean up on SIGTERM. Python's own answer is to end at once."""

    def leave(number: int, frame: object) -> None:
        raise SystemExit(128 + number)

    usual = signal.signal(signal.SIGTERM, leave)
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, usual)
