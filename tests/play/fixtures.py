import pytest

from tests.play.table import Table
from tests.replays import replayed


@pytest.fixture
def table(db):
    """Greta and Lourdes, each with Fighting 6, Athletics 4, Health 4 and Stability 4."""
    return replayed(Table)


@pytest.fixture
def fight(table):
    """Spends are open, against difficulty 4 and a Toll of 1."""
    table.start()
    return table


@pytest.fixture
def turns(fight):
    """Greta has spent 2 and Lourdes 1, so Greta succeeds with a 2 and Lourdes with a 3."""
    fight.spend(2, 1)
    return fight
