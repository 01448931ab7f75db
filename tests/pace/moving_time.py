"""A clock that tests move."""

from contextlib import contextmanager
from datetime import UTC, datetime, timedelta

import time_machine

from rolnegro.pace.driver import drive
from tests.editions import watched

MONDAY = datetime(2027, 1, 4, 10, tzinfo=UTC)


class Clock:
    def __init__(self, traveller):
        self.traveller = traveller

    def wait(self, **time):
        self.traveller.shift(timedelta(**time))

    def tick(self, table, *dice, **time):
        """Let time pass, and deadlines fire. The dice show `dice`, and rolling any more leaves a prompt stuck."""
        self.wait(**time)
        with table.loaded_dice(*dice), watched():
            return drive(table.campaign.pk, deadlines=True)


@contextmanager
def stopped_clock():
    with time_machine.travel(MONDAY, tick=False) as traveller:
        yield Clock(traveller)
