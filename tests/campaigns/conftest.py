import pytest

from tests.campaigns.table import Table


@pytest.fixture
def table(db):
    return Table()
