import pytest
from django.urls import reverse
from playwright.sync_api import expect

from rolnegro.systems.sombra.catalogue import queries
from tests.browser.people import PHONE


@pytest.mark.browser
@pytest.mark.django_db(transaction=True)
def test_a_gm_adds_a_blade_and_reads_the_tables_on_a_phone(person, client, gm):
    phone = person(client, language="es", screen=PHONE)
    phone.visit(reverse("new_entry", args=[gm.campaign.key, "weapons"]))
    phone.fill(name="Garfio")
    phone.page.select_option("[name=skill]", "blades")
    phone.pick("feed", "")
    expect(phone.page.locator("[name=capacity]")).to_be_hidden()
    phone.press("Save")
    assert queries.weapons(gm).get(name="Garfio").as_rule().firearm is None
    phone.page.locator(".deck-tabs summary").click()
    phone.follow("Tables")
    tabs = phone.page.locator(".tabs a").all()
    for width in 320, 360, 500, 620:
        phone.page.set_viewport_size({"width": width, "height": 640})
        assert len({tab.bounding_box()["y"] for tab in tabs}) == 1
