import pytest

from tests.case.table import CaseTable
from tests.replays import replayed


@pytest.fixture
def table(db):
    return replayed(CaseTable)
