"""Clues that hang on a roll's result."""

import pytest

from rolnegro.scenes.models import Post, Prompt
from tests.case.leads import hide, known
from tests.play.table import GM
from tests.replays import replayed
from tests.systems.sombra.table import FAILURE, SUCCESS, SombraTable

FOUND = [("La colilla", 0)]


@pytest.fixture
def table(db):
    return replayed(SombraTable)


def roll(table, dice=SUCCESS, trait="notice", **data):
    table.post("Greta", "Busco.", trait=trait, dice=dice, **data)


def request(table, grades="0"):
    who = [table.keys["Greta"]]
    table.do(GM, "request_roll", table.scene, kind="check", who=who, trait="notice", grades=grades)


@pytest.mark.parametrize(
    ("result", "dice", "trait", "learned"),
    [
        ("low_success", SUCCESS, "notice", FOUND),
        ("critical", SUCCESS, "notice", []),
        ("low_success", FAILURE, "notice", []),
        ("low_success", SUCCESS, "sneak", []),
        ("low_failure", FAILURE, "notice", FOUND),
    ],
)
def test_a_free_clue_comes_with_the_result_that_it_takes(table, result, dice, trait, learned):
    hide(table, "La colilla", trait="notice", result=result, is_free=True)
    roll(table, dice, trait)
    assert known(table, "Greta") == known(table, "Lourdes") == learned
    assert table.asked("clue_by_roll") == set()


def test_a_requested_roll_finds_it_too(table):
    hide(table, "La colilla", trait="notice", result="success", is_free=True)
    request(table, grades="-1")
    table.answer("Greta", "check", dice=SUCCESS)
    assert known(table, "Greta") == FOUND


def test_a_hidden_roll_finds_it_for_the_roller_alone(table):
    hide(table, "La colilla", trait="notice", result="success", is_free=True)
    roll(table, hidden="on")
    assert (known(table, "Greta"), known(table, "Lourdes")) == (FOUND, [])


@pytest.mark.parametrize(("is_free", "grades"), [(False, "0"), (True, "-1")])
def test_the_gm_is_asked_in_secret_if_it_is_held_or_the_player_eased_the_roll(table, is_free, grades):
    clue = hide(table, "La colilla", trait="notice", result="low_success", is_free=is_free)
    roll(table, grades=grades)
    assert (known(table, "Greta"), Prompt.unfiltered.get(kind="clue_by_roll").reach) == ([], "blind")
    assert "What does Greta find? (Notice: Success)" in table.read(GM)
    table.answer(GM, "clue_by_roll", clue=clue.key)
    assert known(table, "Greta") == FOUND


@pytest.mark.parametrize("first", ["own", "deleted", "requested"])
def test_a_second_try_leaves_a_free_clue_to_the_gm(table, first):
    clue = hide(table, "La colilla", trait="notice", result="success", is_free=True)
    if first == "requested":
        request(table)
        table.answer("Greta", "check", dice=FAILURE)
    else:
        roll(table, FAILURE)
    if first == "deleted":
        table.do("Greta", "delete_post", Post.unfiltered.latest("pk").key)
    roll(table)
    roll(table)
    assert (known(table, "Greta"), Prompt.unfiltered.get(kind="clue_by_roll").reach) == ([], "blind")
    assert "this roll was repeated" in table.read(GM)
    table.answer(GM, "clue_by_roll", clue=clue.key)
    assert known(table, "Greta") == FOUND


def test_another_skill_or_a_requested_roll_is_no_second_try(table):
    hide(table, "La colilla", trait="notice", result="success", is_free=True)
    roll(table, FAILURE, "sneak")
    roll(table)
    assert known(table, "Greta") == FOUND
    hide(table, "La huella", trait="notice", result="success", is_free=True)
    request(table)
    table.answer("Greta", "check", dice=SUCCESS)
    assert known(table, "Greta") == [*FOUND, ("La huella", 0)]
