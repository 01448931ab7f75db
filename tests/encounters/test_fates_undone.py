"""Taking a step back warns of whom it takes out of play, and the scene is told who falls or returns."""

import pytest

from combat.sheets import Fate
from rolnegro.systems.sombra.system import sombra_rules
from sombra.sheets import Condition
from tests.play.pages import form_on
from tests.play.table import GM, text
from tests.systems.gumshoe.moving_on.test_moving_on import move_on
from tests.systems.sombra.gunfights.table import HIT, THUGS


def warned(table, route, **data):
    return table.rebuffed(GM, route, table.fight, status=200, **data)


def correct(table, value):
    preview = warned(table, "add_modifier", label="Niebla", value=value)
    table.do(GM, "add_modifier", table.fight, **form_on(preview))
    return text(preview)


@pytest.fixture
def won(table):
    """Greta holds two Injuries, and has succeeded by 0."""
    table.wound("Greta", 2)
    table.start()
    table.spend(0, 0)
    table.close_phase(dice=[4, 4])
    return table


def test_a_correction_s_preview_leads_with_the_death(won):
    assert "no die is rolled again. Greta dies. Greta: with the same die" in correct(won, 1)


def test_undoing_a_death_tells_the_scene(won):
    correct(won, 1)
    won.undo()
    assert "Greta is still in play. The GM undoes a step." in won.read("Lourdes")


def test_undoing_the_correction_that_saved_someone_warns_and_leads_with_the_death(won):
    correct(won, 1)
    correct(won, -1)

    warning = warned(won, "undo", entry=won.sight.undoable.key, reason="Mejor no")
    assert "Greta will die." in text(warning)
    warned(won, "undo", **form_on(warning) | {"confirmed": "of some other fall"})
    won.do(GM, "undo", won.fight, **form_on(warning))

    assert won.sheet("Greta").fate is Fate.DEAD
    assert "Greta dies. The GM undoes a step. Reason: Mejor no" in won.read("Lourdes")


def test_a_fight_of_a_past_scenario_says_why_it_cannot_be_undone(won):
    move_on(won, "scenario")
    assert "The scenario of this fight has ended" in won.read(GM, "undo", won.fight)


def condition(table, name):
    return table.sombra(name).condition(sombra_rules(table.campaign))


def wound(table, name, damage):
    hurt = {"do": "inflict", "location": "chest", "damage": damage, "lethal": "on", "reason": "Metralla"}
    table.do(GM, "adjust_sombra", table.keys[name], **hurt)


@pytest.fixture
def revived(standoff):
    """Lourdes was left dying from outside the gunfight, and Greta has brought her round in it."""
    wound(standoff, "Lourdes", 15)
    standoff.declare_for(*THUGS, stands="on")
    standoff.answer("Greta", "declare", what0="aid:", target0=standoff.keys["Lourdes"])
    standoff.resolve(HIT)
    assert condition(standoff, "Lourdes") is Condition.UP
    return standoff


def test_undoing_first_aid_warns_and_leads_with_who_is_dying_again(revived):
    warning = warned(revived, "undo", entry=revived.sight.undoable.key)
    assert "Lourdes will be left dying." in text(warning)
    revived.do(GM, "undo", revived.fight, **form_on(warning))
    assert "Lourdes is dying again. The GM undoes a step." in revived.read("Greta")


def test_so_does_giving_everything_back(revived):
    warning = warned(revived, "end_encounter", costs="refund")
    assert "Lourdes will be left dying." in text(warning)
    revived.do(GM, "end_encounter", revived.fight, **form_on(warning))
    assert condition(revived, "Lourdes") is Condition.DYING


def test_the_scene_is_not_told_of_someone_who_is_hidden(armed):
    wound(armed, THUGS[1], 14)
    armed.start(hidden=[armed.keys[THUGS[1]]])
    armed.declare_for(THUGS[0], stands="on")
    for _round in range(5):
        armed.resolve()
    armed.do(GM, "end_encounter", armed.fight, costs="refund")
    armed.do(GM, "undo", armed.fight, **form_on(warned(armed, "undo", entry=armed.sight.undoable.key)))
    assert condition(armed, THUGS[1]) is Condition.DYING
    assert THUGS[1] not in armed.log("Greta") + armed.read("Greta")
