"""A form in use is not redrawn by a live page, and so is asked again; a form that can kill says so."""

import pytest
from playwright.sync_api import expect

from tests.browser.people import PHONE, comes_back
from tests.play.table import GM, Table
from tests.play.tour_tests import write_hazard

pytestmark = [pytest.mark.browser, pytest.mark.django_db(transaction=True)]


def test_a_touched_spend_is_not_accepted_at_the_old_odds(person, load_dice):
    table = Table(("Greta",))
    table.wound("Greta", 2)
    table.start()
    greta = person(table.client("Greta"), language="es", screen=PHONE)
    greta.visit(table.url("scene", table.scene))
    greta.pick("spend", 2)
    table.do(GM, "add_modifier", table.fight, label="Niebla espesa", value=2)
    greta.sees("Niebla espesa")

    comes_back(greta, "Just spend", "han cambiado")
    expect(greta.page.locator(".spend-taps__more:visible")).to_contain_text("Greta puede morir (50")
    greta.press("Just spend")
    load_dice(1)
    greta.press("Roll the die")
    expect(greta.page.locator(".happening--grave").first).to_contain_text("Greta")


def test_the_warning_of_a_hazard_follows_its_difficulty(person):
    table = Table()
    table.wound("Greta", 2)
    hazard = write_hazard(table)
    gm = person(table.client(GM), language="es")
    gm.page.goto(table.url("request_roll", table.scene))
    gm.page.locator("[name=kind][value=hazard]").check()
    gm.page.locator("[name=hazard]").select_option(hazard)
    gm.fill(other_difficulty="7")
    gm.page.keyboard.press("Tab")
    expect(gm.page.locator("#warnings")).to_contain_text("Sin gasto: Greta va a morir.")
    gm.check()
    gm.press("Request the roll")
    assert table.asked("test") == {"Greta", "Lourdes"}
