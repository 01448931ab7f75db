"""Two rounds of a gunfight, with a burst, a wound and a round held back."""

import pytest
from playwright.sync_api import expect

from rolnegro.systems.sombra.system import sombra_rules
from tests.browser.people import PHONE
from tests.play.table import GM
from tests.systems.sombra.gunfights.table import GRAZE, HIT, MISS, GunfightTable

pytestmark = [pytest.mark.browser, pytest.mark.django_db(transaction=True)]


def choose(player, name, value):
    """Each choice draws the form again, with what is now on offer."""
    expect(player.page.locator(".htmx-request")).to_have_count(0)
    with player.page.expect_response(lambda response: response.request.method == "POST"):
        player.page.locator(f'[name="{name}"][value="{value}"]').check()
    expect(player.page.locator(".htmx-request")).to_have_count(0)


def test_two_rounds(person, load_dice):
    table = GunfightTable()
    gm = person(table.client(GM))
    greta = person(table.client("Greta"), language="es", screen=PHONE, scheme="dark")

    greta.visit(table.url("scene", table.scene))
    gm.visit(table.url("scene", table.scene))
    gm.follow("Start a gunfight")
    gm.page.locator("label:has([name=second_members]):visible", has_text="Matón").first.click()
    gm.press("Start the gunfight")

    greta.sees("Declare")
    choose(greta, "what0", "sweep:a")
    choose(greta, "target0", table.keys["Matón 2"])
    expect(greta.page.locator("[name=target0]:checked ~ .tap__odds")).to_have_text(
        ["65 %", "28 %"], use_inner_text=True
    )
    greta.fill(".prompt", body="Barro el mostrador de lado a lado.")
    greta.check()
    greta.press("Declare")
    table.shoot("Lourdes", "Matón 1")

    gm.visit(table.url("scene", table.scene))
    load_dice(*HIT, *GRAZE, *MISS, *HIT, *MISS)
    gm.press("Roll it and review first")
    greta.sees("Barro el mostrador")
    greta.does_not_see("alcanza")
    gm.page.get_by_label("Points hidden from Greta, of 7").fill("3")
    gm.fill(body="Los cristales tardan en caer.")
    gm.press("Publish the round")

    greta.sees("Los cristales tardan en caer.")
    greta.sees("11 de 15 PV")
    assert table.sombra("Greta").hit_points(sombra_rules(table.campaign)).wounds == 8
    assert table.sombra("Greta").weapons[0].loaded == 24
    greta.check()
    greta.press("Declare")

    gm.visit(table.url("scene", table.scene))
    load_dice(*[*MISS] * 4)
    gm.page.get_by_role("button", name="Resolve round 2").click()
    gm.sees("Round 3")
    gm.follow("Combat Log")
    assert table.sombra("Greta").weapons[0].loaded == 18
