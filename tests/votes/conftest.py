import pytest

from tests.pace.conftest import _no_fault_is_swallowed, clock  # noqa: F401
from tests.replays import replayed
from tests.votes.table import VotingTable


@pytest.fixture
def table(db, clock):  # noqa: F811
    return replayed(VotingTable)
