"""The demo's panel fits a few screens, with its three encounters under way."""

import pytest
from django.test import Client
from django.urls import reverse

from rolnegro.accounts.models import User
from rolnegro.campaigns.models import Campaign
from rolnegro.demo.build import build
from tests.replays import replayed

pytestmark = [pytest.mark.browser, pytest.mark.django_db(transaction=True)]

DEMO_BAR = 50
"""The switcher of seats, which the tests' server leaves out."""


def test_the_demos_panel_is_short(person):
    replayed(build)
    client = Client()
    client.force_login(User.objects.get(username="director"))
    for width, tallest, scheme in [(1280, 1600, "light"), (390, 3400, "dark")]:
        gm = person(client, screen={"width": width, "height": 844}, language="es", scheme=scheme)
        gm.visit(reverse("panel", args=[Campaign.objects.get().key]))
        assert gm.page.locator(".desk").count() == 3
        assert gm.page.evaluate("document.documentElement.scrollHeight") + DEMO_BAR <= tallest
