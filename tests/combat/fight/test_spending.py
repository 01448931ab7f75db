from combat.fight import commands as c
from combat.fight.state import Phase
from combat.sheets import Fate
from tests.combat.table import Table, sheet


def test_everyone_declares_before_anyone_rolls():
    table = Table("ana", "ben").spend(ana=2)
    table.refuses("wrong_phase", c.Roll("ana"))
    assert table.waiting == [("spend", "ben")]


def test_a_spend_runs_from_0_to_the_pool():
    table = Table(ana=sheet(fighting=3))
    table.refuses("negative_spend", c.Spend("ana", -1))
    assert table.refuses("overspend", c.Spend("ana", 4)) == {"ability": "fighting", "spend": 4, "pool": 3}
    assert table.spend(ana=3).points("ana") == 0


def test_spends_are_public():
    assert Table("ana", "ben").spend(ana=2).view("ben").fighters["ana"].spend == 2


def test_points_leave_the_pool_when_declared_and_a_change_refunds_them():
    table = Table("ana", "ben")
    assert [table.spend(ana=points).points("ana") for points in (4, 6, 1)] == [2, 0, 5]


def test_points_spent_in_another_scene_cannot_be_declared_here():
    table = Table("ana", "ben").spend(ana=2).elsewhere("ana", fighting=1)
    table.refuses("overspend", c.Spend("ana", 4))
    assert table.spend(ana=3).points("ana") == 0


def test_a_refund_stops_at_the_rating():
    table = Table("ana", "ben").spend(ana=4).elsewhere("ana", fighting=5)
    assert table.spend(ana=0).points("ana") == 6


def test_a_refill_after_declaring_never_allows_a_spend_above_the_rating():
    table = Table("ana", "ben").spend(ana=4).elsewhere("ana", fighting=6)
    table.refuses("overspend", c.Spend("ana", 7))
    assert table.choices("ana").spend_odds[-1].spend == 6


def test_spends_lock_when_all_have_declared():
    Table("ana", "ben").spend(ana=2, ben=0).refuses("wrong_phase", c.Spend("ana", 3))


def test_an_open_proposal_keeps_spends_open():
    table = Table("ana")
    table.do(c.SetModifiers((), open_proposals=1))
    assert table.spend(ana=2).spend(ana=3).waiting == [("rule", None)]
    table.do(c.SetModifiers((), open_proposals=0))
    assert table.fight.phase is Phase.TURNS


def test_closing_the_phase_makes_a_missing_spend_0():
    table = Table("ana", "ben").spend(ana=2)
    table.do(c.ClosePhase())
    assert ([one.spend for one in table.fight.fighters], table.fight.phase) == ([2, 0], Phase.TURNS)


def test_someone_out_of_play_cannot_declare():
    Table("ana", "ben").elsewhere("ana", fate=Fate.OUT).refuses("out_of_play", c.Spend("ana", 1))
