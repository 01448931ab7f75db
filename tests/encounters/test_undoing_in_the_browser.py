"""The GM is told what an undo does to the dice, and a player is told of new ones."""

import pytest
from playwright.sync_api import expect

from tests.browser.people import PHONE, answered
from tests.play.table import GM
from tests.systems.sombra.gunfights.table import HIT, MISS, GunfightTable

pytestmark = [pytest.mark.browser, pytest.mark.django_db(transaction=True)]


def test_a_round_is_undone_told_again_and_then_reopened(person, load_dice):
    table = GunfightTable()
    table.start()
    table.place(table.side("Ellos").key, at=1)
    table.declare_for("Matón 1", what0="strike:", target0=table.keys["Greta"])
    table.declare_for("Matón 2")
    table.answer("Greta", "declare", what0="parry:")
    table.resolve(HIT, MISS, body="Llueve sobre la gasolinera.")
    gm, greta = (person(table.client(who), screen=PHONE, language="es") for who in (GM, "Greta"))
    panel = table.url("direct_encounter", table.fight)
    load_dice()

    gm.visit(panel)
    gm.press("Undo the latest step")
    gm.follow("Change the narration")
    expect(gm.page.locator("[name=body]")).to_have_value("Llueve sobre la gasolinera.")
    gm.visit(panel)
    with answered(gm.page):
        gm.page.get_by_role("button", name="Resolver el asalto 1").first.dblclick()
    assert table.view.round == 2
    expect(gm.page.locator(".post:not(.post--undone)", has_text="Llueve")).to_have_count(1)

    gm.visit(panel)
    gm.press("Undo the latest step")
    gm.follow("Undo with a reason")
    gm.press("Undo, with new dice")
    greta.visit(table.url("scene", table.scene))
    greta.sees("Players can choose again.")
