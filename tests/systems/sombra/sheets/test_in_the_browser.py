import pytest
from playwright.sync_api import expect

from tests.browser.people import PHONE
from tests.campaigns.table import client_of
from tests.systems.sombra.sheets.table import FIVES

pytestmark = [pytest.mark.browser, pytest.mark.django_db(transaction=True)]


def test_a_player_drafts_on_a_phone_and_the_gm_hides_part_of_a_wound(table, person):
    player, gm = (person(client_of(one.user), screen=PHONE) for one in (table.player, table.gm))
    player.page.goto(table.url("new_draft"))
    player.unfold("Sistema Sombra sheet")
    player.fill(name="Inés", **{f"score_{key}": value for key, value in (FIVES | {"speed": 8}).items()})
    expect(player.page.get_by_label("Primary initiative")).to_have_attribute("placeholder", "13")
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
    player.does_not_see("grave")
