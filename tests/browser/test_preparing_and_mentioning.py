"""A GM prepares a scene that mentions an entry, and publishes it to a player who knows it and one who does not."""

import pytest
from playwright.sync_api import expect

from tests.browser.people import DESK, PHONE
from tests.case.table import CaseTable
from tests.play.table import GM

pytestmark = [pytest.mark.browser, pytest.mark.django_db(transaction=True)]


def test_a_prepared_scene_is_published_and_its_mention_opens_in_the_drawer(person):
    table = CaseTable(("Greta", "Lourdes"))
    table.give(table.prepare("Carta rota", "Falta la firma."), "Greta")
    gm = person(table.client(GM), language="es", screen=PHONE)
    greta = person(table.client("Greta"), screen=DESK)

    gm.visit(table.url("new_scene"))
    gm.fill(title="El faro", body="Amanece.")
    gm.press("Save unpublished")
    gm.page.locator("#composer [name=body]").click()
    expect(gm.page.locator("#composer .ProseMirror")).to_be_focused()
    gm.page.keyboard.type("Bajo la puerta, la @rot")
    gm.page.get_by_role("option", name="Carta rota").click()
    gm.page.keyboard.type("y la @rot")  # One press sends, even with the suggestions open.
    expect(gm.page.get_by_role("option", name="Carta rota")).to_be_visible()
    gm.press("Save unpublished")
    expect(gm.page.locator("#unpublished a.mention")).to_have_text("@Carta rota")

    greta.visit(table.url("campaign"))
    greta.does_not_see("El faro")
    gm.press("Publish it with only the first")
    greta.visit(table.url("campaign"))
    greta.follow("El faro")
    greta.does_not_see("Bajo la puerta")
    gm.press("Publish")
    greta.sees("Bajo la puerta")

    for one in (greta, gm):
        one.page.get_by_role("link", name="@Carta rota").click()
        expect(one.page.locator("#drawer").get_by_text("Falta la firma.")).to_be_in_viewport()
        one.check()
