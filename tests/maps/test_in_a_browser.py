"""A move made with a thumb."""

import pytest
from playwright.sync_api import expect

from tests.browser.people import PHONE
from tests.maps.table import BankTable

pytestmark = [pytest.mark.browser, pytest.mark.django_db(transaction=True)]


def test_a_tapped_move_is_kept_with_the_draft_and_goes_out_with_the_post(person):
    bank = BankTable()
    lourdes = person(bank.client("Lourdes"), screen=PHONE)
    page, field = lourdes.page, lourdes.page.get_by_label("Move to")
    lourdes.visit(bank.url("scene", bank.scene))
    page.locator("#scene-map map-viewer:defined").click(position={"x": 80, "y": 40})
    expect(field).not_to_have_value("")
    tapped = field.input_value()
    page.locator("#composer textarea:visible").click()
    page.keyboard.type("Me acerco.")
    page.reload()
    expect(field).to_have_value(tapped)

    lourdes.press("Post for everyone")
    assert bank.where("Lourdes") == tuple(map(float, tapped.removesuffix("/20").split(",")))
    expect(field).to_have_value("")
    lourdes.unfold("On the map: Lourdes moved")
    expect(page.locator(".posted-map [data-token]")).to_have_count(2)
    lourdes.check()
