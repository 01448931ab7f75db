"""A wound is taken back with all that became of it."""

import pytest

from sombra import harm, medicine
from sombra.taking_back import reversal
from tests.sombra.examples import CHEST, RULES, bled, hurt, rolled, somebody, tracks

SUCCESS = rolled(2, 7, 3)
LATER = {
    "treated": lambda sheet: medicine.treat(sheet, "a", SUCCESS, RULES),
    "bled": lambda sheet: harm.bleed(sheet, 20, RULES),
    "healed": lambda sheet: medicine.heal(sheet, "a", 10),
    "examined": lambda sheet: medicine.examine(sheet, "medic", SUCCESS),
    "revealed": harm.reveal,
}


def taken_back(effects, sheet):
    return harm.after(reversal(effects, sheet).effects, sheet)


@pytest.mark.parametrize("hidden", [0, 4, 10])
@pytest.mark.parametrize("later", LATER)
def test_whatever_happened_to_it_since_it_leaves_no_trace(later, hidden):
    effects = harm.inflict(somebody(), "a", CHEST, 10, RULES, lethal=True, hidden=hidden).effects
    shot = harm.after(effects, somebody())
    assert taken_back(effects, harm.after(LATER[later](shot), shot)) == somebody()


def test_undone_bleeding_leaves_a_later_treatment():
    shot = hurt(somebody(), 10)
    bleeding = harm.bleed(shot, 20, RULES)
    weaker = bled(shot, 20)
    assert tracks(weaker) < tracks(shot)
    treated = harm.after(LATER["treated"](weaker), weaker)
    assert taken_back(bleeding, treated) == harm.after(LATER["treated"](shot), shot)


def test_an_undone_treatment_leaves_later_healing():
    shot = hurt(somebody(), 10)
    treatment = LATER["treated"](shot)
    treated = harm.after(treatment, shot)
    rested = harm.after(medicine.heal(treated, "a", 2), treated)
    assert taken_back(treatment, rested) == harm.after(medicine.heal(shot, "a", 2), shot)


@pytest.mark.parametrize("hidden", [0, 4, 10])
@pytest.mark.parametrize("points", [6, 10])
def test_undoing_its_healing_afterwards_does_not_bring_it_back(hidden, points):
    effects = harm.inflict(somebody(), "a", CHEST, 10, RULES, lethal=True, hidden=hidden).effects
    shot = harm.after(effects, somebody())
    healing = medicine.heal(shot, "a", points)
    undoing = reversal(effects, harm.after(healing, shot)).effects
    assert reversal(healing, somebody(), [*effects, *healing, *undoing]).effects == []


def test_the_healing_of_a_wound_that_was_dealt_again_is_undone_as_usual():
    effects = harm.inflict(somebody(), "a", CHEST, 10, RULES, lethal=True).effects
    shot = harm.after(effects, somebody())
    first, second = medicine.heal(shot, "a", 10), medicine.heal(shot, "a", 10)
    history = [*effects, *first, *reversal(effects, somebody()).effects, *effects, *second]
    assert harm.after(reversal(second, somebody(), history).effects, somebody()) == shot
