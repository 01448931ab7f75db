import pytest

from combat.fight import commands as c
from combat.fight.events import AbsenceFixed
from combat.fight.state import Ending, Outcome, Phase, Presence
from combat.sheets import Fate, Named
from tests.combat.table import Table, dog, sheet


def without(table, *names):
    for name in names:
        table.do(c.StayOut(name))
    return table


def test_each_absence_takes_1_from_every_spend_with_no_refund():
    table = without(Table("ana", "ben", "cleo"), "ben", "cleo").spend(ana=3).roll(ana=4)
    assert (table.score("ana").result, table.points("ana")) == (5, 3)


def test_the_toll_rises_even_from_0_and_the_difficulty_does_not():
    seen = without(Table("ana", "ben", "cleo", foe=dog(toll=0)), "ben", "cleo").view()
    assert (seen.absent, seen.toll, seen.difficulty) == (2, 2, 4)


@pytest.mark.parametrize(
    ("pool", "spend", "extra", "bonus"),
    [(6, 0, 2, 0), (6, 1, 1, 0), (6, 2, 0, 0), (1, 0, 1, -1), (1, 1, 0, -1), (0, 0, 0, -2)],
)
def test_who_spent_too_little_pays_the_difference_or_keeps_the_penalty(pool, spend, extra, bonus):
    table = without(Table("ben", "cleo", ana=sheet(fighting=pool)), "ben", "cleo").spend(ana=spend)
    table.roll(ana=6)
    assert (table.points("ana"), table.score("ana").result) == (pool - spend - extra, 6 + bonus)


def test_everyone_pays_the_difference_at_the_first_roll_and_only_then():
    table = without(Table("ana", "ben", "cleo"), "cleo").spend(ana=2, ben=0)
    assert table.points("ben") == 6
    assert table.roll(ana=4).points("ben") == 5
    assert table.roll(ben=4).points("ben") == 5
    assert table.told(AbsenceFixed) == [AbsenceFixed(absent=1, toll=2, extras=(Named("Ben", 1),))]


def test_an_excused_absence_costs_nothing():
    table = without(Table("ana", "ben", "cleo").spend(ana=0, cleo=2), "ben")
    table.do(c.Excuse("ben", "His player is away"))
    table.do(c.Excuse("cleo", "Split from the group"))
    assert table.fight.fighter("ben").excuse == "His player is away"
    assert (table.roll(ana=4).margins, table.fight.toll) == ([0], 1)
    assert (table.points("ana"), table.points("cleo")) == (6, 6)


def test_a_character_may_withdraw_until_the_first_roll_and_gets_their_points_back():
    table = without(Table("ana", "ben", "cleo").spend(ana=1, ben=1, cleo=4), "cleo")
    assert table.points("cleo") == 6
    table.refuses("not_fighting", c.Roll("cleo"))
    table.roll(ana=4).refuses("too_late_to_withdraw", c.StayOut("ben"))


def test_the_first_roll_fixes_the_absences():
    table = without(Table("ana", "ben", "cleo"), "cleo").spend(ana=1, ben=1).roll(ana=4)
    table.refuses("cannot_excuse", c.Excuse("cleo"))
    table.refuses("cannot_excuse", c.Excuse("ana"))


def test_someone_excused_later_adds_no_margin_and_pays_nothing():
    table = without(Table("ana", "ben", "cleo"), "cleo").spend(ana=1, ben=0).roll(ana=5).pay("ana", health=2)
    table.do(c.Excuse("ben"))
    assert table.fight.outcome == Outcome(Ending.VICTORY, 1, ("ana",))
    assert (table.fight.absent, table.points("ben")) == (1, 6)


def test_with_no_fighters_the_fight_is_called_off():
    table = without(Table("ana", "ben").spend(ana=2, ben=2), "ana", "ben")
    assert (table.fight.phase, table.fight.outcome) == (Phase.OVER, Outcome(Ending.CALLED_OFF))
    assert (table.points("ana"), table.points("ben"), table.invited) == (6, 6, set())


def test_who_stayed_out_can_join_by_declaring_while_spends_are_open():
    table = without(Table("ana", "ben"), "ben").spend(ben=1)
    assert (table.fight.absent, table.fight.toll) == (0, 1)


def test_only_the_gm_brings_back_the_excused_and_only_until_spends_lock():
    table = Table("ana", "ben", "cleo")
    table.do(c.Excuse("ben"))
    table.do(c.Excuse("cleo"))
    table.refuses("not_fighting", c.Spend("ben", 1))
    table.refuses("not_fighting", c.StayOut("ben"))
    table.do(c.Recall("ben"))
    table.spend(ana=1, ben=1).refuses("cannot_recall", c.Recall("cleo"))


@pytest.mark.parametrize("fate", [Fate.OUT, Fate.DYING, Fate.DEAD])
def test_someone_out_of_play_is_excused_and_stays_so(fate):
    table = Table("ana", ben=sheet(fate=fate))
    assert (table.fight.fighter("ben").presence, table.fight.absent) == (Presence.EXCUSED, 0)
    table.refuses("out_of_play", c.Recall("ben"))


def test_the_last_to_roll_dying_in_another_scene_does_not_hold_the_fight_up():
    table = Table("ana", "ben", foe=dog(toll=0)).spend(ana=0, ben=0).elsewhere("ben", fate=Fate.DEAD)
    table.refuses("out_of_play", c.Roll("ben"))
    assert table.roll(ana=4).fight.phase is Phase.OVER


def test_an_absent_character_who_dies_before_the_first_roll_no_longer_counts():
    table = without(Table("ana", "ben"), "ben").spend(ana=0).elsewhere("ben", fate=Fate.DEAD).roll(ana=4)
    assert (table.fight.absent, table.fight.toll, table.points("ana")) == (0, 1, 6)
