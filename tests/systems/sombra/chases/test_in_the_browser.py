"""One cycle of a chase, with a stunt, a shot and a ram."""

import pytest
from playwright.sync_api import expect

from tests.browser.people import PHONE, comes_back
from tests.play.table import GM
from tests.systems.sombra.chases.table import GOOD, POOR, ChaseTable

pytestmark = [pytest.mark.browser, pytest.mark.django_db(transaction=True)]


def test_a_cycle(person, load_dice):
    table = ChaseTable()
    table.start()
    gm = person(table.client(GM))
    greta = person(table.client("Greta"), language="es", screen=PHONE, scheme="dark")
    lourdes = person(table.client("Lourdes"), screen=PHONE)
    packard = table.car("Packard").key

    greta.visit(table.url("scene", table.scene))
    greta.pick("stunt", 2)
    greta.fill(stunt_text="Cruzo el semáforo en rojo")
    greta.pick("manoeuvre", f"side_ram {packard}")
    greta.press("Declare")

    lourdes.visit(table.url("scene", table.scene))
    with lourdes.page.expect_response(lambda response: response.request.method == "POST"):
        lourdes.pick("target0", f"{packard} tyres")
    expect(lourdes.page.locator(".draft__chance")).to_contain_text("Small target")
    lourdes.press("Declare")

    gm.visit(table.url("scene", table.scene))
    gm.page.get_by_role("link", name="Add a modifier").click()
    expect(gm.page.get_by_role("button", name="Add it")).to_be_visible()
    gm.pick("grades", 1)
    gm.press("Accept")
    driving, shots, ram, crash = [POOR, GOOD], [(1, 2, 3), POOR], [GOOD, POOR], [(4, 1, 3)] * 3
    load_dice(*(face for roll in (*driving, *shots, *ram, *crash) for face in roll))
    gm.press("Play the whole cycle")

    for text in (
        "Cruzo el semáforo en rojo",
        "Packard blows a tyre.",
        "Packard leaves the road",
        "Clean away: Seat.",
    ):
        lourdes.sees(text)
    lourdes.check()
    assert table.sombra("Lourdes").weapons[0].loaded == 7
    gm.follow("Carry on as a gunfight")
    gm.press("Start the gunfight")
    lourdes.sees("Round 1: what do you do?")


def test_a_plan_is_asked_again_for_odds_outside_the_part_that_was_redrawn(person):
    table = ChaseTable()
    table.start()
    lourdes = person(table.client("Lourdes"), language="es", screen=PHONE)
    lourdes.page.goto(table.url("scene", table.scene))
    lourdes.fill(".prompt", body="Bajo la ventanilla.")
    lourdes.page.locator(".prompt").get_by_text("Más opciones").click()
    table.do(GM, "add_modifier", table.fight, label="Baches", value=5)
    with lourdes.page.expect_response(
        lambda response: response.request.method == "POST" and "prompts" in response.url
    ):
        lourdes.pick("called0", "chest")
    comes_back(lourdes, "Declare", "han cambiado")
    expect(lourdes.page.locator(".prompt textarea")).to_have_value("Bajo la ventanilla.")
    lourdes.press("Declare")
