"""In each of the demo's encounters, a player with a phone goes down the page once, and plays."""

import pytest
from django.test import Client
from playwright.sync_api import expect

from rolnegro.accounts.models import User
from rolnegro.campaigns.automatic import Automatic
from rolnegro.campaigns.models import Action
from rolnegro.demo.build import build
from tests.browser.people import answered
from tests.replays import replayed

pytestmark = [pytest.mark.browser, pytest.mark.django_db(transaction=True)]

SCREEN = {"width": 390, "height": 844}
TURNS = {
    "greta": ("Jugar el combate", "83 %"),
    "mariejane": ("Declarar", "Disparar"),
    "reme": ("Declarar", "Cruzarse"),
    "tristan": ("Declarar", "La plañidera"),
}
"""Each player's button, and a choice other than the one that the form proposes."""
EDGES = """element => {
    const {top, bottom} = element.getBoundingClientRect();
    return {top: top + scrollY, bottom: bottom + scrollY};
}"""


def play(player, button, choice):
    """Four taps: the news, a choice, the writing box and the button."""
    page = player.page
    player.visit("/")
    with answered(page):
        page.locator("main .button--primary").first.click()
    first_unread = page.locator("#" + page.locator("#live").get_attribute("data-opens-at"))
    expect(first_unread).to_be_in_viewport()

    assert page.locator("#live").get_by_role("textbox").count() == 1
    box = page.locator("#live textarea:visible")
    send = page.get_by_role("button", name=button, exact=True)
    tap = page.locator("#turn label:visible", has_text=choice).first
    last_post, board = page.locator("#posts article").last, page.locator("#scene-now > *").first
    tops = [one.evaluate(EDGES)["top"] for one in (first_unread, last_post, board, tap, box, send)]
    assert tops == sorted(tops)
    assert send.evaluate(EDGES)["bottom"] - last_post.evaluate(EDGES)["bottom"] <= 1.5 * SCREEN["height"]

    tap.click()
    box.click()
    page.keyboard.type("Allá voy.")
    page.evaluate("window.notReloaded = true")
    with answered(page):
        send.click()
    assert page.evaluate("window.notReloaded")
    expect(send).to_have_count(0)
    expect(page.locator("#turn")).to_be_in_viewport()
    player.check()


def test_each_turn_is_one_writing_box_near_the_last_post_and_takes_four_taps(person):
    replayed(build)
    before = Action.objects.latest("pk").pk
    for username, (button, choice) in TURNS.items():
        client = Client()
        client.force_login(User.objects.get(username=username))
        play(person(client, screen=SCREEN, language="es"), button, choice)
    sent = Action.objects.filter(pk__gt=before, automatic=Automatic.NO).order_by("pk")
    assert [one.actor.user.username for one in sent] == list(TURNS)
