"""Treating, examining and healing."""

from dataclasses import replace

from sombra import harm, medicine
from sombra.effects import is_secret
from sombra.modifiers import attempt
from sombra.sheets import Mark
from tests.sombra.examples import RULES, bled, hurt, rolled, somebody, tracks

SUCCESS, CRITICAL, FAILURE = rolled(2, 7, 3), rolled(4, 4, 4), rolled(9, 8, 7)


def treated(sheet, roll, key="a"):
    return harm.after(medicine.treat(sheet, key, roll, RULES), sheet)


def examined(sheet, roll=SUCCESS):
    return harm.after(medicine.examine(sheet, "medic", roll), sheet)


def to_treat(sheet, medic="medic"):
    return [wound.key for wound in medicine.treatable(sheet, medic)]


def test_a_success_stops_the_bleeding_and_restores_the_lower_die_on_both_tracks():
    assert tracks(bled(treated(hurt(somebody(), 10), SUCCESS), 100)) == (8, 8)


def test_a_critical_restores_twice_as_much():
    assert tracks(treated(hurt(somebody(), 10), CRITICAL)) == (13, 13)


def test_after_a_failure_a_second_try_only_stops_the_bleeding():
    botched = treated(hurt(somebody(), 10), FAILURE)
    assert (tracks(bled(botched, 5)), to_treat(botched)) == ((4, 4), ["a"])
    closed = treated(botched, CRITICAL)
    assert (tracks(bled(closed, 100)), to_treat(closed)) == ((5, 5), [])


def test_treatment_restores_no_more_than_that_wound_took():
    assert tracks(treated(hurt(hurt(somebody(), 2), 4, key="b"), CRITICAL)) == (11, 11)


def test_a_penalty_lasts_until_the_wound_is_healed():
    sheet = hurt(somebody(), 10)
    nearly, wholly = (harm.after(medicine.heal(sheet, "a", points), sheet) for points in (9, 10))
    assert (attempt(nearly, "brawl", RULES).modifier, wholly) == (10, somebody())


def test_the_fastest_bleeding_is_the_most_urgent_and_the_dead_need_nothing():
    sheet = hurt(hurt(hurt(somebody(), 2), 5, key="b"), 10, key="c")
    assert to_treat(sheet) == ["c", "b", "a"]
    assert to_treat(replace(sheet, marks=(Mark.DEAD,))) == []


def test_a_successful_examination_shows_the_truth_to_that_medic_alone():
    sheet = hurt(somebody(), 10, hidden=10)
    assert to_treat(sheet) == to_treat(examined(sheet, FAILURE)) == to_treat(examined(sheet), "other") == []
    assert (to_treat(examined(sheet)), tracks(examined(sheet).as_believed("medic"))) == (["a"], (5, 5))
    assert examined(sheet).as_believed() == somebody()
    assert all(map(is_secret, medicine.examine(sheet, "medic", SUCCESS)))


def test_an_examination_shows_no_later_wound():
    sheet = hurt(examined(hurt(somebody(), 3, hidden=3)), 6, key="b", hidden=6)
    assert (to_treat(sheet), to_treat(examined(sheet))) == (["a"], ["b", "a"])


def test_treating_what_is_felt_treats_the_true_wound_and_tells_the_patient_nothing_more():
    sheet = treated(hurt(somebody(), 12, hidden=6), SUCCESS)
    assert tracks(bled(sheet, 100)) == (6, 6)
    assert sheet.as_believed() == treated(hurt(somebody(), 6), SUCCESS)


def test_treating_the_dying_restores_its_points_from_zero():
    assert tracks(treated(hurt(somebody(), 40), SUCCESS)) == (3, 3)
    assert tracks(treated(hurt(somebody(), 40), FAILURE)) == (0, 0)


def test_what_lay_beyond_the_track_comes_off_the_other_wounds_first_and_removes_none():
    sheet = treated(hurt(hurt(somebody(), 16), 16, key="b"), SUCCESS)
    assert ([wound.lost for wound in sheet.wounds], to_treat(sheet)) == ([11, 1], ["b"])
    assert sheet.felt == sheet.wounds


def test_treating_a_blow_on_someone_beaten_senseless_also_counts_from_zero():
    assert tracks(treated(hurt(hurt(somebody(), 4, key="b"), 30, lethal=False), SUCCESS)) == (3, 11)
