"""What a start does because other servers may share its database and its uploads."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.core.files.storage import storages
from django.db import connection

from rolnegro.common.outages.lock_timeouts import waiting_at_most
from rolnegro.hosting.bucket import BUCKET

MIGRATING = int.from_bytes(b"rolnegro")
"""The number of a PostgreSQL advisory lock. Every version must use the same."""
LONGEST_MIGRATION = 24 * 60 * 60


@contextmanager
def migrating_alone() -> Iterator[None]:
    """Makes servers that start together take turns. The lock ends with the connection, so a crash leaves none."""
    if connection.vendor != "postgresql":
        yield
        return
    with waiting_at_most(LONGEST_MIGRATION), connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [MIGRATING])
    try:
        yield
    finally:
        if connection.connection is not None and connection.is_usable():
            with connection.cursor() as cursor:
                cursor.execute("SELECT pg_advisory_unlock(%s)", [MIGRATING])


def require_usable_bucket() -> None:
    chosen = settings.STORAGES["default"]
    if chosen["BACKEND"] == BUCKET:
        storages.create_storage(chosen).require_usable()  # type: ignore[attr-defined]
