import pytest
from playwright.sync_api import expect

from tests.advancement.advancing import points
from tests.browser.people import PHONE
from tests.play.table import GM, Table

pytestmark = [pytest.mark.browser, pytest.mark.django_db(transaction=True)]


def test_a_chapter_closes_and_its_points_are_spent_and_approved(person):
    table = Table()
    gm, greta = (person(table.client(who), screen=PHONE) for who in (GM, "Greta"))
    gm.visit(table.url("story"))
    gm.follow("End of the chapter")
    gm.write("Title of the chapter", "Primero")
    gm.page.locator("textarea[name=recap]").fill("Ardió el puerto.")
    gm.press("Close the chapter")
    gm.press("Award the points")

    greta.visit(table.url("campaign"))
    expect(greta.page.locator("#recaps")).to_contain_text("Ardió el puerto.")
    greta.follow("Spend the points")
    for ability, left in ("Health", "0"), ("Stealth", "−1"):
        greta.page.get_by_label(ability).select_option("1")
        expect(greta.page.locator("[data-left]")).to_have_text(left)
    greta.page.get_by_label("Stealth").select_option("")
    greta.press("Send to the GM")

    gm.visit(table.url("panel"))
    gm.press("Approve the improvement")
    gm.sees("Nothing needs you now.")
    assert (points(table), table.sheet("Greta").pool("health").rating) == (0, 5)
