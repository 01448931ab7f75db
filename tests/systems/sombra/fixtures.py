"""The tables of a gunfight and of a chase, which the tests of other features use too."""

import pytest

from tests.replays import replayed
from tests.systems.sombra.chases.table import ChaseTable
from tests.systems.sombra.gunfights.table import THUGS, GunfightTable


def signed_in(kind):
    table = kind()
    for who in table.members:
        table.client(who)  # Now, or a branch that is rolled back would take their session with it.
    return table


@pytest.fixture
def armed(db):
    """Greta with a submachine gun; Lourdes and two thugs with pistols."""
    return replayed(signed_in, GunfightTable)


@pytest.fixture
def gunfight(armed):
    """The first round, 10 m apart. The thugs will fire back."""
    armed.start()
    return armed


@pytest.fixture
def standoff(gunfight):
    """The thugs wait until they are hit, so the only dice are the players'."""
    gunfight.declare_for(*THUGS, stands="on")
    return gunfight


@pytest.fixture
def motorists(db):
    """The same four, who can all drive."""
    return replayed(signed_in, ChaseTable)


@pytest.fixture
def chase(motorists):
    """The first cycle. The thugs' Packard is one range behind Greta's Seat, too far for a pistol."""
    motorists.start()
    return motorists
