import sys

import pytest
from django.test import override_settings

from tests.access.visits import rolled_back
from tests.access.world import World
from tests.replays import replayed


@pytest.fixture(scope="module")
def world(django_db_setup, django_db_blocker):
    """Shared by a file's tests, each of which runs in a savepoint of its own. Its GM plays it all in a minute."""
    with django_db_blocker.unblock(), rolled_back(), override_settings(WRITES_PER_MINUTE=sys.maxsize):
        yield replayed(World)
