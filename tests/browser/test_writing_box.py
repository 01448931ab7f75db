"""A scene shows one writing box, and its words go between a turn and a post without loss or leak."""

import pytest
from playwright.sync_api import expect

from rolnegro.drafts.queries import unsent
from rolnegro.scenes.models import Post, Prompt
from tests.browser.people import PHONE
from tests.play.table import GM, Table
from tests.waiting import eventually

pytestmark = [pytest.mark.browser, pytest.mark.django_db(transaction=True)]

TURN, POST = "[data-turn] [name=body]", "#composer [name=body]"
TO_TURN, TO_POST = "[data-turn] > summary", "#only-write > summary"


@pytest.fixture
def table():
    return Table()


@pytest.fixture
def greta(person, table):
    return person(table.client("Greta"), screen=PHONE, language="es")


def owe_a_roll(table):
    table.start()
    table.spend(3, 2)


def holds(page, *, turn, post, shown):
    expect(page.locator(TURN)).to_have_value(turn)
    expect(page.locator(POST)).to_have_value(post)
    expect(page.locator(shown)).to_be_visible()
    expect(page.locator("#turn textarea:visible")).to_have_count(1)


def drafts(table):
    return {draft.form: draft.values for draft in unsent(table.members["Greta"])}


def test_the_bar_opens_the_turn_for_someone_who_chose_only_to_write(table, greta):
    owe_a_roll(table)
    greta.visit(table.url("scene", table.scene))
    greta.page.click(TO_POST)
    greta.page.fill(POST, "Salto.")
    greta.page.click("#to-turn")
    holds(greta.page, turn="Salto.", post="", shown=TURN)


def test_words_go_to_a_post_and_back_with_their_draft_but_a_whisper_stays(table, greta):
    page = greta.page
    owe_a_roll(table)
    greta.visit(table.url("scene", table.scene))
    page.fill(TURN, "Salto.")

    page.click(TO_POST)
    holds(page, turn="", post="Salto.", shown=POST)
    assert eventually(lambda: list(drafts(table)) == [table.url("new_post", table.scene)])
    page.click(TO_TURN)
    holds(page, turn="Salto.", post="", shown=TURN)

    page.click(TO_POST)
    greta.unfold("Readers")
    greta.pick("recipients", table.keys["Lourdes"])
    page.click(TO_TURN)
    holds(page, turn="", post="Salto.", shown=TURN)
    expect(page.locator(f"{TO_POST} .writing__unsent")).to_be_visible()
    greta.check()

    page.reload()
    holds(page, turn="", post="Salto.", shown=TURN)
    page.click(TO_POST)
    page.click("#composer .button--primary")
    expect(page.locator("#posts")).to_contain_text("Salto.")
    holds(page, turn="", post="", shown=TURN)
    assert Post.unfiltered.latest("pk").reach == "named"


def test_a_secret_turns_words_go_to_the_gm_alone_and_back(table, greta):
    page = greta.page
    owe_a_roll(table)
    table.post("Greta", "Un secreto.", reach="named", recipients=[table.keys["Lourdes"]])
    secret = Post.unfiltered.latest("pk")
    Prompt.unfiltered.filter(kind="roll").update(reach=secret.reach, audience=secret.audience)
    page.goto(table.url("scene", table.scene))
    page.fill(TURN, "Miento.")

    page.click(TO_POST)
    holds(page, turn="", post="Miento.", shown=POST)
    expect(page.locator("[name=reach][value=gm]")).to_be_checked()
    page.click(TO_TURN)
    holds(page, turn="Miento.", post="", shown=TURN)


def test_a_turn_that_arrives_takes_only_an_idle_box_and_one_that_ends_gives_up_its_words(table, greta):
    page, idle = greta.page, greta.context.new_page()
    for tab in (idle, page):
        tab.goto(table.url("scene", table.scene))
    page.fill(POST, "Espero")

    owe_a_roll(table)
    for tab in (idle, page):
        tab.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    holds(idle, turn="", post="", shown=TURN)
    holds(page, turn="", post="Espero", shown=POST)
    page.click(TO_TURN)
    holds(page, turn="Espero", post="", shown=TURN)

    ended = table.prompt("Greta", "roll")
    table.roll("Greta", 6, body="Desde otro sitio.")
    greta.sees("Desde otro sitio.")
    expect(page.locator("#turn textarea:visible")).to_have_value("Espero")
    page.click(TO_POST)
    expect(page.locator(POST)).to_have_value("Espero")
    table.post("Lourdes", "Sigo aquí.")
    greta.sees("Sigo aquí.")
    expect(page.locator(f"#prompt-{ended}")).to_have_count(0)
    expect(page.locator("#turn textarea:visible")).to_have_value("Espero")


def test_a_draft_brings_back_the_tool_that_it_used(table, greta):
    page = greta.page
    page.goto(table.url("scene", table.scene))
    page.fill(POST, "Tiro.")
    page.click("#tool-dice summary")
    page.fill("[name=dice1_notation]", "2d6")
    greta.check()

    page.reload()

    expect(page.locator(POST)).to_have_value("Tiro.")
    expect(page.locator("[name=dice1_notation]:visible")).to_have_value("2d6")


def test_a_refused_turn_keeps_the_box_and_its_words_can_still_become_a_post(table, greta):
    page = greta.page
    owe_a_roll(table)
    page.goto(table.url("scene", table.scene))
    page.fill(TURN, "Salto.")
    table.do(GM, "add_modifier", table.fight, label="Niebla", value=2)

    page.click("[data-turn] .button--primary")

    expect(page.locator("[data-turn] [role=alert]")).to_be_visible()
    greta.meets_error("422")
    holds(page, turn="Salto.", post="", shown=TURN)
    page.click(TO_POST)
    holds(page, turn="", post="Salto.", shown=POST)
