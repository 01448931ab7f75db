"""A card's life: written, dealt, felt on a roll, and treated by an ally."""

import pytest
from playwright.sync_api import expect

from tests.browser.people import PHONE
from tests.factories import make_character
from tests.play.table import GM, Table

pytestmark = [pytest.mark.browser, pytest.mark.django_db(transaction=True)]


def test_from_the_editor_to_first_aid(person, load_dice):
    table = Table(("Greta",))
    table.keys["Lourdes"] = make_character(
        table.members[GM], table.seat("Lourdes"), "Lourdes", first_aid=3
    ).key
    table.restage("Greta", "Lourdes")
    gm = person(table.client(GM))
    greta, lourdes = (
        person(table.client(name), language="es", screen=PHONE) for name in ("Greta", "Lourdes")
    )

    gm.page.goto(table.url("new_card"))
    gm.fill(title="Nudillos rotos", text="Valió la pena.")
    for pattern in ("A penalty while it is held", "An ally treats it with First Aid"):
        gm.unfold("Add a rule")
        gm.page.get_by_role("button", name=pattern).click()
    expect(gm.page.locator("#live-card")).to_contain_text("An ally may test First Aid at difficulty 4.")
    gm.page.get_by_role("button", name="Save the card").click()
    expect(gm.page.get_by_role("status")).to_have_text("The card is saved.")
    gm.page.goto(table.url("adjust_character", table.keys["Greta"]))
    gm.page.get_by_label("Card to deal").select_option(label="Nudillos rotos")
    gm.fill(reason="El espejo del bar")
    gm.press("Save the changes")

    table.do(GM, "request_roll", table.scene, who=[table.keys["Greta"]], ability="athletics", difficulty=4)
    greta.page.goto(table.url("scene", table.scene))
    greta.pick("spend", 0)
    load_dice(4)
    greta.press("Roll the die")
    expect(greta.page.locator(".roll")).to_contain_text("Atletismo: 3 contra 4")
    expect(greta.page.locator(".roll")).to_contain_text("Nudillos rotos−1")

    greta.page.get_by_role("link", name="Mano", exact=True).click()
    expect(greta.page.locator("#drawer")).to_contain_text("Greta tiene 1 carta")
    greta.check()
    greta.follow("Pedir Primeros auxilios a un aliado")
    greta.pick("ally", table.keys["Lourdes"])
    greta.press("Ask for help")
    lourdes.visit(table.url("scene", table.scene))
    lourdes.pick("spend", 2)
    load_dice(2)
    lourdes.press("Roll the die")

    greta.sees("Primeros auxilios: 4 contra 4")
    expect(greta.page.locator("#open-hands")).to_have_count(0)
    assert (table.hand("Greta"), table.sheet("Lourdes").points("first_aid")) == ([], 1)
