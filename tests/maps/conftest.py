import pytest

from tests.maps.table import BankTable
from tests.replays import replayed


@pytest.fixture
def bank(db):
    return replayed(BankTable)
