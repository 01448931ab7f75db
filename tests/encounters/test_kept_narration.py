"""An undone round, phase of a chase or turn of a fight keeps its narration."""

import json

import pytest

from rolnegro.scenes.models import Post
from tests.play.pages import form_on
from tests.play.table import GM
from tests.systems.sombra.chases.table import GOOD
from tests.systems.sombra.gunfights.table import MISS

WORDS = "<!--rich--><p>Llueve <b>plomo</b> &amp; niebla.</p>"
STORED = WORDS.removeprefix("<!--rich-->")


def standing():
    return list(
        Post.unfiltered.filter(undone=False).exclude(body="").order_by("pk").values_list("body", flat=True)
    )


def on_the_panel(table, route, *args):
    return form_on(table.get(GM, "direct_encounter", table.fight), table.url(route, table.fight, *args))


def test_each_round_is_told_again_in_its_own_words_at_a_tap(gunfight):
    gunfight.resolve(MISS, MISS, body=WORDS)
    gunfight.resolve(MISS, MISS, body="Silencio.")
    gunfight.undo()
    gunfight.undo()
    assert (
        standing(),
        "It keeps your narration" in gunfight.read(GM, "direct_encounter", gunfight.fight),
    ) == ([], True)
    for _round in range(2):
        gunfight.do(GM, "resolve_round", gunfight.fight, **on_the_panel(gunfight, "resolve_round"))
    assert standing() == [STORED, "<p>Silencio.</p>"]
    assert gunfight.review()["body"] == ""


def test_a_held_round_offers_it_for_review_and_words_that_are_deleted_stay_so(gunfight):
    gunfight.resolve(MISS, MISS, choice="hold")
    gunfight.publish(body=WORDS)
    gunfight.undo()
    assert gunfight.review()["body"] == WORDS
    gunfight.publish(body="")
    gunfight.undo()
    assert gunfight.review()["body"] == ""


def test_once_the_declarations_reopen_it_is_offered_but_not_posted_unread(gunfight):
    gunfight.resolve(MISS, MISS, body=WORDS)
    gunfight.undo()
    gunfight.direct("reopen")
    assert ("body" in on_the_panel(gunfight, "resolve_round"), gunfight.review()["body"]) == (False, WORDS)


def test_a_chase_keeps_it_too(chase):
    chase.resolve(GOOD, GOOD, body=WORDS)
    chase.undo()
    assert form_on(chase.get(GM, "give_direction", chase.fight, "resolve"))["body"] == WORDS
    chase.do(GM, "give_direction", chase.fight, "resolve", **on_the_panel(chase, "give_direction", "resolve"))
    assert standing() == [STORED]


def offered(table, who, kind):
    return form_on(table.get(who, "scene", table.scene), table.prompt(who, kind))["body"]


@pytest.mark.parametrize("undoing", [{}, {"new_dice": "on"}])
def test_a_fighter_finds_the_words_of_their_undone_roll_in_its_form(turns, undoing):
    turns.roll("Greta", 1, body=WORDS)
    turns.undo(**undoing)
    assert offered(turns, "Greta", "roll") == WORDS
    turns.roll("Greta", *[1] * len(undoing))
    assert offered(turns, "Lourdes", "roll") == ""
    turns.undo()
    assert offered(turns, "Greta", "roll") == ""


def test_and_those_of_their_toll(turns):
    turns.roll("Greta", 5, body="Salto.")
    assert offered(turns, "Greta", "toll") == ""
    turns.answer("Greta", "toll", point_1="health", body=WORDS)
    turns.undo()
    assert offered(turns, "Greta", "toll") == WORDS


@pytest.mark.parametrize("who", ["Greta", GM])
def test_and_whoever_narrated_finds_their_narration(turns, who):
    turns.roll("Greta", 1 if who == GM else 6)
    turns.close_phase(dice=[1 if who == GM else 6])
    turns.answer(who, "narrate", body=WORDS)
    turns.undo()
    assert offered(turns, who, "narrate") == WORDS


def test_the_words_of_a_held_round_stay_in_their_draft_until_it_is_published(gunfight):
    address, stamp = gunfight.url("resolve_round", gunfight.fight), {"draft_key": "one", "draft_at": 1}
    copy = {"form": address, "page": address, "values": json.dumps({"body": [WORDS]})}
    gunfight.send(GM, "draft_copies", **stamp, **copy)

    def drafts():
        return [one["values"] for one in gunfight.get(GM, "draft_copies", form=address).json()["drafts"]]

    held = {"round": 1, "choice": "hold", "body": WORDS, **stamp}
    gunfight.send(GM, "resolve_round", gunfight.fight, dice=MISS * 2, **held)
    assert (bool(gunfight.view.held), drafts()) == (True, [{"body": [WORDS]}])
    gunfight.publish(body=WORDS, **stamp)
    assert (standing(), drafts()) == ([STORED], [])
