"""Servers that start at the same instant after the site has been down, on SQLite and on PostgreSQL."""

import pytest

from rolnegro.hosting import clock
from tests.hosting.test_clock import missed, silent_table
from tests.hosting.test_downtime import due
from tests.pace.moving_time import stopped_clock
from tests.races.racing import Job, race


def first_pass():
    assert clock.beat_and_play(from_cron=False)


@pytest.mark.usefixtures("shared_database")
def test_the_time_is_given_back_once_and_no_deadline_fires():
    with stopped_clock() as hands:
        table = silent_table()
        race(*[Job(first_pass)] * 3)
        hands.wait(hours=25)
        race(*[Job(first_pass)] * 3)
    assert (missed(table), due(table)) == (0, 49)
