"""A draft that was never saved keeps its numbers and its gear when its player leaves the page and comes back."""

import pytest
from playwright.sync_api import expect

from tests.browser.people import PHONE
from tests.systems.sombra.table import SombraTable

pytestmark = [pytest.mark.browser, pytest.mark.django_db(transaction=True)]


def test_what_was_changed_after_an_archetype_survives_going_back(person):
    table = SombraTable()
    table.seat("Reme")
    page = person(table.client("Reme"), screen=PHONE).page
    page.goto(table.url("new_draft"))
    page.locator("summary", has_text="Sistema Sombra").click()
    page.locator("[name=archetype][value=veteran]").check()
    expect(page.locator("[name=archetype_shown]")).to_have_value("veteran")
    page.locator("#sombra-folds summary").first.click()
    changed, untouched = (page.locator("#sombra-folds input[type=number]").nth(place) for place in (0, 1))
    typed, given = str(int(changed.input_value()) + 1), untouched.input_value()
    changed.fill(typed)
    page.evaluate("document.querySelectorAll('details').forEach((fold) => (fold.open = true))")
    emptied, rating = page.locator("[name=score_handguns]"), page.locator("[name=rating_health]")
    emptied.fill("")
    rating.fill("7")
    gear = page.locator("[name=picked_gear]:checked")
    gun, *others = (one.get_attribute("value") for one in gear.all())
    page.locator(f"[value='{gun}']").uncheck()

    page.goto(table.url("campaign"))
    page.go_back()
    expect(page.locator("[name=archetype_shown]")).to_have_value("veteran")
    expect(page.locator(".totals__gear")).to_contain_text("Concealed vest")
    assert [one.input_value() for one in (changed, untouched, emptied, rating)] == [typed, given, "", "7"]
    assert [one.get_attribute("value") for one in gear.all()] == others
