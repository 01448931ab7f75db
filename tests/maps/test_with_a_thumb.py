"""A map on a phone: marking it, and looking at it while the page moves on."""

import pytest
from playwright.sync_api import expect

from rolnegro.maps.layout import Point, Wall
from rolnegro.maps.state import Token
from rolnegro.maps.versions import unfiltered_version
from rolnegro.scenes.models import Scene
from tests.browser.people import PHONE
from tests.maps.bank import ENTRANCE, SAFE, change_map, make_bank
from tests.maps.thumb import Thumb
from tests.play.table import GM, Table

pytestmark = [pytest.mark.browser, pytest.mark.django_db(transaction=True)]


def state_of(table):
    return unfiltered_version(Scene.objects.get(key=table.scene)).unfiltered_state


def test_the_gm_marks_a_wall_with_a_thumb_and_a_place_with_the_keyboard(person):
    table = Table()
    make_bank(table.members[GM], table.scene)
    gm = person(table.client(GM), screen=PHONE)
    gm.visit(table.url("mark_map", table.scene) + "?tool=wall#marking")
    thumb = Thumb(gm.page)
    thumb.tap(12.2, 3.8)
    expect(gm.page.get_by_role("button", name="Drop the last point")).to_be_visible()
    thumb.tap(19.7, 4.3)
    gm.page.wait_for_function("() => id_points.value.includes(' ')")
    gm.press("Add the wall")
    assert state_of(table).layout.walls[-1] == Wall(Point(12, 4), Point(20, 4))

    gm.follow("Place")
    gm.page.get_by_role("application").focus()
    for key in ("ArrowUp", "ArrowUp", "Enter"):
        gm.page.keyboard.press(key)
    gm.write("Name", "Clock")
    gm.press("Name the place")
    clock = state_of(table).layout.places[-1].at
    assert (round(clock.x), round(clock.y)) == (10, 3)


def test_a_map_that_arrives_zooms_keeps_its_zoom_and_never_traps_the_page(person):
    table = Table()
    table.post(GM, "La lluvia no cesa. " * 120)
    player = person(table.client("Greta"), screen=PHONE, scheme="dark")
    page = player.page
    player.visit(table.url("scene", table.scene))
    assert "maps/" not in page.content()
    greta = Token(table.keys["Greta"], ENTRANCE.at)
    make_bank(table.members[GM], table.scene, greta)
    player.sees("The bank")
    thumb = Thumb(page)

    def scrolls(x, y, down):
        page.locator("map-viewer").evaluate("map => map.scrollIntoView({block: 'center'})")
        before = page.evaluate("scrollY")
        thumb.drag(x, y, down)
        return page.evaluate("scrollY") < before

    def metre():
        return thumb.where(1, 0)["x"] - thumb.where(0, 0)["x"]

    assert scrolls(10, 5, 60)
    whole = metre()
    thumb.spread(15, 5, 60)
    enlarged = metre()
    assert enlarged > 1.5 * whole
    assert not scrolls(15, 5, 25)
    assert scrolls(15, 4, 250)
    assert page.input_value("#id_move_to") == ""

    change_map(table.members[GM], table.scene, tokens=(greta, Token("guard", SAFE.at, "Guard")))
    player.sees("Guard")
    assert metre() == pytest.approx(enlarged)
    page.locator("map-viewer").evaluate("map => map.scrollIntoView({block: 'center'})")
    thumb.tap(15, 2)
    expect(page.locator("#id_move_to")).not_to_have_value("")
    assert [round(float(one)) for one in page.input_value("#id_move_to").split("/")[0].split(",")] == [15, 2]
    player.check()
