"""Clues that hang on a roll's result."""

import pytest

from rolnegro.scenes.models import Prompt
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
    table.do(
        GM, "request_roll", table.scene, kind="check", who=[table.keys["Greta"]], trait="notice", grades="-1"
    )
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
