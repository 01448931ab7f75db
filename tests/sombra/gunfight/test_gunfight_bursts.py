"""Spread and concentrated bursts, from a gun whose rate of fire is 3."""

from dataclasses import replace

import pytest

from sombra.gear import Ammunition
from sombra.gunfight.declarations import Fallback
from sombra.gunfight.events import Deed
from tests.sombra.gunfight.street import (
    CRATE,
    FLESH,
    GRAZE,
    JAM,
    KILL,
    MISS,
    PISTOL,
    RIFLE,
    SMG,
    VEST,
    Street,
    aim,
    duel,
    held,
    named,
    person,
    shoot,
    spread,
    sweep,
)

GANG = ("thug", "boss", "lookout")


def facing_three(**gun):
    return Street(ana=person(held(SMG, **gun)), **{key: person() for key in GANG})


@pytest.mark.parametrize("burst", [spread, sweep])
def test_a_burst_needs_a_rate_of_fire_of_2(burst):
    duel(PISTOL).forbids("no_burst", "ana", burst("thug"))
    machine_pistol = replace(PISTOL, firearm=replace(PISTOL.firearm, rate=2))
    assert duel(machine_pistol).declare("ana", burst("thug")).play(MISS).order == ["ana"]


def test_an_automatic_can_fire_a_single_round():
    assert duel(SMG).declare("ana", shoot("thug")).play(MISS).gun().loaded == 29


def test_a_spread_burst_spends_twice_the_rate_on_each_target_and_rolls_for_each_at_one_grade():
    street = facing_three().declare("ana", spread(*GANG)).play(MISS, MISS, MISS)
    assert (street.gun().loaded, street.modifiers()) == (30 - 18, [{"spread": 5}] * 3)


def test_a_spread_burst_loses_no_initiative():
    street = Street(ana=person(SMG), thug=person(PISTOL), boss=person())
    street.declare("ana", spread("boss", "thug")).declare("thug", shoot("ana"))
    assert street.play(MISS, MISS, MISS).order == ["ana", "ana", "thug"]


def test_a_spread_burst_halves_damage_and_impact_rounding_down():
    street = duel(SMG).declare("ana", spread("thug")).play(FLESH)
    assert (street.wounds(), street.hit.blow.impact) == ([4], 4)


def test_the_halving_comes_after_the_ammunition_and_before_the_armour():
    jacket = replace(VEST, protection=2)
    street = duel(held(SMG, ammunition=Ammunition.PIERCING), person(armour=(jacket,)))
    street.declare("ana", spread("thug")).play(FLESH)
    assert (street.wounds(), street.hit.blow.impact) == ([(9 + 5) // 2 - 2], (9 - 5) // 2)


def test_a_concentrated_burst_spends_the_rate_on_each_target_and_each_is_a_grade_harder():
    street = facing_three().declare("ana", sweep(*GANG)).play(FLESH, FLESH, MISS)
    assert (street.gun().loaded, street.modifiers()) == (30 - 9, [{}, {"arc": 5}, {"arc": 10}])
    assert street.wounds("thug") == street.wounds("boss") == [9]


def test_a_miss_adds_a_grade_to_the_next_roll_alone():
    street = facing_three().declare("ana", sweep(*GANG)).play(MISS, (1, 1, 2), MISS)
    assert street.modifiers() == [{}, {"arc": 5, "missed": 5}, {"arc": 10}]


def test_the_arc_does_not_tell_friend_from_foe():
    street = Street(ana=person(SMG), bea=person(), thug=person()).place("bea", 15)
    assert street.declare("ana", sweep("thug", "bea")).play(MISS, (1, 1, 2)).wounds("bea") == [3]


def test_stopping_early_is_strength_times_3_with_a_grade_for_each_target_spared():
    street = facing_three().declare("ana", sweep(*GANG, stop_after=1)).play(MISS, (1, 3, 4))
    stop = street.rolls()[1]
    assert (stop.trait, stop.check.target, named(stop)) == ("strength", 18, {"spared": 10})
    assert (street.deeds("ana")[-1], street.gun().loaded) == (Deed.STOPS_BURST, 27)


def test_on_a_failure_the_burst_goes_on_and_there_is_no_second_try():
    street = facing_three().declare("ana", sweep(*GANG, stop_after=1)).play(FLESH, (2, 3, 4), MISS, MISS)
    assert street.deeds("ana") == [Deed.SWEEPS, Deed.HITS, Deed.CANNOT_STOP, Deed.MISSES, Deed.MISSES]


@pytest.mark.parametrize("burst", [spread, sweep])
def test_a_burst_ends_at_a_jam(burst):
    street = facing_three().declare("ana", burst(*GANG)).play(MISS, JAM)
    assert street.deeds("ana")[1:] == [Deed.MISSES, Deed.MISSES, Deed.JAMS]


@pytest.mark.parametrize(("burst", "loaded"), [(spread, 14), (sweep, 8)])
def test_a_burst_ends_at_the_last_target_that_the_magazine_pays_for_in_full(burst, loaded):
    street = facing_three(loaded=loaded).declare("ana", burst(*GANG)).play(MISS, MISS)
    assert (street.gun().loaded, street.deeds("ana")[-1]) == (2, Deed.RUNS_DRY)


def after_the_thug_falls(action):
    street = Street(bea=person(RIFLE), ana=person(SMG), thug=person(), boss=person())
    return street.declare("bea", shoot("thug")).declare("ana", action, fallback=Fallback.HOLD)


def test_a_burst_passes_over_someone_who_has_fallen():
    street = after_the_thug_falls(sweep("thug", "boss")).play(KILL, MISS)
    assert (street.modifiers(), street.gun().loaded) == ([{}], 27)


@pytest.mark.parametrize("action", [sweep("thug", "bea"), sweep("thug", "bea", "boss", stop_after=1)])
def test_a_burst_never_starts_if_only_friends_or_those_to_be_spared_are_left(action):
    assert after_the_thug_falls(action).play(KILL).deeds("ana") == [Deed.HOLDS]


def test_the_odds_shown_for_a_burst_are_those_of_its_rolls_while_none_misses():
    street = facing_three().place("boss", 8, CRATE).declare("ana", aim("boss")).play()
    street.declare("ana", sweep(*GANG, stop_after=2))
    (planned,) = street.adviser().plan(street.who("ana").declaration)
    thug, boss, lookout, stop = (named(one.attempt) for one in planned.chances)
    assert street.play(GRAZE, GRAZE, MISS, MISS).modifiers() == [thug, boss, stop, lookout]
    assert boss == {"range": -5, "cover": 5, "aimed": -5, "arc": 5}
