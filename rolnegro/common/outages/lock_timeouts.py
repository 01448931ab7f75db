"""How long a write waits for a lock, and the writes that a page can do without."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from django.db import Error, connection, transaction

from rolnegro.common.outages.causes import Outage, outage_behind

# In seconds. Whatever waits keeps one of the server's few threads from its readers.
USUAL = 15
FOR_A_DRAFT = 3
IN_PASSING = 1


def lock_wait(vendor: str, seconds: float) -> str:
    setting = "PRAGMA busy_timeout" if vendor == "sqlite" else "SET lock_timeout"
    return f"{setting} = {round(seconds * 1000)}"


@contextmanager
def waiting_at_most(seconds: float) -> Iterator[None]:
    connection.ensure_connection()
    _wait(seconds)
    try:
        yield
    finally:
        with suppress(Error):  # The connection is lost, and the next one starts with the usual wait.
            _wait(USUAL)


def _wait(seconds: float) -> None:
    if connection.connection is not None:
        _set(lock_wait(connection.vendor, seconds))


def _set(setting: str) -> Any:
    with connection.wrap_database_errors:
        return connection.connection.execute(setting)


@contextmanager
def despite_outage(expected: Outage | None = None) -> Iterator[None]:
    """Ignore an outage in what follows a stored write, so that the write is not reported as lost."""
    try:
        yield
    except Exception as error:
        if not outage_behind(error, expected):
            raise


@contextmanager
def in_passing() -> Iterator[None]:
    """Wrap a write that a page makes as it is read. In an outage it is left for the next reading.

    It does not wait for the disk, so a power cut may undo it too, though never an ordinary write.
    """
    lightly = _lightly_on_sqlite if connection.vendor == "sqlite" else _lightly_on_postgresql
    # A crowded site can hold its lock for that long, which is nothing to alarm its operator with.
    with despite_outage(expected=Outage.BUSY), lightly():
        yield


@contextmanager
def _lightly_on_sqlite() -> Iterator[None]:
    with waiting_at_most(IN_PASSING):
        if connection.in_atomic_block:  # The setting cannot change in a transaction.
            yield
            return
        [usual] = _set("PRAGMA synchronous").fetchone()
        _set("PRAGMA synchronous = NORMAL")
        try:
            yield
        finally:
            _set(f"PRAGMA synchronous = {usual}")


@contextmanager
def _lightly_on_postgresql() -> Iterator[None]:
    with transaction.atomic(savepoint=False):
        _set(f"SET LOCAL lock_timeout = '{IN_PASSING}s'; SET LOCAL synchronous_commit = off")
        yield
