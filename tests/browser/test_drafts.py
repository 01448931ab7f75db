"""No word is lost to a lost connection, a closed tab or an expired login."""

import re

import pytest
from django.contrib.sessions.models import Session
from playwright.sync_api import expect

from rolnegro.drafts.queries import unsent
from rolnegro.scenes.models import Post
from tests.browser.people import PHONE
from tests.play.table import Table

pytestmark = [pytest.mark.browser, pytest.mark.django_db(transaction=True)]

BODY = "#composer [name=body]"
SEND = "#composer .button--primary"


def story(page):
    return page.locator("#composer").get_by_role("textbox", name="Your post")


def write(page, words):
    story(page).click()
    page.keyboard.press("Control+End")
    page.keyboard.type(words)


def test_a_secret_written_offline_in_a_closed_tab_comes_back_whole_and_is_sent_once(person, live_server):
    table = Table()
    scene = table.url("scene", table.scene)
    phone, desk = person(table.client("Greta"), screen=PHONE), person(table.client("Greta"))
    page = phone.page
    page.goto(scene)
    write(page, "Abro la puerta")
    phone.unfold("Choose the recipients")
    phone.pick("recipients", table.keys["Lourdes"])
    expect(page.locator(".draft-status")).to_contain_text("Draft saved.")

    phone.context.set_offline(True)
    write(page, " y entro.")
    expect(page.locator(".draft-status")).to_contain_text("Saved on this device only.")
    page.click(SEND)
    expect(page.locator(".draft-status")).to_contain_text("Not sent")
    page.close()
    phone.context.set_offline(False)
    phone.errors[:] = [error for error in phone.errors if "DISCONNECTED" not in error and "htmx" not in error]

    page = phone.context.new_page()
    phone.sign_in_as(table.client("Lourdes"), live_server.url)
    page.goto(scene, wait_until="networkidle")
    assert "Abro" not in page.input_value(BODY)

    phone.sign_in_as(table.client("Greta"), live_server.url)
    for tab in (page, desk.page):
        tab.goto(scene)
        expect(tab.locator(BODY)).to_have_value(re.compile(r"Abro la puerta.+y entro\."))
        expect(tab.locator("[name=reach][value=named]")).to_be_checked()
    desk.check()

    table.post("Lourdes", "Espero fuera.")
    desk.sees("Espero fuera.")
    for tab in (desk.page, page):
        with tab.expect_navigation():
            tab.click(SEND)
    [post] = Post.objects.filter(author=table.members["Greta"])
    assert (post.reach, post.body.replace("&nbsp;", " ")) == ("named", "<p>Abro la puerta y entro.</p>")

    page.wait_for_load_state("networkidle")
    assert not unsent(table.members["Greta"])
    assert "Abro" not in page.input_value(BODY)

    desk.page.close()
    Session.objects.all().delete()
    write(page, "Sigo.")
    page.click(SEND)
    expect(page.locator(".draft-status")).to_contain_text("Your session has ended.")
    table.clients.clear()
    phone.sign_in_as(table.client("Greta"), live_server.url)
    page.reload()
    expect(page.locator(BODY)).to_have_value(re.compile(r"Sigo\."))
    phone.errors[:] = [error for error in phone.errors if "403" not in error]
