"""The composer's odds follow its choices, and an opposed roll is played to its ranking."""

import pytest
from playwright.sync_api import expect

from tests.browser.people import PHONE
from tests.play.table import GM
from tests.systems.sombra.table import FAILURE, SUCCESS, THUG, SombraTable

pytestmark = [pytest.mark.browser, pytest.mark.django_db(transaction=True)]


def test_the_odds_follow_the_speaker_and_the_difficulty_and_no_text_is_lost(person, load_dice):
    table = SombraTable()
    table.hurt(THUG, 5)
    gm = person(table.client(GM), screen=PHONE)
    page, odds = gm.page, gm.page.locator("#roll-odds")
    load_dice()
    gm.visit(table.url("scene", table.scene))
    gm.fill(body="Una sombra cruza el patio.")
    page.click("#tool-roll summary")
    expect(page.locator("[name=trait]")).to_be_visible()

    page.select_option("[name=speaker]", label=THUG)
    page.select_option("[name=trait]", label="Sneak (13)")
    expect(odds).to_contain_text("Wound: chest")
    page.select_option("[name=grades]", "-1")
    expect(odds).to_contain_text("28%")
    page.locator("#roll-opponents").get_by_label("Greta").check()
    page.get_by_label("What Greta rolls").select_option("notice")
    gm.check()

    load_dice(*SUCCESS)
    gm.press("Post for everyone")
    table.answer("Greta", "oppose", grades=0, dice=FAILURE)
    gm.sees(f"{THUG} wins.")
    expect(page.locator("#posts")).to_contain_text("Una sombra cruza el patio.")


def test_slow_odds_are_not_overtaken_while_another_part_of_the_form_is_redrawn(person):
    table = SombraTable()
    gm = person(table.client(GM))
    page, held = gm.page, []

    def hold_the_first_odds(route):
        if route.request.headers.get("hx-trigger") == "roll-odds" and not held:
            held.append(route)
        else:
            route.continue_()

    gm.visit(table.url("scene", table.scene))
    page.click("#tool-roll summary")
    expect(page.locator("[name=trait]")).to_be_visible()
    page.route(f"**{table.url('new_post', table.scene)}", hold_the_first_odds)
    page.evaluate("""() => {
        window.asked = 0;
        document.getElementById("roll-odds").addEventListener("htmx:beforeSend", () => window.asked++);
    }""")

    page.select_option("[name=speaker]", label=THUG)
    expect(page.locator("#roll-trait")).to_contain_text("Sneak (13)")
    table.post("Greta", "Un perro ladra.")
    gm.sees("Un perro ladra.")
    page.select_option("[name=trait]", label="Sneak (13)")
    assert page.evaluate("window.asked") == 1
    held[0].continue_()
    expect(page.locator("#roll-odds")).to_contain_text("Chance of success")
