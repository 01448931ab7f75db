"""Range, aim, cover, recoil, jams and reloading."""

from dataclasses import replace

import pytest

from sombra.gear import Ammunition, Recoil, Repair
from sombra.gunfight.events import Deed
from sombra.rolls import Outcome
from sombra.rules import House, Rules
from sombra.tables import Location
from tests.sombra.gunfight.street import (
    CHARGE,
    CRATE,
    DODGE,
    FLESH,
    FUMBLE,
    JAM,
    MISS,
    PISTOL,
    REVOLVER,
    RIFLE,
    RUN_AWAY,
    TAKE_COVER,
    WALK_ACROSS,
    WALK_IN,
    WALL,
    Street,
    aim,
    clear,
    duel,
    held,
    person,
    reload,
    shoot,
)


def one_shot(street, roll=MISS, **details):
    return street.declare("ana", shoot("thug", **details)).play(roll)


@pytest.mark.parametrize(
    ("metres", "modifier"),
    [(0, -10), (5, -10), (6, -5), (10, -5), (11, 0), (25, 0), (26, 5), (50, 5), (100, 10)],
)
def test_the_five_range_bands_go_from_minus_10_to_plus_10(metres, modifier):
    assert one_shot(duel(metres=metres)).rolls()[0].check.modifier == modifier


def test_there_is_no_shot_beyond_the_last_band():
    params = duel(metres=101).forbids("too_far", "ana", shoot("thug"))
    assert params == {"name": "Thug", "distance": 101, "limit": 100}


def test_a_target_moving_across_the_line_of_fire_is_a_grade_harder():
    assert one_shot(duel().declare("thug", movement=WALK_ACROSS)).modifiers() == [{"crossing": 5}]
    assert one_shot(duel().place("them", crossing=True)).modifiers() == [{"crossing": 5}]


@pytest.mark.parametrize("movement", [CHARGE, RUN_AWAY])
def test_a_target_charging_or_running_straight_away_is_not(movement):
    assert one_shot(duel().declare("thug", movement=movement)).modifiers() == [{}]


@pytest.mark.parametrize("rounds", [1, 3])
def test_aiming_takes_off_one_grade_however_long_and_only_from_the_first_shot(rounds):
    street = duel().declare("ana", aim("thug"), stands=True).wait(rounds)
    street.declare("ana", shoot("thug"), shoot("thug")).play(MISS, MISS)
    assert street.modifiers() == [{"aimed": -5, "combined": 1}, {"combined": 1}]


def test_aim_is_no_help_against_someone_else():
    street = Street(ana=person(PISTOL), thug=person(), boss=person()).declare("ana", aim("boss")).play()
    assert one_shot(street).modifiers() == [{}]


def test_aim_is_lost_in_a_round_spent_on_something_else():
    assert one_shot(duel().declare("ana", aim("thug")).wait(2)).modifiers() == [{}]


def test_calling_a_location_is_two_grades_and_replaces_the_shadow_die():
    street = one_shot(duel(), (1, 1, 3), called=Location.HEAD)
    assert (street.modifiers(), street.hit.blow.location) == ([{"called": 10}], Location.HEAD)


def test_a_location_can_be_called_after_aiming():
    street = one_shot(duel().declare("ana", aim("thug")).play(), called=Location.HEAD)
    assert street.modifiers() == [{"aimed": -5, "called": 10}]


@pytest.mark.parametrize(("cover", "modifier"), [(CRATE, 5), (WALL, 10)])
def test_half_cover_is_one_grade_and_full_cover_two(cover, modifier):
    assert one_shot(duel().place("them", cover=cover)).modifiers() == [{"cover": modifier}]


def test_a_shot_that_hits_in_spite_of_cover_does_all_its_damage():
    assert one_shot(duel().place("them", cover=CRATE), FLESH).wounds() == [9]


def test_a_shot_that_would_have_hit_but_for_the_cover_strikes_it_and_the_excess_gets_through():
    street = one_shot(duel().place("them", cover=CRATE), (2, 6, 7))
    assert street.deeds("ana") == [Deed.PIERCES_COVER]
    assert (street.wounds(), street.hit.blow.impact) == ([9], 9)


def test_cover_that_absorbs_all_the_damage_leaves_no_impact_either():
    street = duel(held(PISTOL, ammunition=Ammunition.STOPPING)).place("them", cover=CRATE)
    one_shot(street, (6, 4, 5))
    assert (street.deeds("ana"), street.deeds("thug"), street.wounds()) == ([Deed.HITS_COVER], [], [])


def test_a_shot_that_would_have_missed_anyway_strikes_nothing():
    assert one_shot(duel().place("them", cover=CRATE), (3, 6, 7)).deeds("ana") == [Deed.MISSES]


def test_a_shot_into_cover_is_still_a_failure_and_can_jam_the_gun():
    street = one_shot(duel().place("them", cover=CRATE), JAM)
    assert street.deeds("ana") == [Deed.HITS_COVER, Deed.JAMS]


def test_a_gun_that_breaks_hits_nothing_not_even_the_cover():
    street = one_shot(duel().place("them", cover=CRATE), (5, 5, 5)).play()
    assert street.deeds("ana") == [Deed.MISSES, Deed.RUINS]


def test_cover_protects_once_it_is_taken_and_until_one_moves():
    street = duel(person(PISTOL, initiative=(22, 1))).place("them", cover=CRATE, in_cover=False)
    street.declare("ana", shoot("thug"), shoot("thug")).declare("thug", TAKE_COVER).play(MISS, MISS)
    assert street.modifiers() == [{"combined": 1}, {"combined": 1, "cover": 5}]
    assert one_shot(street.declare("thug", movement=WALK_IN).play()).modifiers() == [{}]


@pytest.mark.parametrize(("recoil", "minimum"), [(Recoil.NORMAL, 3), (Recoil.STRONG, 5), (Recoil.SEVERE, 7)])
def test_each_recoil_needs_a_minimum_strength(recoil, minimum):
    gun = replace(PISTOL, firearm=replace(PISTOL.firearm, recoil=recoil))
    assert one_shot(duel(person(gun, strength=minimum))).modifiers() == [{}]
    assert one_shot(duel(person(gun, strength=minimum - 1))).modifiers() == [{"recoil": 5}]


def test_shooting_into_a_melee_is_a_grade_harder():
    street = Street(ana=person(PISTOL), bea=person(), thug=person()).place("bea", 19)
    assert one_shot(street).modifiers() == [{"into_melee": 5}]


def test_the_shooters_own_melee_is_not():
    assert one_shot(duel(metres=1)).modifiers() == [{"range": -10}]


def test_each_single_shot_spends_one_round():
    assert duel().declare("ana", shoot("thug"), shoot("thug")).play(MISS, MISS).gun().loaded == 13


def test_a_low_failure_jams_the_gun_and_the_next_shot_never_comes():
    street = duel(metres=50).declare("ana", shoot("thug"), shoot("thug")).play(JAM)
    assert street.deeds("ana") == [Deed.MISSES, Deed.JAMS, Deed.IS_THWARTED]
    street.forbids("jammed", "ana", shoot("thug"))


def test_a_revolver_never_jams():
    street = one_shot(duel(REVOLVER, metres=50), JAM)
    assert (street.rolls()[0].check.outcome, street.gun().repair) == (Outcome.LOW_FAILURE, Repair.WORKING)


@pytest.mark.parametrize("rounds", [1, 3])
def test_clearing_a_jam_takes_the_rounds_that_the_house_says(rounds):
    street = duel(held(PISTOL, repair=Repair.JAMMED), rules=Rules(house=House(rounds_to_clear_a_jam=rounds)))
    assert street.declare("ana", clear()).wait(rounds - 1).gun().repair is Repair.JAMMED
    assert street.play().gun().repair is Repair.WORKING
    assert street.waiting == [("declare", "ana")]


def test_work_on_an_earlier_jam_does_not_count_for_the_next():
    rules = Rules(house=House(rounds_to_clear_a_jam=2))
    street = duel(held(PISTOL, repair=Repair.JAMMED), rules=rules, metres=50).declare("ana", clear()).play()
    one_shot(street.rearm("ana", repair=Repair.WORKING), JAM)
    assert street.declare("ana", clear()).play().deeds("ana") == [Deed.WORKS_ON_JAM]


@pytest.mark.parametrize("gun", [PISTOL, REVOLVER])
def test_a_fumble_ruins_any_gun_for_good(gun):
    street = one_shot(duel(gun), FUMBLE).play()
    assert street.wounds("ana") == []
    for action in (shoot("thug"), clear(), reload()):
        street.forbids("ruined", "ana", action)


def test_a_magazine_is_one_action_that_fills_the_gun():
    street = duel(held(PISTOL, loaded=1)).declare("ana", shoot("thug"), reload()).play(MISS)
    assert (street.gun().loaded, street.gun().spare, street.modifiers()) == (15, 15, [{"combined": 1}])


def test_loose_rounds_take_a_whole_round_for_each_ten_or_part_of_ten():
    street = duel(held(RIFLE, loaded=0)).declare("ana", reload())
    assert [street.play().gun().loaded for _ in range(2)] == [10, 14]
    assert street.waiting == [("declare", "ana")]
    duel(held(REVOLVER, loaded=0)).forbids("whole_round", "ana", reload(), DODGE)


def test_nobody_loads_more_than_they_carry():
    street = duel(held(PISTOL, loaded=0, spare=4)).declare("ana", reload()).play()
    assert (street.gun().loaded, street.gun().spare) == (4, 0)


def test_a_gun_that_has_just_jammed_is_not_reloaded():
    street = duel(metres=50).declare("ana", shoot("thug"), reload()).play(JAM)
    assert street.gun().loaded == 14


def test_someone_knocked_down_later_in_the_round_does_not_finish_reloading():
    street = (
        duel(held(PISTOL, loaded=0), person(RIFLE)).declare("ana", reload()).declare("thug", shoot("ana"))
    )
    assert street.play(FLESH).gun().loaded == 0
