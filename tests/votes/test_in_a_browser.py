"""Asking and voting with taps, and with no scripts."""

import pytest
from playwright.sync_api import expect

from tests.browser.people import PHONE, answered
from tests.play.table import GM
from tests.votes.table import PUB, QUESTION, SHIP, VotingTable

pytestmark = [pytest.mark.browser, pytest.mark.django_db(transaction=True)]


def tap(player, option):
    with answered(player.page):
        player.page.get_by_role("button", name=option).click()
    player.check()


def test_a_vote_is_kept_as_a_draft_and_is_cast_and_changed_beside_unsent_words(person):
    table = VotingTable()
    greta, scene = person(table.client("Greta"), screen=PHONE), table.url("scene", table.scene)
    page = greta.page
    greta.visit(scene)
    page.locator("#tool-vote > summary").click()
    greta.fill(vote_question=QUESTION, vote_options="El barco\nLa casa del juez\nLa taberna")
    page.reload()
    expect(page.get_by_label("Question", exact=True)).to_have_value(QUESTION)
    greta.press("Post for everyone")
    expect(page.locator("[name=vote_question]")).to_have_count(0)

    page.locator("#composer textarea:visible").click()
    page.keyboard.type("Yo digo que")
    page.evaluate("window.notReloaded = true")
    tap(greta, "La casa del juez")
    tap(greta, "El barco")
    expect(page.get_by_role("button", pressed=True, name="El barco Greta 1")).to_be_in_viewport()
    assert page.evaluate("window.notReloaded")
    assert "Yo digo que" in page.locator("[name=body]").input_value()

    table.question = page.locator(".vote").get_attribute("id").removeprefix("vote-")
    table.vote("Lourdes", PUB)
    greta.sees("La taberna Lourdes")
    table.vote("Fabian", SHIP, abstain=1)
    gm = person(table.client(GM))
    gm.visit(table.url("panel"))
    tap(gm, "La taberna")
    greta.sees("The GM breaks the tie: La taberna")
    expect(page.locator(".vote")).to_have_count(0)
