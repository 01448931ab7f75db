"""A scene opens where its reader left off, keeps its bar in reach, and sends forms without being left."""

import re

import pytest
from django.contrib.sessions.models import Session
from playwright.sync_api import expect

from rolnegro.drafts.queries import unsent
from rolnegro.scenes.models import Post
from tests.browser.people import PHONE, answered
from tests.play.table import GM, Table
from tests.waiting import eventually

pytestmark = [pytest.mark.browser, pytest.mark.django_db(transaction=True)]

BODY = "#composer [name=body]"
SEND = "#composer .button--primary"
NOTE_THE_TOP = """(post) => addEventListener(
    "live:sending", () => (window.topOnSending = post.getBoundingClientRect().top), {once: true}
)"""


@pytest.fixture
def table():
    return Table()


@pytest.fixture
def greta(person, table):
    return person(table.client("Greta"), screen=PHONE)


def narrate(table, times):
    for number in range(times):
        table.post(GM, f"Gota {number}. " + "Llueve sobre el puerto. " * 12)


def top_of(page, words):
    return page.locator(".post", has_text=words).bounding_box()["y"]


def said(table):
    return Post.unfiltered.filter(author=table.members["Greta"]).count()


@pytest.mark.parametrize("scripts", [True, False], ids=["scripts", "no scripts"])
def test_a_scene_opens_at_the_first_unread_post_and_then_at_the_last(browser, live_server, table, scripts):
    table.post(GM, "Anochece.")
    table.read("Greta")
    narrate(table, 6)
    with browser.new_context(
        base_url=live_server.url, java_script_enabled=scripts, viewport=PHONE
    ) as context:
        cookies = table.client("Greta").cookies.items()
        context.add_cookies(
            [{"name": name, "value": one.value, "url": live_server.url} for name, one in cookies]
        )
        for words in ("Gota 0.", "Gota 5."):
            page = context.new_page()
            # A slow phone draws the first posts before it has read the rest of the page.
            context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
            page.goto(table.url("scene", table.scene))
            assert eventually(lambda page=page, words=words: 0 <= top_of(page, words) < 100)


def test_a_post_takes_one_request_moves_nothing_and_leaves_a_fresh_box(table, greta):
    narrate(table, 4)
    page, asked = greta.page, []
    page.set_viewport_size({"width": 360, "height": 1100})
    page.goto(table.url("scene", table.scene))
    page.on(
        "request",
        lambda one: (
            "/scenes/" in one.url.split("?")[0] and "seen=" not in one.url and asked.append(one.method)
        ),
    )

    for times in (1, 2):
        page.fill(BODY, "Abro la puerta.")
        page.locator(".post").last.evaluate("(post) => post.scrollIntoView()")
        # Playwright may scroll to reach the button, so the place is taken as the form is sent.
        page.locator(".post", has_text="Gota 3.").evaluate(NOTE_THE_TOP)
        with answered(page):
            page.dblclick(SEND)
        before = page.evaluate("window.topOnSending")
        assert (asked, said(table), page.input_value(BODY)) == (["POST"] * times, times, "")
        assert top_of(page, "Gota 3.") == pytest.approx(before, abs=2)
    expect(page.locator(".post").last).to_be_focused()
    assert eventually(lambda: not unsent(table.members["Greta"]))

    page.fill(BODY, "Susurro.")
    page.evaluate("document.getElementById('composer').elements.reach.value = 'named'")
    with answered(page):
        page.click(SEND)
    greta.meets_error("422")
    expect(page.locator("#composer [aria-invalid]").first).to_be_attached()
    assert ("Susurro." in page.input_value(BODY), asked) == (True, ["POST"] * 3)
    assert page.url.endswith(table.url("scene", table.scene))


def test_a_lost_answer_loses_no_word_and_a_late_poll_hides_no_post(table, greta):
    page, polls = greta.page, []
    greta.tolerate("ERR_FAILED", "403", "htmx")
    page.goto(table.url("scene", table.scene))
    page.route("**/post/", lambda route: (route.fetch(), route.abort()), times=1)
    page.route(re.compile("seen="), lambda route: polls.append((route, route.fetch())))
    table.post("Greta", "Llamo.")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    assert eventually(lambda: page.title() and polls)

    page.fill(BODY, "Abro la puerta.")
    page.click(SEND)
    expect(page.locator(".draft-status")).to_contain_text("The site did not answer.")
    with answered(page):
        page.click(SEND)
    route, older = polls[0]
    with page.expect_event("requestfinished", lambda request: "seen=" in request.url):
        route.fulfill(response=older)
    page.evaluate("new Promise((done) => setTimeout(done, 100))")
    assert (said(table), page.locator(".post", has_text="Abro la puerta.").count()) == (2, 1)

    Session.objects.all().delete()
    page.fill(BODY, "Sigo.")
    page.click(SEND)
    expect(page.locator(".draft-status")).to_contain_text("Your session has ended.")
    assert "Sigo." in page.input_value(BODY)


def test_the_bar_leads_to_the_turn_and_opens_the_sheet_over_it(table, greta):
    narrate(table, 4)
    table.start()
    page = greta.page
    greta.visit(table.url("scene", table.scene))
    page.get_by_role("link", name="Your turn:").click()
    expect(page.locator("#turn .prompt")).to_be_in_viewport()

    page.get_by_role("link", name="Sheet", exact=True).click()
    expect(page.locator("#drawer")).to_contain_text("Fighting")
    narrate(table, 5)
    greta.sees("Gota 4.")
    expect(page.locator("#open-sheets")).to_have_attribute("aria-expanded", "true")
    greta.check()
    page.keyboard.press("Escape")
    expect(page.locator("#drawer")).to_be_hidden()

    button = page.locator("#turn .button--primary").first
    button.focus()
    box = button.bounding_box()
    assert box["y"] + box["height"] <= page.locator("#bar").bounding_box()["y"]
