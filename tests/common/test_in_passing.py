"""A write that a page makes as it is read does not wait for the disk, and every other write still does."""

from contextlib import suppress

import pytest
from django.db import connection

from rolnegro.common.outages.lock_timeouts import in_passing


def ask(sql):
    with connection.cursor() as cursor:
        cursor.execute(sql)
        return cursor.fetchone()[0] if cursor.description else None


@pytest.mark.django_db(transaction=True)
def test_the_usual_wait_for_the_disk_comes_back_even_after_a_fault():
    put, show, waiting, not_waiting = {
        "sqlite": ("PRAGMA synchronous = {}", "PRAGMA synchronous", 2, 1),
        "postgresql": ("SET synchronous_commit = {}", "SHOW synchronous_commit", "on", "off"),
    }[connection.vendor]
    as_found = ask(show)
    ask(put.format(waiting))
    with suppress(ZeroDivisionError), in_passing():
        inside = ask(show)
        raise ZeroDivisionError
    after = ask(show)
    ask(put.format(as_found))
    assert (inside, after) == (not_waiting, waiting)
