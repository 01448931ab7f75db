"""The panel fits a few screens, and its table keeps what is typed in it."""

import pytest
from django.test import Client
from django.urls import reverse
from playwright.sync_api import expect

from rolnegro.accounts.models import User
from rolnegro.campaigns.models import Campaign
from rolnegro.demo.build import build
from tests.play.table import GM, Table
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


def test_a_number_over_its_rating_is_refused_without_losing_another_rows_edit(person):
    table = Table()
    gm = person(table.client(GM))
    gm.visit(table.url("panel"))
    greta, lourdes = (gm.page.locator(f"#pools-{table.keys[name]}") for name in table.names)
    lourdes.locator("[name=points_health]").fill("1")
    greta.locator("[name=points_health]").fill("99")
    greta.get_by_role("button", name="Save").click()
    assert greta.locator("[name=points_health]").evaluate("box => box.validity.rangeOverflow")
    assert lourdes.locator("[name=points_health]").input_value() == "1"


def test_a_stale_number_is_refused_in_its_row_without_losing_another_rows_edit(person):
    table = Table()
    gm = person(table.client(GM))
    gm.visit(table.url("panel"))
    greta, lourdes = (gm.page.locator(f"#pools-{table.keys[name]}") for name in table.names)
    lourdes.locator("[name=points_health]").fill("1")
    greta.locator("[name=points_health]").fill("2")
    gm.tolerate("422")
    table.set_pools("Greta", health=3, fighting=4)

    greta.get_by_role("button", name="Save").click()

    expect(greta.get_by_role("alert")).to_contain_text("is now “3”")
    expect(greta.locator("[name=points_health]")).to_have_value("2")
    expect(greta.locator("[name=points_fighting]")).to_have_value("4")
    greta.get_by_role("button", name="Save").click()
    expect(greta.get_by_role("alert")).to_have_count(0)
    assert [table.sheet("Greta").points(one) for one in ("health", "fighting")] == [2, 4]
    expect(lourdes.locator("[name=points_health]")).to_have_value("1")
