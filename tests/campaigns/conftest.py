import pytest

from tests.campaigns.table import Table
from tests.replays import replayed


@pytest.fixture
def table(db):
    return replayed(Table)
