import pytest
from playwright.sync_api import expect

from tests.browser.people import PHONE
from tests.campaigns.table import client_of
from tests.systems.sombra.sheets.table import stock_catalogue

pytestmark = [pytest.mark.browser, pytest.mark.django_db(transaction=True)]


def test_a_player_drafts_on_a_phone_and_the_gm_hides_part_of_a_wound(table, person):
    stock_catalogue(table)
    player, gm = (person(client_of(one.user), screen=PHONE) for one in (table.player, table.gm))
    player.page.goto(table.url("new_draft"))
    player.unfold("Sistema Sombra sheet")
    player.fill(name="Inés")
    player.page.get_by_label("Veteran").check()
    totals = player.page.get_by_role("status").filter(has_text="Attributes")
    expect(totals).to_contain_text("Service pistol")
    player.unfold("Attributes")
    player.fill(score_speed=8, score_resistance=5, score_strength=9)
    expect(totals).to_contain_text("71")
    expect(player.page.get_by_label("Primary initiative")).to_have_attribute("placeholder", "14")
    player.check()
    player.press("Send to the GM")

    gm.page.goto(player.page.url)
    gm.press("Approve the character")
    gm.visit(player.page.url)
    gm.follow("Change wounds, gear or scores")
    gm.unfold("Inflict a wound")
    gm.fill(within="details[open]", damage=11, hidden=6, reason="A stray bullet")
    gm.press("Inflict it")
    gm.sees("Felt as chest: light wound, 5 points")

    player.visit(player.page.url)
    player.sees("Chest: light wound, 5 points")
    player.sees("Loaded: 15 of 15 · spare: 30")
    player.does_not_see("grave")
