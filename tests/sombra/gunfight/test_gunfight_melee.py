"""Blows, parries and dodges. A dodge is 18 here, and a blow or a parry 15."""

import pytest

from sombra.gear import Repair
from sombra.gunfight.events import Deed
from sombra.rules import Rules
from sombra.tables import Location
from sombra.wounds import HitPoints
from tests.sombra.gunfight.street import (
    CHARGE,
    DODGE,
    FLESH,
    GRAZE,
    KNIFE,
    MISS,
    RIFLE,
    VEST,
    Street,
    duel,
    held,
    named,
    parry,
    person,
    punch,
    shoot,
    stab,
)


def knife_fight(*defences, thug=None, **setting):
    return duel(KNIFE, thug, metres=1, **setting).declare("ana", stab("thug")).declare("thug", *defences)


@pytest.mark.parametrize(
    ("attack", "defence", "deed"),
    [
        pytest.param(FLESH, MISS, Deed.STRIKES, id="a success beats a failure"),
        pytest.param(FLESH, (9, 1, 2), Deed.STRIKES, id="a success beats a low success"),
        pytest.param(FLESH, (1, 1, 1), Deed.IS_PARRIED, id="a critical beats a success"),
        pytest.param(FLESH, GRAZE, Deed.STRIKES, id="the higher success wins"),
        pytest.param(GRAZE, FLESH, Deed.IS_PARRIED, id="the lower success loses"),
        pytest.param(FLESH, FLESH, Deed.IS_PARRIED, id="a draw is no hit"),
        pytest.param((5, 5, 6), MISS, Deed.SWINGS, id="winning with a failure is no hit"),
    ],
)
def test_the_attacker_hits_by_both_succeeding_and_winning(attack, defence, deed):
    street = knife_fight(parry()).play(attack, defence)
    assert (street.deeds("ana"), bool(street.wounds())) == ([deed], deed is Deed.STRIKES)


def test_a_campaign_can_compare_modified_sums():
    assert knife_fight().play(FLESH, GRAZE).deeds("ana") == [Deed.STRIKES]
    assert knife_fight(rules=Rules(modified_sums=True)).play(FLESH, GRAZE).deeds("ana") == [Deed.IS_DODGED]


def test_the_attackers_dice_give_location_and_damage_and_a_blade_has_no_impact():
    street = knife_fight().play((6, 2, 7), MISS)
    assert (street.hit.blow.location, street.wounds(), street.deeds("thug")) == (Location.ABDOMEN, [7], [])


def test_fists_do_the_lower_die_in_blows_which_never_bleed_and_can_knock_out():
    street = duel(person(brawl=20), metres=1).declare("ana", punch("thug"), stands=True)
    assert street.play((1, 8, 9), MISS).points() == HitPoints(24, blows=16, wounds=24)
    assert street.sheets["thug"].wounds[0].bleeds_every == 0
    assert street.play((1, 8, 9), MISS).play((1, 8, 9), MISS).who("thug").condition == "unconscious"


@pytest.mark.parametrize(
    ("defence", "trait", "target"),
    [(DODGE, "agility", 18), (parry(), "brawl", 15), (parry(weapon="gun"), "blades", 17)],
)
def test_a_dodge_is_agility_times_3_and_a_parry_is_brawl_or_the_weapons_skill(defence, trait, target):
    (roll,) = knife_fight(defence, thug=person(KNIFE, blades=11)).play(MISS, MISS).rolls("thug")
    assert (roll.trait, roll.check.target, named(roll)) == (trait, target, {})


def test_a_declared_defence_is_a_combined_action_that_delays_nothing():
    street = (
        duel(KNIFE, person(KNIFE), metres=1).declare("ana", DODGE, stab("thug")).declare("thug", stab("ana"))
    )
    assert street.play(*[MISS] * 4).order == ["ana", "thug", "thug", "ana"]
    assert street.modifiers() == [{"combined": 1}] * 2


def test_an_undeclared_defence_is_free_once_a_round_at_plus_5():
    street = knife_fight(DODGE).declare("ana", *[stab("thug")] * 3).play(*[MISS] * 5)
    assert street.modifiers("thug") == [{}, {"undeclared": 5}]
    assert street.declare("ana", stab("thug")).play(MISS, MISS).modifiers("thug") == [{"undeclared": 5}]


@pytest.mark.parametrize(("repair", "trait"), [(Repair.WORKING, "blades"), (Repair.RUINED, "agility")])
def test_the_free_defence_is_the_best_that_one_has(repair, trait):
    street = knife_fight(thug=person(held(KNIFE, repair=repair), blades=14)).play(MISS, MISS)
    assert street.rolls("thug")[0].trait == trait


def test_someone_surprised_does_not_defend():
    assert knife_fight(DODGE, surprised=["thug"]).play(FLESH).wounds() == [5]


def test_someone_on_the_ground_does_not_defend():
    street = Street(bea=person(RIFLE), ana=person(KNIFE), thug=person(armour=(VEST,)), metres=1)
    street.declare("bea", shoot("thug")).declare("ana", stab("thug")).declare("thug", DODGE)
    assert street.play(FLESH, (6, 2, 3)).order == ["bea", "ana"]


def test_a_blow_needs_its_target_within_reach_and_a_charge_gets_there():
    street = duel(KNIFE, metres=15)
    street.forbids("too_far", "ana", stab("thug"))
    assert street.declare("ana", stab("thug"), movement=CHARGE).play(MISS, MISS).modifiers() == [
        {"running": 5}
    ]


def test_a_blow_can_be_called():
    street = knife_fight().declare("ana", stab("thug", called=Location.HEAD)).play((1, 1, 2), MISS)
    assert (street.modifiers(), street.hit.blow.location) == ([{"called": 10}], Location.HEAD)


def test_a_blade_ruined_since_it_was_declared_strikes_nobody():
    assert knife_fight().rearm("ana", repair=Repair.RUINED).play().deeds("ana") == [Deed.IS_THWARTED]
