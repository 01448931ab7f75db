"""A roll is built, tapped in the writing box, and asked for, on a phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.people import PHONE
from tests.play.table import GM
from tests.systems.free.rolls.table import RollingTable

pytestmark = [pytest.mark.browser, pytest.mark.django_db(transaction=True)]


def test_the_odds_follow_the_tap_and_the_target_and_a_requests_texts_follow_its_roll(person, load_dice):
    table = RollingTable()
    greta = person(table.client("Greta"), screen=PHONE)
    page, odds = greta.page, greta.page.locator("#field-roll-odds")
    greta.visit(table.url("scene", table.scene))
    greta.fill(body="Empujo la puerta.")
    page.click("#tool-sheet_roll summary")
    page.check("[name=rolled][value=vigour]")
    expect(odds).to_contain_text("10 to 29")
    page.fill("[name=roll_target]", "25")
    page.locator("[name=roll_target]").blur()
    expect(odds).to_contain_text("30%")
    greta.check()
    load_dice(15)
    greta.press("Post for everyone")
    greta.sees("Success · Total 25")
    expect(page.locator("#posts")).to_contain_text("Empujo la puerta.")

    gm = person(table.client(GM), screen=PHONE)
    gm.visit(table.url("request_roll", table.scene))
    gm.page.select_option("[name=rolled]", "vigour")
    expect(gm.page.locator("label[for=id_on_b1]")).to_contain_text("Natural 20")
    gm.page.fill("[name=roll_target]", "21")
    gm.page.locator("[name=roll_target]").blur()
    expect(gm.page.locator("#request-odds")).to_contain_text("Greta: 50%")
    gm.check()
    gm.press("Request the roll")
    greta.sees("A roll of Vigor")
