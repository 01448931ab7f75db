"""A watch, kept throughout the suite, that a request or a tick which writes to a game renews its edition."""

import re
import threading
from contextlib import contextmanager
from functools import cache

import pytest
from django.apps import apps
from django.core.signals import request_finished, request_started
from django.db.backends.signals import connection_created

from rolnegro.scenes.live.rendering import CURSORS
from rolnegro.transfer.archive.tables import tables_by_model

WRITE = re.compile(r'(?:INSERT (?:OR IGNORE )?INTO|UPDATE|DELETE FROM) "(\w+)"')
NOT_ARCHIVED_BUT_SHOWN = {"notifications_nudge", "campaigns_application"}
CAUGHT_UP = 'SET "caught_up_at" = %s WHERE'  # Personal, and on no live page.

faults = []


class Watch(threading.local):
    written = None
    renewed = False


watch = Watch()


@cache
def game_tables():
    def is_of_a_game(model):
        return (model._meta.auto_created or model) in tables_by_model()

    models = filter(is_of_a_game, apps.get_models(include_auto_created=True))
    return {model._meta.db_table for model in models} | NOT_ARCHIVED_BUT_SHOWN


def note(execute, sql, params, many, context):
    result = execute(sql, params, many, context)
    if (write := WRITE.match(sql)) and write[1] in game_tables() and CAUGHT_UP not in sql:
        if watch.written is None:  # The test itself is arranging things.
            CURSORS.clear()
        elif write[1] == "campaigns_campaign" and ('"edition"' in sql or sql.startswith("DELETE")):
            watch.renewed = True
        elif sql.startswith("INSERT") or context["cursor"].rowcount:
            watch.written.add(write[1])
    return result


def start(**_signal):
    watch.written, watch.renewed = set(), False


def finish(**_signal):
    if watch.written and not watch.renewed:
        faults.append(f"{watch.written} changed with no new edition")
    watch.written = None


@contextmanager
def watched():
    """For work that no request does."""
    start()
    try:
        yield
    finally:
        finish()


def attach(connection, **_signal):
    if note not in connection.execute_wrappers:
        connection.execute_wrappers.insert(0, note)


connection_created.connect(attach)
request_started.connect(start)
request_finished.connect(finish)


@pytest.fixture(autouse=True)
def _editions():
    faults.clear()
    watch.written = None
    yield
    assert not faults
