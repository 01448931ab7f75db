"""The GM ends a fight where it stands."""

import pytest

from tests.play.pages import form_on
from tests.play.table import GM, text


def end(table, costs):
    table.do(GM, "end_encounter", table.fight, costs=costs)


def test_kept_costs_stand_and_nothing_more_is_asked(turns):
    turns.roll("Greta", 1)
    roll = turns.prompt("Lourdes", "roll")
    end(turns, "keep")

    assert (turns.sheet("Greta").points("fighting"), turns.hand("Greta")) == (4, ["Mordisco"])
    assert (turns.view.outcome.ending, turns.sight.prompts) == ("stopped", [])
    turns.rebuffed("Lourdes", "prompt", roll, status=409)
    turns.rebuffed(GM, "end_encounter", turns.fight, costs="refund")
    turns.rebuffed(GM, "add_modifier", turns.fight, label="Tarde", value="1")


def test_a_refund_gives_back_points_cards_and_life_and_can_be_undone(fight):
    fight.wound("Lourdes", 2)
    at_the_start = [fight.sheet(name) for name in fight.names]
    fight.spend(2, 1)
    fight.roll("Greta", 1)
    fight.undo(new_dice="on")
    fight.close_phase(dice=(6, 2))
    at_the_end = [fight.sheet(name) for name in fight.names]
    assert at_the_end[1].fate == "dying"

    end(fight, "refund")
    assert [fight.sheet(name) for name in fight.names] == at_the_start
    assert "Lourdes dies" not in fight.log("Greta")

    warning = fight.rebuffed(GM, "undo", fight.fight, entry=fight.sight.undoable.key, status=200)
    assert "Lourdes will be at death’s door again." in text(warning)
    fight.do(GM, "undo", fight.fight, **form_on(warning))
    assert [fight.sheet(name) for name in fight.names] == at_the_end
    assert fight.asked("reward") == {"Greta"}


@pytest.mark.parametrize(("meanwhile", "left"), [(0, 1), (6, 6)])
def test_a_refund_is_what_the_fight_cost_in_all_as_far_as_it_fits(fight, meanwhile, left):
    fight.answer("Greta", "spend", spend=5)
    fight.answer("Greta", "spend", spend=1)
    fight.set_pools("Greta", fighting=meanwhile)
    end(fight, "refund")
    assert fight.sheet("Greta").points("fighting") == left


@pytest.mark.parametrize("kind", ["fight", "gunfight", "chase"])
def test_any_ending_takes_a_narration(kind, request):
    table, words = request.getfixturevalue(kind), "Suena una sirena y todos corren."
    assert words in table.rebuffed(GM, "end_encounter", table.fight, body=words).text
    table.do(GM, "end_encounter", table.fight, costs="keep", body=words)
    assert words in table.read("Greta")


def test_a_fight_that_is_over_still_asks_for_its_narration_but_leaves_the_board_to_the_next(turns):
    turns.close_phase(dice=(1, 1))
    over, narration = turns.fight, turns.prompt(GM, "narrate")
    assert f'id="board-{over}"' in turns.get(GM, "scene", turns.scene).text
    turns.start()
    page = turns.get(GM, "scene", turns.scene).text
    assert [f'id="board-{key}"' in page for key in (over, turns.fight)] == [False, True]
    assert turns.url("prompt", narration) in page
