import pytest

from tests.replays import replayed
from tests.systems.free.turns.table import TurnsTable


@pytest.fixture
def table(db):
    return replayed(TurnsTable)
