from copy import deepcopy

import pytest

import rolnegro.urls  # noqa: F401 (Before a test sets DEMO, which would give the site the switcher for good.)
from rolnegro.demo.build import build
from tests.access.visits import rolled_back
from tests.replays import replayed


@pytest.fixture(scope="module")
def built_once(django_db_setup, django_db_blocker):
    with django_db_blocker.unblock(), rolled_back():
        replayed(build)
        yield


@pytest.fixture
def built(built_once, db):
    """Shared by a file's tests, each of which runs in a savepoint of its own."""


@pytest.fixture
def demo(built, settings):
    """The campaign, with the switcher's route and context. test_serving.py checks the real wiring."""
    templates = deepcopy(settings.TEMPLATES)
    templates[0]["OPTIONS"]["context_processors"].append("rolnegro.demo.seats.demo_seats")
    settings.TEMPLATES, settings.ROOT_URLCONF, settings.DEMO = templates, "tests.demo.urls", True
