"""Piggybacking and cooperation, through the pages."""

import pytest

from rolnegro.scenes.models import Roll
from tests.play.pages import errors_on
from tests.play.table import GM, Table
from tests.replays import replayed

OTHERS = ("Lourdes", "Fabian", "Hector")


@pytest.fixture
def four(db):
    return replayed(Table, ("Greta", *OTHERS))


def team(table, joint, partners=OTHERS):
    """Greta leads a test of Athletics at 4."""
    keys = [table.keys[name] for name in partners]
    return {
        "joint": joint,
        "who": table.keys["Greta"],
        "partners": keys,
        "ability": "athletics",
        "difficulty": 4,
    }


def pools(table):
    return [table.sheet(name).points("athletics") for name in table.names]


def test_followers_whom_the_gm_enrols_pay_or_drag_when_the_leader_rolls(four):
    four.do(GM, "team_up", four.scene, **team(four, "piggyback"))
    four.answer("Hector", "join", choice="stay_out")
    four.set_pools("Fabian", athletics=0)
    assert "You cannot pay the point" in four.read("Fabian")
    shown = ("Fabian cannot pay and drags: +2", "Difficulty 6", "Spend 0 17%")
    assert all(words in four.read("Greta") for words in shown)
    four.rebuffed("Greta", "prompt", four.prompt("Greta", "test"), spend=5)

    four.answer("Greta", "test", spend=2, dice=[3])

    assert (pools(four), four.asked("join")) == ([2, 3, 0, 4], set())
    told = ("5 against 6", "Lourdes pays 1 and keeps up", "Fabian cannot pay and drags: +2")
    page = four.read("Hector")
    assert all(words in page for words in told)


def test_a_player_spends_only_the_help_that_was_offered_and_waits_for_nobody(four):
    four.do("Greta", "team_up", four.scene, **team(four, "cooperation"))
    offer, unanswered = four.prompt("Lourdes", "join"), four.prompt("Hector", "join")
    four.rebuffed("Greta", "prompt", offer, spend=4, status=404)
    assert "the pool has 4" in errors_on(four.rebuffed("Lourdes", "prompt", offer, spend=5))
    four.answer("Lourdes", "join", spend=2)
    four.answer("Lourdes", "join", spend=4)
    four.answer("Fabian", "join", spend=3)
    assert pools(four) == [4, 4, 4, 4]
    four.set_pools("Lourdes", athletics=3)
    four.restage("Greta", "Lourdes", "Hector")
    assert "Lourdes helps you: +2" in four.read("Greta")

    four.answer("Greta", "test", spend=0, dice=[2])

    assert pools(four) == [4, 0, 4, 4]
    page = four.read("Hector")
    assert ("4 against 4" in page, "Lourdes pays 3 and helps: +2" in page) == (True, True)
    four.rebuffed("Hector", "prompt", unanswered, spend=2, status=409)


def test_a_player_enrols_nobody_hides_nothing_and_can_call_it_off(four):
    alone = four.rebuffed("Greta", "team_up", four.scene, **team(four, "piggyback", ["Greta"]))
    assert errors_on(alone)
    four.do("Greta", "team_up", four.scene, **team(four, "piggyback"))
    four.answer("Lourdes", "join")
    four.answer("Greta", "test", choice="waive")
    assert (pools(four), four.asked("join"), Roll.unfiltered.exists()) == ([4, 4, 4, 4], set(), False)

    four.do("Greta", "team_up", four.scene, hidden="on", **team(four, "piggyback"))
    four.answer("Lourdes", "join")
    four.answer("Greta", "test", spend=0, dice=[4])
    assert (pools(four), "4 against 4" in four.read("Greta")) == ([4, 3, 4, 4], True)
