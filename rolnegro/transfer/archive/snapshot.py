"""Reading the database as it stood at one moment, while play goes on."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import DEFAULT_DB_ALIAS, connection, connections

_ALIAS = "snapshot"
_BEGIN = {
    # `atomic` would begin IMMEDIATE, and hold the write lock. Under WAL a reader keeps its first view.
    "sqlite": "BEGIN DEFERRED",
    "postgresql": "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY",
}


@contextmanager
def snapshot() -> Iterator[str]:
    """Gives the alias of a second connection to read from, which leaves the usual one free to report progress.

    A caller who is inside a transaction reads from that one, since no other can see what it wrote.
    """
    if connection.in_atomic_block:
        yield DEFAULT_DB_ALIAS
        return
    reading = connections[_ALIAS] = connections[DEFAULT_DB_ALIAS].copy()
    try:
        with reading.cursor() as cursor:
            cursor.execute(_BEGIN[reading.vendor])
        yield _ALIAS
    finally:
        reading.close()
        del connections[_ALIAS]
