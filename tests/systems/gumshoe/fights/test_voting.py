"""The vote on the group's objective."""

import pytest

from tests.play.pages import errors_on, form_on
from tests.play.table import GM


@pytest.fixture
def vote(table):
    table.start(agreed="")
    return table


def test_a_vote_can_be_changed_until_the_last_is_in(vote):
    gretas, lourdes = vote.prompt("Greta", "vote"), vote.prompt("Lourdes", "vote")
    vote.do("Greta", "prompt", gretas, objective="block")
    assert form_on(vote.get("Greta", "prompt", gretas))["objective"] == "block"
    vote.do("Greta", "prompt", gretas, objective="escape")
    vote.do("Lourdes", "prompt", lourdes, objective="escape")

    assert (vote.view.objective, vote.view.difficulty) == ("escape", 3)
    assert "no longer open" in errors_on(
        vote.rebuffed("Greta", "prompt", gretas, objective="kill", status=409)
    )


def test_the_gm_breaks_a_tie_among_the_tied(vote):
    vote.answer("Greta", "vote", objective="block")
    vote.answer("Lourdes", "vote", objective="escape")

    vote.rebuffed(GM, "prompt", vote.prompt(GM, "break_tie"), objective="kill")
    assert "tied" in errors_on(vote.rebuffed(GM, "close_phase", vote.fight, stage="vote"))
    vote.answer(GM, "break_tie", objective="block")
    assert (vote.view.objective, vote.asked("spend")) == ("block", {"Greta", "Lourdes"})


def test_a_changed_vote_can_end_the_tie_before_the_gm_does(vote):
    vote.answer("Greta", "vote", objective="block")
    vote.answer("Lourdes", "vote", objective="escape")
    tie = vote.prompt(GM, "break_tie")
    vote.answer("Lourdes", "vote", objective="kill")

    vote.rebuffed(GM, "prompt", tie, objective="block", status=409)
    assert vote.view.objective == "kill"
