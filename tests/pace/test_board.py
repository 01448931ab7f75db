"""Who is awaited, posts that the GM asks for, and pauses, through the pages."""

from datetime import timedelta

import pytest

from rolnegro.notifications.models import Nudge
from rolnegro.pace.queries import shared_list
from rolnegro.scenes.models import Prompt, Stuck
from tests.pace.moving_time import MONDAY
from tests.play.table import GM, Table, text
from tests.replays import replayed

SETTINGS = {"title": "Niebla", "rule_systems": ["group_fights"]}


@pytest.fixture
def paced(db, clock):
    table = replayed(Table)
    table.configure(pace_hours=24)
    return table


def ask(table, *names, **data):
    table.do(GM, "ask_for_post", table.scene, who=[table.keys[name] for name in names], **data)


def deadlines():
    return list(Prompt.unfiltered.filter(closed_by=None).order_by("pk").values_list("due_at", flat=True))


def test_a_post_is_asked_for_shared_nudged_and_then_answered_or_missed(paced, clock):
    ask(paced, "Greta", "Lourdes", body="¿Qué hacéis?")
    assert "Greta, Lourdes until Tue 5 Jan" in text(paced.client("Greta").get("/"))
    assert "Your deadline: Tue 5 Jan" in paced.read("Greta")
    shared = paced.read(GM, "share_awaited")
    assert "Greta and Lourdes (until Tue 5 Jan, 11:00)" in shared
    assert paced.url("scene", paced.scene) in shared
    paced.do(GM, "nudge", prompts=paced.prompt("Lourdes", "post"))
    assert Nudge.objects.get().prompt.character.name == "Lourdes"

    paced.post("Greta", "Corro.")
    assert paced.asked("post") == {"Lourdes"}
    clock.tick(paced, hours=24)
    assert paced.asked("post") == set()
    assert Prompt.unfiltered.exclude(missed_by=None).get().missed_by == paced.members["Lourdes"]
    assert f"{paced.members['Lourdes'].name} has missed 1 deadline." in paced.read(GM, "panel")


def test_a_secret_answer_shows_to_nobody_else_and_is_not_missed(paced, clock):
    ask(paced, "Greta")
    before = paced.read("Lourdes"), paced.read(GM, "share_awaited")
    paced.post("Greta", "Me escondo.", reach="gm")
    assert (paced.read("Lourdes"), paced.read(GM, "share_awaited")) == before
    own = paced.read("Greta")
    assert "answered in secret" in own
    assert "Your deadline" not in own
    clock.tick(paced, hours=24)
    assert Prompt.unfiltered.exclude(closed_by=None).get().missed_by is None


def test_a_scene_that_some_player_cannot_open_is_not_shared(paced):
    ask(paced, "Greta")
    assert len(shared_list(paced.campaign)) == 1
    paced.restage("Greta")
    assert shared_list(paced.campaign) == []


def test_removing_the_pace_clears_only_the_deadlines_that_it_gave(paced):
    ask(paced, "Greta")
    paced.rebuffed(GM, "ask_for_post", paced.scene, who=[paced.keys["Lourdes"]], hours=0)
    ask(paced, "Lourdes", hours=72)
    chosen = MONDAY + timedelta(days=3)
    paced.do(GM, "campaign_settings", pace_hours=48, **SETTINGS)
    assert deadlines() == [MONDAY + timedelta(days=1), chosen]
    paced.do(GM, "campaign_settings", **SETTINGS)
    assert deadlines() == [None, chosen]
    paced.answer("Greta", "post", by=GM, choice="waive")
    assert paced.asked("post") == {"Lourdes"}


def test_overlapping_pauses_shift_each_deadline_by_the_time_that_it_stood_still(paced, clock):
    paced.start()
    ask(paced, "Greta")
    for route, on in [
        ("encounter", "true"),
        ("campaign", "true"),
        ("encounter", "false"),
        ("campaign", "false"),
    ]:
        assert clock.tick(paced, hours=10) == 0
        paced.do(GM, f"pause_{route}", *([paced.fight] if route == "encounter" else []), on=on)
    *in_the_fight, outside = deadlines()
    assert set(in_the_fight) == {MONDAY + timedelta(hours=24 + 30)}
    assert outside == MONDAY + timedelta(hours=24 + 20)


def test_an_automatic_turn_is_marked_and_only_the_gm_learns_of_a_death_held_back(paced, clock):
    paced.start()
    clock.tick(paced, 6, 6, hours=24)
    mark = "Automatic: the deadline passed"
    assert mark in paced.read("Greta")
    assert mark in paced.log("Greta")
    ask(paced, "Greta")
    Prompt.unfiltered.filter(kind="post").update(stuck=Stuck.DEATH)
    assert "would take a character out" in paced.read(GM, "panel")
    assert "would take a character out" not in paced.read("Greta") + text(paced.client("Greta").get("/"))


def test_the_list_is_offered_once_on_the_panel(paced):
    ask(paced, "Greta", body="¿Qué haces?")
    assert [page.count("Share the list") for page in (paced.read(GM, "panel"), paced.read(GM))] == [1, 0]


def test_two_tests_asked_at_once_are_listed_apart(paced):
    for ability in ("health", "athletics"):
        test = {"who": list(paced.keys.values()), "ability": ability, "difficulty": 4}
        paced.do(GM, "request_roll", paced.scene, **test)
    assert paced.read("Greta").count("Take a test: Greta, Lourdes until") == 2
