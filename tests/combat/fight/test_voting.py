import pytest

from combat.fight import commands as c
from combat.fight.events import ObjectiveFixed, Started
from combat.fight.state import Phase
from combat.foes import Column
from combat.objectives import Objective
from combat.sheets import Fate
from tests.combat.table import Table, dog, sheet

BLOCK, ESCAPE, KILL, TOPPLE = Objective.BLOCK, Objective.ESCAPE, Objective.KILL, Objective.TOPPLE


def voting(**options):
    return Table("ana", "ben", "cleo", objective=None, **options)


def test_the_gm_names_the_foes_objective_and_each_player_votes():
    table = voting()
    assert table.events == [Started("Dog", KILL, ("Ana", "Ben", "Cleo"))]
    assert table.vote(ben=BLOCK).waiting == [("vote", "ana"), ("vote", "cleo")]


def test_any_vote_to_kill_makes_it_kill():
    assert voting().vote(ana=ESCAPE, ben=KILL, cleo=ESCAPE).fight.objective is KILL


def test_otherwise_the_most_votes_win():
    table = voting().vote(ana=BLOCK, ben=ESCAPE, cleo=ESCAPE)
    assert (table.fight.objective, table.fight.phase) == (ESCAPE, Phase.SPENDS)


def test_a_vote_can_be_changed_until_the_objective_is_fixed():
    table = voting().vote(ana=KILL).vote(ana=BLOCK, ben=BLOCK, cleo=ESCAPE)
    assert table.fight.objective is BLOCK
    table.refuses("wrong_phase", c.Vote("ana", KILL))


def test_the_gm_breaks_a_tie_among_those_tied():
    table = voting().vote(ana=BLOCK, ben=ESCAPE, cleo=TOPPLE)
    assert table.waiting == [("break_tie", None)]
    table.refuses("not_tied", c.BreakTie(KILL))
    table.refuses("tie_unbroken", c.ClosePhase())
    table.do(c.BreakTie(TOPPLE))
    assert table.fight.objective is TOPPLE


def test_a_changed_vote_also_breaks_a_tie():
    assert voting().vote(ana=BLOCK, ben=ESCAPE, cleo=TOPPLE).vote(cleo=BLOCK).fight.objective is BLOCK


def test_closing_the_vote_counts_those_cast():
    table = voting().vote(ben=ESCAPE)
    table.do(c.ClosePhase())
    assert table.fight.objective is ESCAPE


def test_with_no_votes_the_gm_picks_any_of_the_eleven():
    table = voting()
    table.do(c.ClosePhase())
    assert len(set(table.fight.tied)) == 11


def test_a_player_has_one_vote_however_many_characters():
    table = voting(voteless=["cleo"])
    table.refuses("has_no_vote", c.Vote("cleo", KILL))
    assert table.vote(ana=BLOCK, ben=BLOCK).fight.objective is BLOCK


def test_who_stays_out_takes_their_vote_with_them():
    table = voting().vote(ana=KILL, ben=BLOCK)
    table.do(c.StayOut("ana"))
    table.refuses("not_fighting", c.Vote("ana", KILL))
    assert table.vote(cleo=BLOCK).fight.objective is BLOCK


@pytest.mark.parametrize("last", [c.Vote("cleo", BLOCK), c.ClosePhase()])
def test_the_vote_of_someone_killed_elsewhere_is_not_counted(last):
    table = voting().vote(ana=KILL, ben=BLOCK).elsewhere("ana", fate=Fate.DEAD)
    table.do(last)
    assert table.fight.objective is BLOCK


@pytest.mark.parametrize(
    ("never", "objective"), [(True, Objective.RENDER_HELPLESS), (False, Objective.GAIN_SURRENDER)]
)
def test_a_foe_that_never_surrenders_must_be_left_helpless(never, objective):
    table = Table("ana", objective=None, foe=dog(never_surrenders=never)).vote(ana=Objective.GAIN_SURRENDER)
    assert table.told(ObjectiveFixed) == [
        ObjectiveFixed(Objective.GAIN_SURRENDER, objective, Column.OTHER, 4)
    ]


def test_a_player_votes_through_whichever_of_their_characters_is_in_the_fight():
    table = Table("ben", "cleo", ana=sheet(fate=Fate.OUT), objective=None, one_player=("ana", "ben"))
    assert table.waiting == [("vote", "ben"), ("vote", "cleo")]


def test_a_vote_already_cast_passes_on_and_counts_once():
    table = voting(one_player=("ana", "ben")).vote(ana=BLOCK)
    table.do(c.Excuse("ana"))
    table.do(c.Recall("ana"))
    table.refuses("has_no_vote", c.Vote("ana", BLOCK))
    assert table.vote(cleo=ESCAPE).fight.tied == (BLOCK, ESCAPE)
