"""What a write that gave up waiting leaves behind must not stop the lock's holder."""

import gc
import sqlite3
import threading
from contextlib import closing

import pytest
from django.db import OperationalError
from django.db.utils import ConnectionHandler

from rolnegro.hosting import environment
from tests.waiting import SECONDS


@pytest.fixture
def impatient(tmp_path, django_db_blocker):
    """A connection made as the site's are, which waits for no lock."""
    chosen = environment.database(tmp_path)
    chosen["OPTIONS"]["timeout"] = 0
    with django_db_blocker.unblock(), closing(ConnectionHandler({"default": chosen})["default"]) as made:
        made.ensure_connection()
        yield made


def test_collecting_a_begin_that_timed_out_does_not_wait_for_its_connection(impatient):
    with closing(sqlite3.connect(impatient.settings_dict["NAME"])) as holder:
        holder.execute("BEGIN IMMEDIATE")
        with pytest.raises(OperationalError, match="locked") as timeout:
            impatient.set_autocommit(False, force_begin_transaction_with_broken_autocommit=True)
    remains = [timeout]
    del timeout

    def collect():
        remains.clear()
        gc.collect()

    def meanwhile():
        collector.start()
        collector.join(SECONDS)
        return collector.is_alive()

    # A connection is as busy inside a function of its own as it is while it waits for the lock.
    collector = threading.Thread(target=collect)
    impatient.connection.create_function("meanwhile", 0, meanwhile)
    [(was_blocked,)] = impatient.connection.execute("SELECT meanwhile()")
    collector.join()
    assert not was_blocked
