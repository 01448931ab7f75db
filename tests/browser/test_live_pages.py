"""Open pages refresh by themselves, and leave alone whatever somebody is writing."""

import pytest
from playwright.sync_api import expect

from tests.benchmarks.open_pages import POLL_EVERY, RESTING_POLL_EVERY
from tests.play.table import GM, Table

pytestmark = [pytest.mark.browser, pytest.mark.django_db(transaction=True)]


@pytest.fixture
def table():
    return Table()


@pytest.fixture
def greta(person, table):
    return person(table.client("Greta"))


def test_the_log_refreshes_with_nobody_touching_it(table, greta):
    table.start()
    table.spend(3, 2)
    greta.visit(table.url("combat_log", table.fight))
    table.roll("Lourdes", 4, body="Salto la valla.")
    expect(greta.page.locator("main")).to_contain_text("Salto la valla.")
    table.answer("Lourdes", "toll", point_1="health", body="Caigo de pie.")
    expect(greta.page.locator("main")).to_contain_text("Caigo de pie.")


def test_a_refresh_keeps_what_is_being_written_and_what_was_unfolded(table, greta):
    table.start()
    table.spend(3, 2)
    greta.visit(table.url("scene", table.scene))
    greta.fill(".prompt", body="Mi turno, a medias")
    greta.unfold("Target Difficulty")

    table.roll("Lourdes", 4, body="Salto la valla.")
    greta.sees("Salto la valla.")

    expect(greta.page.locator(".prompt textarea")).to_have_value("Mi turno, a medias")
    expect(greta.page.locator("table.difficulty")).to_be_visible()


def test_a_turn_being_written_outlives_its_prompt(table, greta):
    table.start()
    table.spend(3, 2)
    greta.visit(table.url("scene", table.scene))
    greta.fill(".prompt", body="Tres párrafos muy trabajados")

    table.do(GM, "end_encounter", table.fight, costs="keep")
    greta.sees("Ended by the GM")
    greta.page.get_by_role("button", name="Roll the die").click()

    expect(greta.page.locator("#composer [name=body]")).to_have_value("Tres párrafos muy trabajados")
    greta.meets_error("409")
    greta.press("Post for everyone")
    assert "Tres párrafos muy trabajados" in table.read("Lourdes")


def test_a_hidden_tab_does_not_poll(table, greta):
    page, polls = greta.page, []
    page.clock.install()
    page.add_init_script("Object.defineProperty(document, 'hidden', {value: true, configurable: true})")
    page.goto(table.url("scene", table.scene))
    page.on("request", lambda request: "seen=" in request.url and polls.append(request))

    page.clock.run_for(60_000)
    assert polls == []

    page.evaluate("delete document.hidden")
    with page.expect_response(lambda response: "seen=" in response.url) as poll:
        page.clock.run_for(5_000)
    assert poll.value.status == 204


def test_a_page_left_alone_polls_less_until_it_is_touched(table, greta):
    page = greta.page
    page.clock.install(time=0)
    # Each poll that the page lets through is counted and dropped, so that none waits for the server.
    page.add_init_script(
        """window.polls = 0;
        addEventListener("htmx:beforeRequest", (event) => {
          if (event.target.matches("[data-poll]") && !event.defaultPrevented) polls++;
          event.preventDefault();
        })"""
    )
    page.goto(table.url("scene", table.scene))
    page.clock.pause_at(3600)

    def polls_in(seconds):
        page.evaluate("polls = 0")
        page.clock.run_for(seconds * 1000)
        return page.evaluate("polls")

    polls_in(125)  # The page may have scrolled as it loaded.
    assert polls_in(60) == 60 / RESTING_POLL_EVERY
    page.keyboard.press("Shift")
    assert page.evaluate("polls") == 60 / RESTING_POLL_EVERY + 1
    assert polls_in(120) == 120 / POLL_EVERY
    assert polls_in(60) == 60 / RESTING_POLL_EVERY
    page.evaluate("htmx.trigger('#live', 'htmx:afterSettle')")
    assert polls_in(60) == 60 / POLL_EVERY
