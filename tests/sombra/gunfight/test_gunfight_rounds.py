"""Initiative, combined actions, the off hand and movement."""

from dataclasses import replace

import pytest

from sombra.gear import Grip
from sombra.gunfight import commands as c
from sombra.gunfight.events import Deed, Moved
from sombra.gunfight.state import AcceptedModifier
from sombra.sheets import Condition
from sombra.tables import Location
from tests.sombra.gunfight.street import (
    CHARGE,
    GRAZE,
    KILL,
    KNIFE,
    MISS,
    PISTOL,
    RIFLE,
    RUN_AWAY,
    SMG,
    WALK_IN,
    Street,
    draw,
    duel,
    free,
    held,
    person,
    punch,
    shoot,
    sweep,
    wounded,
)


def two_guns(**scores):
    return person(PISTOL, held(PISTOL, "left", grip=Grip.OFF), **scores)


def shootout(ana, thug, **setting):
    street = duel(person(RIFLE, initiative=ana), person(RIFLE, initiative=thug), **setting)
    return street.declare("ana", shoot("thug")).declare("thug", shoot("ana"))


def test_an_action_that_can_fail_is_one_roll_at_or_under_skill_plus_attribute():
    assert duel().declare("ana", shoot("thug")).play((4, 5, 6)).deeds("ana") == [Deed.HITS]
    assert duel().declare("ana", shoot("thug")).play((5, 5, 6)).deeds("ana") == [Deed.MISSES]


def test_an_automatic_action_takes_no_roll():
    street = duel(held(PISTOL, grip=Grip.STOWED)).declare("ana", draw()).play()
    assert street.gun().grip is Grip.MAIN


def test_a_grade_is_five_points_on_the_dice_and_not_on_the_skill():
    street = duel(metres=50).declare("ana", shoot("thug")).play((3, 4, 4))
    check = street.rolls()[0].check
    assert (check.target, check.total, check.succeeded) == (15, 16, False)


def test_the_gms_modifiers_reach_everyone_a_side_or_one_combatant():
    lines = (
        AcceptedModifier("Fog", 5),
        AcceptedModifier("Sun", 2, "them"),
        AcceptedModifier("Tripod", -1, "ana"),
    )
    street = shootout((20, 1), (10, 1)).do(c.SetModifiers(lines)).play(MISS, MISS)
    assert (street.modifiers("ana"), street.modifiers("thug")) == ([{"ruling": 4}], [{"ruling": 7}])


def test_the_higher_primary_initiative_goes_first():
    assert shootout((11, 9), (12, 1)).play(MISS, MISS).order == ["thug", "ana"]


def test_the_secondary_initiative_breaks_a_tie():
    assert shootout((12, 3), (12, 4)).play(MISS, MISS).order == ["thug", "ana"]


def test_equal_on_both_is_simultaneous_and_the_two_can_kill_each_other():
    street = shootout((12, 3), (12, 3)).play(KILL, KILL)
    assert street.who("ana").condition is street.who("thug").condition is Condition.DYING
    assert street.fight.ending.standing == ""


def test_a_wound_on_the_same_count_does_not_hinder_the_shot():
    assert shootout((12, 3), (12, 3)).play(GRAZE, MISS).modifiers("thug") == [{}]


def test_a_wound_on_an_earlier_count_does():
    assert shootout((13, 3), (12, 3)).play(GRAZE, MISS).modifiers("thug") == [{"wound": 5}]


def test_someone_who_is_down_by_then_does_not_act():
    assert shootout((13, 3), (12, 3)).play(KILL).order == ["ana"]


def test_surprise_takes_five_off_the_initiative_for_the_first_round():
    street = shootout((16, 1), (12, 1), surprised=["ana"])
    assert street.view().combatants["ana"].initiative == 11
    assert street.play(MISS, MISS).order == ["thug", "ana"]
    assert street.view().combatants["ana"].initiative == 16


def test_a_stun_counts_from_the_next_round_since_the_order_is_fixed_as_a_round_starts():
    street = Street(
        ana=person(PISTOL, initiative=(20, 1)),
        thug=person(PISTOL, initiative=(12, 1)),
        bea=person(PISTOL, initiative=(10, 1)),
    )
    street.declare("ana bea", shoot("thug")).declare("thug", shoot("ana"))
    assert street.play(GRAZE, MISS, MISS).order == ["ana", "thug", "bea"]
    street.declare("bea", shoot("thug")).declare("thug", shoot("ana"))
    assert street.play(MISS, MISS).order == ["bea", "thug"]


def test_stunned_and_surprised_together_is_still_five():
    street = duel().declare("ana", shoot("thug")).play(GRAZE)
    street.fight = replace(
        street.fight, combatants=(street.who("ana"), replace(street.who("thug"), surprised_until=2))
    )
    assert street.view().combatants["thug"].initiative == 15


def test_coordination_6_and_three_actions_is_plus_4_on_all_three():
    street = duel().declare("ana", *[shoot("thug")] * 3).play(MISS, MISS, MISS)
    assert street.modifiers() == [{"combined": 4}] * 3


@pytest.mark.parametrize(
    ("actions", "coordination", "penalty"), [(2, 3, 2), (2, 5, 1), (2, 10, 1), (10, 6, 39)]
)
def test_each_extra_action_is_a_grade_less_coordination_and_never_under_1(actions, coordination, penalty):
    street = duel(person(PISTOL, coordination=coordination)).declare("ana", *[shoot("thug")] * actions)
    assert street.play(*[MISS] * actions).modifiers() == [{"combined": penalty}] * actions


def test_consecutive_actions_come_five_apart_among_everyone_elses():
    street = duel(person(PISTOL, initiative=(20, 1)), person(PISTOL, initiative=(17, 1)))
    street.declare("ana", *[shoot("thug")] * 3).declare("thug", shoot("ana"), shoot("ana"))
    assert [one.count for one in street.adviser().plan(street.who("ana").declaration)] == [20, 15, 10]
    assert street.play(*[MISS] * 5).order == ["ana", "thug", "ana", "thug", "ana"]


def test_actions_done_together_lose_no_initiative():
    street = duel(person(PISTOL, initiative=(20, 1)), person(PISTOL, initiative=(17, 1)))
    street.declare("ana", free(text="Shouts"), shoot("thug", together=True)).declare("thug", shoot("ana"))
    assert street.play(MISS, MISS).order == ["ana", "thug"]
    assert street.modifiers() == [{"combined": 1}]


def test_a_gun_in_each_hand_fires_at_once_and_coordination_does_not_help_the_off_hand():
    street = duel(two_guns(coordination=10, initiative=(20, 1)), person(PISTOL, initiative=(19, 1)))
    street.declare("ana", shoot("thug"), shoot("thug", weapon="left")).declare("thug", shoot("ana"))
    assert street.play(MISS, MISS, MISS).order == ["ana", "ana", "thug"]
    assert street.modifiers() == [{"combined": 1}, {"combined": 1, "off_hand": 5}]


def test_the_ambidextrous_have_no_off_hand():
    street = duel(two_guns(ambidextrous=1)).declare("ana", shoot("thug"), shoot("thug", weapon="left"))
    assert street.play(MISS, MISS).modifiers() == [{"combined": 1}] * 2


def test_drawing_and_then_shooting_is_two_actions_and_puts_the_other_weapon_away():
    street = duel(person(KNIFE, held(PISTOL, "spare", grip=Grip.STOWED)))
    street.declare("ana", draw(weapon="spare"), shoot("thug", weapon="spare")).play(MISS)
    assert street.modifiers() == [{"combined": 1}]
    assert street.gun().grip is Grip.STOWED


def test_a_two_handed_gun_empties_both_hands():
    street = duel(person(*two_guns().weapons, held(RIFLE, "rifle", grip=Grip.STOWED)))
    street.declare("ana", draw(weapon="rifle")).play()
    assert [one.key for one in street.sheets["ana"].weapons if one.arms] == ["rifle"]


def test_one_shot_allows_half_a_walk_which_is_not_an_action():
    street = duel().declare("ana", shoot("thug"), movement=WALK_IN).play(MISS)
    assert (street.at("ana").at, street.modifiers()) == (3, [{}])


def test_more_than_one_shot_allows_no_movement():
    duel().forbids("shots_and_movement", "ana", shoot("thug"), shoot("thug"), movement=WALK_IN)
    both = shoot("thug"), shoot("thug", weapon="left")
    duel(two_guns()).forbids("shots_and_movement", "ana", *both, movement=WALK_IN)


def test_a_burst_is_one_shot():
    street = Street(ana=person(SMG), thug=person(), boss=person())
    street.declare("ana", sweep("thug", "boss"), movement=WALK_IN).play(MISS, MISS)
    assert street.at("ana").at == 3


def test_moving_further_is_a_grade_on_every_action_whatever_the_coordination():
    street = duel(person(PISTOL, coordination=10), metres=40)
    street.declare("ana", shoot("thug"), free(text="Vaults", trait="jump"), movement=CHARGE).play(MISS, MISS)
    assert street.modifiers() == [{"running": 5, "combined": 1}] * 2


def test_closing_in_stops_a_metre_short_and_running_away_does_not():
    assert duel(metres=10).declare("ana", movement=CHARGE).play().at("ana").at == 9
    street = duel().declare("ana", movement=RUN_AWAY).play()
    assert (street.at("ana").at, street.events(Moved)[0].metres) == (-18, 18)


def test_nobody_charges_at_someone_who_has_just_fallen():
    street = Street(ana=person(RIFLE), bea=person(), thug=person(), boss=person(), metres=15).place(
        "boss", -10
    )
    street.declare("ana", shoot("thug")).declare("bea", punch("thug"), movement=CHARGE).play(KILL, MISS, MISS)
    assert street.at("bea").at == -9


def test_a_wounded_leg_hinders_only_someone_who_moves():
    street = duel(wounded(person(PISTOL), 8, Location.LEFT_LEG))
    assert street.declare("ana", shoot("thug")).play(MISS).modifiers() == [{}]
    assert street.declare("ana", shoot("thug"), movement=WALK_IN).play(MISS).modifiers() == [{"wound": 5}]
