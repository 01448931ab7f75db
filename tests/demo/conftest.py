from copy import deepcopy

import pytest

from rolnegro.demo.build import build


@pytest.fixture
def built(db):
    build()


@pytest.fixture
def demo(built, settings):
    """The campaign, with the switcher's route and context. test_serving.py checks the real wiring."""
    templates = deepcopy(settings.TEMPLATES)
    templates[0]["OPTIONS"]["context_processors"].append("rolnegro.demo.seats.demo_seats")
    settings.TEMPLATES, settings.ROOT_URLCONF, settings.DEMO = templates, "tests.demo.urls", True
