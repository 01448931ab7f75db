"""A player taps her way round a counter, and shoots from behind it."""

import pytest
from playwright.sync_api import expect

from tests.browser.people import PHONE
from tests.play.table import GM
from tests.systems.sombra.gunfights.on_map.robbery import set_the_scene, tokens
from tests.systems.sombra.gunfights.table import HIT, THUGS, GunfightTable

pytestmark = [pytest.mark.browser, pytest.mark.django_db(transaction=True)]


def tap(player, thing, **where):
    """Each tap draws the form again."""
    expect(player.page.locator(".htmx-request, .htmx-settling")).to_have_count(0)
    expect(player.page.locator("map-viewer:defined")).to_have_count(1)
    with player.page.expect_response(lambda response: response.request.method == "POST"):
        thing.click(**where)
    expect(player.page.locator(".htmx-request, .htmx-settling")).to_have_count(0)


def test_flanking_a_counter(person):
    table = GunfightTable()
    set_the_scene(table)
    table.start(on_map="on")
    table.declare_for(*THUGS)
    greta = person(table.client("Greta"), screen=PHONE)
    greta.visit(table.url("scene", table.scene))
    page, thug = greta.page, table.keys["Matón 2"]
    target, floor = page.locator("label:has([name=target0]:checked)"), page.locator(".map__floor")
    expect(target).to_contain_text("well covered")

    metre = floor.bounding_box()["width"] / 20
    tap(greta, floor, position={"x": 9.5 * metre, "y": 9 * metre})
    tap(greta, page.locator(f'.map [data-token="{thug}"]'))
    expect(target).to_contain_text("Matón 2")
    expect(page.locator("map-viewer [part=frame]")).to_be_focused()
    expect(target).not_to_contain_text("covered")
    expect(page.locator(".fight-map__shot")).to_contain_text(target.locator(".tap__odds").inner_text())
    greta.unfold("Why these odds")
    expect(page.locator(".draft__why")).to_contain_text("Running")
    expect(page.locator(".draft__why")).not_to_contain_text("cover", ignore_case=True)
    greta.check()
    greta.press("Declare")
    expect(page.locator(".fight-map--board")).to_be_visible()
    page.locator("summary", has_text="Greta has declared").click()
    expect(page.locator(".draft map-viewer")).to_be_visible()
    expect(page.locator("map-viewer:visible")).to_have_count(1)

    table.resolve(HIT)
    greta.sees("Greta hits Matón 2")
    assert tokens(table)["Greta"] == pytest.approx((9.5, 9), abs=0.2)
    assert "Round 2" in table.read(GM)
