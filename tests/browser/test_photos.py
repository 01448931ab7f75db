"""A phone's photo, through the editor."""

import threading

import pytest
from playwright.sync_api import expect

from rolnegro.images import decoding_lock
from tests.browser.people import PHONE
from tests.images.largest import SAMPLES
from tests.play.table import Table

pytestmark = [pytest.mark.browser, pytest.mark.django_db(transaction=True)]


def test_a_heic_is_offered_and_sent_again_while_the_server_is_busy(person, monkeypatch):
    table, line = Table(), threading.Semaphore(0)
    monkeypatch.setattr(decoding_lock, "_line", line)
    greta = person(table.client("Greta"), screen=PHONE)
    page = greta.page
    page.goto(table.url("scene", table.scene))
    box = page.locator("#composer .editor").first
    with page.expect_file_chooser() as chooser:
        page.locator(".box-tools").get_by_role("button", name="Image").click()
    assert ".heic" in chooser.value.element.get_attribute("accept")

    with page.expect_response("**/images/") as first:
        chooser.value.set_files(SAMPLES / "turned.heic")
    assert first.value.json()["busy"]
    line.release()

    expect(box.locator("[contenteditable] img[src]")).to_have_js_property("naturalHeight", 64)
    expect(box.locator(".editor__status")).to_be_empty()
    greta.meets_error("422")


def test_a_refusal_is_in_sight_on_a_phone_however_many_photos_came_before(person):
    table = Table()
    greta = person(table.client("Greta"), screen=PHONE)
    page = greta.page
    page.goto(table.url("scene", table.scene))
    box = page.locator("#composer .editor").first
    photo = {"name": "foto.heic", "mimeType": "image/heic", "buffer": (SAMPLES / "turned.heic").read_bytes()}
    with page.expect_file_chooser() as chooser:
        page.locator(".box-tools").get_by_role("button", name="Image").click()
    box.get_by_role("toolbar").evaluate("tools => tools.scrollIntoView(false)")

    chooser.value.set_files([photo, photo, {**photo, "buffer": b"no photo"}])

    expect(box.locator(".editor__status")).to_contain_text("foto.heic: ")
    expect(box.locator(".editor__status")).to_be_in_viewport(ratio=0.9)
    expect(box.get_by_role("toolbar")).to_be_in_viewport()
    greta.meets_error("422")
