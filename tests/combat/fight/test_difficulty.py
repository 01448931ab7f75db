import pytest

from combat.fight import commands as c
from combat.fight.difficulty import takes_proposals
from combat.fight.state import Modifier
from combat.foes import Column
from combat.objectives import Objective
from tests.combat.table import Table


def test_escape_and_kill_have_a_column_each_and_the_other_nine_share_one():
    bases = {objective: Table("ana", objective=objective).fight.difficulty for objective in Objective}
    assert (bases.pop(Objective.ESCAPE), bases.pop(Objective.KILL)) == (3, 5)
    assert list(bases.values()) == [4] * 9


def test_the_gm_may_pick_another_column_once_there_is_an_objective():
    Table("ana", objective=None).refuses("wrong_phase", c.SetColumn(Column.ESCAPE))
    table = Table("ana").modify(everyone=+2)
    table.do(c.SetColumn(Column.ESCAPE))
    assert (table.fight.objective, table.fight.difficulty) == (Objective.BREAK_THROUGH, 5)


def test_a_positive_modifier_is_harder_for_the_whole_group():
    table = Table("ana", "ben").modify(everyone=+1).spend(ana=0, ben=0).roll(ana=5, ben=6)
    assert table.margins == [0, 1]


def test_a_modifier_can_be_aimed_at_one_character():
    table = Table("ana", "ben").modify(ben=+2)
    assert (table.fight.difficulty, table.choices("ana").difficulty, table.choices("ben").difficulty) == (
        4,
        4,
        6,
    )
    assert table.spend(ana=0, ben=0).roll(ana=5, ben=5).margins == [1, -1]
    table.refuses("not_in_fight", c.SetModifiers((Modifier("Fog", 1, "nobody"),)))


def test_a_modifier_accepted_during_the_vote_counts():
    assert Table("ana", objective=None).modify(everyone=-1).vote(ana=Objective.KILL).fight.difficulty == 4


@pytest.mark.parametrize(("value", "difficulty", "warns"), [(-2, 2, False), (-3, 1, True), (-6, -2, True)])
def test_there_is_no_floor_but_a_warning_below_2(value, difficulty, warns):
    seen = Table("ana").modify(everyone=value).view()
    assert (seen.difficulty, seen.too_easy) == (difficulty, warns)


def test_proposals_are_taken_until_spends_lock():
    table = Table("ana")
    assert takes_proposals(table.fight)
    assert not takes_proposals(table.spend(ana=1).fight)
