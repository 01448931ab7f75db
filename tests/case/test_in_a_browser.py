"""Preparing on a phone, giving from the scene's drawer, and sharing."""

import pytest
from playwright.sync_api import expect

from tests.browser.people import PHONE
from tests.case.table import CaseTable
from tests.play.table import GM

pytestmark = [pytest.mark.browser, pytest.mark.django_db(transaction=True)]


def test_an_entry_goes_from_the_gms_phone_to_one_player_who_finds_it_and_shares_it(person):
    table = CaseTable()
    gm, greta = (person(table.client(who), screen=PHONE) for who in (GM, "Greta"))
    scene = table.url("scene", table.scene)
    greta.visit(scene)
    gm.visit(table.url("new_case_entry"))
    gm.fill(title="El guante")
    gm.press("Save and add another")
    expect(gm.page.locator("[name=title]")).to_have_value("")
    gm.fill(title="La llave", body="De latón")
    gm.press("Save and add another")

    gm.visit(scene)
    gm.page.locator("#open-case").click()
    gm.page.get_by_role("link", name="Give La llave").click()
    gm.pick("reach", "named")
    gm.pick("recipients", table.keys["Greta"])
    gm.press("Give", "an entry")

    greta.sees("De latón")
    page, drawer = greta.page, greta.page.locator("#drawer")
    page.evaluate("window.notReloaded = true")
    page.locator("#open-case").click()
    drawer.get_by_role("searchbox").fill("laton")
    page.keyboard.press("Enter")
    expect(drawer).to_be_focused()
    drawer.get_by_role("link", name="La llave").click()
    expect(drawer.get_by_role("heading", name="La llave")).to_be_visible()
    assert page.evaluate("window.notReloaded")
    greta.check()
    drawer.get_by_role("link", name="Share").click()
    greta.press("Share", "an entry")
    assert table.file("Lourdes") == ["La llave"]
