import pytest
from playwright.sync_api import expect

from tests.browser.people import PHONE, answered
from tests.play.table import GM
from tests.systems.free.table import FreeTable

pytestmark = [pytest.mark.browser, pytest.mark.django_db(transaction=True)]


def test_the_gm_adds_a_counter_on_a_phone_and_a_player_spends_it_from_the_scene(person):
    table = FreeTable()
    gm = person(table.client(GM), screen=PHONE)
    gm.visit(table.url("sheet_builder"))
    gm.follow("Add a field (Estado)")
    expect(gm.page.locator("[name=maximum]")).to_be_hidden()
    gm.pick("kind", "counter")
    gm.fill(name="Cordura", maximum="Destreza / 2")
    gm.press("Save")

    greta = person(table.client("Greta"), screen=PHONE)
    greta.visit(table.url("scene", table.scene))
    greta.page.locator("#open-sheets").click()
    greta.follow("Change Cordura")
    greta.pick("way", "-1")
    greta.fill(amount=4, reason="Lo que había en el pozo")
    with answered(greta.page):
        greta.page.get_by_role("button", name="Save").click()
    assert table.url("scene", table.scene) in greta.page.url
    assert table.numbers("Greta")["Cordura"] == 31
