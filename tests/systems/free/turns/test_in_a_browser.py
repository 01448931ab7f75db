"""From a blank sheet to the end of a second round, on phones."""

from datetime import timedelta

import pytest
from django.utils import timezone
from playwright.sync_api import expect

from rolnegro.maps.layout import Point
from rolnegro.maps.state import Token
from rolnegro.pace.driver import drive
from rolnegro.scenes.models import Prompt
from rolnegro.systems.free.rules.templates import Template
from tests.browser.people import PHONE, answered
from tests.maps.bank import make_bank
from tests.play.table import GM
from tests.systems.free.turns.table import TurnsTable

pytestmark = [pytest.mark.browser, pytest.mark.django_db(transaction=True)]


def follow(person, start_of_name):
    with answered(person.page):
        person.page.get_by_role("link", name=start_of_name).first.click()


def tap(person, button):
    """Unlike `press`, it does not audit the next page, which is slow."""
    with answered(person.page):
        person.page.get_by_role("button", name=button, exact=True).click()


def build_a_percentile_sheet(table, gm):
    gm.page.goto(table.url("sheet_builder"))
    follow(gm, "Add a section")
    gm.fill(name="Habilidades")
    tap(gm, "Save")
    follow(gm, "Add a field")
    gm.fill(name="Trepar", start=60)
    tap(gm, "Save")
    follow(gm, "Trepar")
    follow(gm, "Its roll")
    follow(gm, "d100 under the value")
    tap(gm, "Save the roll")


def play_a_roll_request(table, gm, greta, load_dice):
    gm.page.goto(table.url("request_roll", table.scene))
    gm.page.get_by_label("Lourdes").uncheck()
    gm.page.get_by_label("What to roll").select_option(label="Trepar")
    expect(gm.page.locator("#request-odds")).to_contain_text("Greta: 60%")
    tap(gm, "Request the roll")
    greta.page.goto(table.url("scene", table.scene))
    load_dice(12)
    tap(greta, "Roll the dice")
    greta.sees("Superb success")


def take_a_turn(person, words):
    person.page.locator("[data-turn] :is(textarea, [contenteditable]):visible").click()
    person.page.keyboard.type(words)
    tap(person, "Take the turn")
    person.sees(words)


def test_a_percentile_sheet_a_roll_request_and_two_rounds_with_a_silent_player(person, load_dice):
    table = TurnsTable(Template())
    table.configure(pace_hours=24)
    make_bank(table.members[GM], table.scene, Token(table.keys["Greta"], Point(2, 8)))
    gm, greta = person(table.client(GM), screen=PHONE), person(table.client("Greta"), screen=PHONE)
    build_a_percentile_sheet(table, gm)
    play_a_roll_request(table, gm, greta, load_dice)

    follow(gm, "Start a turn list")
    gm.unfold("Hidden combatants")
    gm.fill(notation="1d10 + Trepar", extras="Perro: 3", hidden_extras="Gato: 99")
    gm.check()
    load_dice(9, 2)
    tap(gm, "Start the first round")

    greta.sees("Round 1")
    greta.does_not_see("Gato")
    greta.page.locator("#scene-map map-viewer:defined").click(position={"x": 80, "y": 40})
    greta.unfold("Roll from the sheet")
    greta.page.locator("[data-turn]").get_by_label("Trepar").check()
    expect(greta.page.locator("[data-turn] .odds")).to_contain_text("13 to 30")
    greta.check()
    load_dice(25)
    take_a_turn(greta, "Subo a la tapia.")
    expect(greta.page.locator("article", has_text="Subo a la tapia.")).to_contain_text("Great success")
    greta.sees("On the map: Greta moved")

    Prompt.unfiltered.filter(closed_by=None).update(due_at=timezone.now() - timedelta(minutes=1))
    assert drive(table.campaign.pk, deadlines=True) == 1
    gm.sees("Lourdes is passed over.")
    gm.page.locator(".turn-list summary", has_text="Greta").click()
    gm.page.get_by_role("link", name="Conditions").first.click()
    gm.fill(condition="Mordida", turns=1)
    gm.check()
    tap(gm, "Save")
    take_a_turn(gm, "El perro salta.")

    greta.sees("Mordida · 1 turn")
    take_a_turn(greta, "Lo aparto.")
    greta.sees("Greta: “Mordida” ends.")
    gm.sees("Automatic: the player has yet to come back")
    take_a_turn(gm, "El perro huye.")
    greta.sees("Round 3 begins.")
    greta.does_not_see("Gato")
