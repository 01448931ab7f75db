"""The GM declares for a gang, narrates a round, undoes it and ends the gunfight, on one page that is never left."""

import pytest
from playwright.sync_api import expect

from tests.browser.people import PHONE
from tests.play.table import GM
from tests.systems.sombra.gunfights.table import MISS, GunfightTable

pytestmark = [pytest.mark.browser, pytest.mark.django_db(transaction=True)]


def test_a_gunfight_is_directed_from_its_scene(person, load_dice):
    table = GunfightTable()
    table.start()
    gm = person(table.client(GM), screen=PHONE)
    gm.visit(table.url("scene", table.scene))
    gm.page.evaluate("window.stayed = true")
    board, fold = gm.page.locator(".board--directed"), gm.page.locator("#form-fold")

    def tap(name, within=board, role="button"):
        within.get_by_role(role, name=name, exact=True).first.click()

    title = gm.page.title()
    tap("Declare for your characters", role="link")
    gm.tolerate("422", "htmx:afterRequest", "htmx:sendAbort")  # A preview gives way to the next one.
    for thug in ("Matón 1", "Matón 2"):
        fold.get_by_role("checkbox", name=thug).uncheck()
    tap("Declare", fold)
    expect(fold.locator(".errorlist")).to_be_visible()
    assert gm.page.title() == title
    fold.get_by_role("checkbox", name="Matón 1").check()
    gm.check()
    tap("Declare", fold)
    expect(fold).to_be_hidden()

    load_dice(*MISS * 2)
    gm.unfold("Resolve it with a narration")
    board.locator("[name=body]").evaluate("box => box.value = 'Llueve sobre la gasolinera.'")
    tap("Resolve round 1")
    expect(gm.page.locator("#posts")).to_contain_text("Llueve sobre la gasolinera.")
    tap("Undo the latest step")
    expect(board).to_contain_text("It keeps your narration")

    tap("End the fight", role="link")
    fold.locator("[name=body]").evaluate("box => box.value = 'Suena una sirena.'")
    tap("End it", fold)
    expect(gm.page.locator("#posts")).to_contain_text("Suena una sirena.")
    assert (table.sight.is_over, gm.page.evaluate("window.stayed")) == (True, True)
