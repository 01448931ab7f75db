"""Location, damage, ammunition, armour, impact, severity, bleeding and first aid."""

from dataclasses import replace

import pytest

from sombra.gear import Ammunition, Grip
from sombra.gunfight.events import Deed, Hurt
from sombra.rules import Rules
from sombra.sheets import Condition
from sombra.tables import DamageType, Location, Severity
from sombra.wounds import HitPoints
from tests.sombra.gunfight.street import (
    CHARGE,
    DODGE,
    FLESH,
    GRAZE,
    KILL,
    MISS,
    PISTOL,
    RIFLE,
    VEST,
    Street,
    aid,
    draw,
    duel,
    held,
    person,
    punch,
    shoot,
    wounded,
)


def hit(roll, gun=PISTOL, thug=None, **setting):
    """Ana cannot miss the thug. His boss is there to keep the fight going."""
    ana = person(gun, handguns=30, long_guns=30)
    street = Street(ana=ana, thug=thug or person(), boss=person(), **setting)
    return street.declare("ana", shoot("thug")).play(roll)


def rounds_while(street, state):
    rounds = 0
    while state(street.view().combatants["thug"]):
        rounds += 1
        street.play()
    return rounds


def test_the_shadow_die_gives_the_location():
    assert [hit((face, 1, 2)).hit.blow.location for face in range(1, 11)] == [
        *("chest", "chest", "chest", "right_arm", "left_arm"),
        *("abdomen", "abdomen", "right_leg", "left_leg", "head"),
    ]


def test_a_campaigns_own_location_table_is_used():
    assert hit(GRAZE, rules=Rules(locations=(Location.HEAD,) * 10)).hit.blow.location is Location.HEAD


@pytest.mark.parametrize(("kind", "damage"), [("0", 3), ("I", 5), ("II", 8), ("III", 16)])
def test_the_damage_dice_give_the_damage_by_type_plus_the_weapons_bonus(kind, damage):
    gun = replace(PISTOL, damage_type=DamageType(kind), bonus=2)
    assert hit((1, 5, 3), gun).wounds() == hit((1, 3, 5), gun).wounds() == [damage + 2]


def test_a_critical_does_the_weapons_maximum():
    assert hit((2, 2, 2), replace(PISTOL, bonus=1)).wounds() == [21]


@pytest.mark.parametrize(
    ("ammunition", "roll", "damage", "impact"),
    [
        (Ammunition.NORMAL, FLESH, 9, 9),
        (Ammunition.PIERCING, FLESH, 14, 4),
        (Ammunition.STOPPING, FLESH, 4, 14),
        (Ammunition.PIERCING, (1, 1, 2), 8, 0),
        (Ammunition.STOPPING, (1, 1, 2), 0, 8),
    ],
)
def test_ammunition_trades_five_points_between_damage_and_impact_and_stops_at_0(
    ammunition, roll, damage, impact
):
    blow = hit(roll, held(PISTOL, ammunition=ammunition)).hit.blow
    assert (blow.damage, blow.impact) == (damage, impact)


def test_a_vest_can_stop_all_the_damage_but_never_the_impact():
    street = hit(FLESH, thug=person(armour=(VEST,)))
    assert (street.wounds(), street.deeds("thug")) == ([], [Deed.IS_PUSHED])


def test_armour_covers_only_its_locations():
    assert hit((6, 4, 5), thug=person(armour=(VEST,))).wounds() == [9]


def test_severity_uses_the_damage_left_after_armour():
    street = hit((1, 8, 9), thug=person(armour=(VEST,)))
    assert (street.wounds(), street.events(Hurt)[0].severity) == ([7], Severity.TRIVIAL)


def test_no_impact_does_nothing():
    assert hit(GRAZE, held(PISTOL, ammunition=Ammunition.PIERCING)).deeds("thug") == []


def test_an_impact_below_resistance_stuns_for_1_round():
    assert rounds_while(hit((1, 3, 4)), lambda thug: thug.stunned) == 1


@pytest.mark.parametrize("roll", [(1, 4, 4), (1, 7, 8)])
def test_an_impact_below_twice_resistance_pushes_back_and_stuns_for_3(roll):
    street = hit(roll)
    assert street.deeds("thug") == [Deed.IS_PUSHED]
    assert rounds_while(street, lambda thug: thug.stunned) == 3


def test_it_stops_someone_who_came_running():
    street = duel().declare("ana", shoot("thug")).declare("thug", punch("ana"), movement=CHARGE).play(FLESH)
    assert (street.at("thug").at, street.deeds("thug")) == (20, [Deed.IS_PUSHED, Deed.HOLDS])


def test_an_impact_of_twice_resistance_floors_for_5_rounds():
    street = hit((1, 8, 8), thug=person(armour=(VEST,)))
    street.forbids("cannot_act", "thug", DODGE)
    assert rounds_while(street, lambda thug: not thug.can_act) == 5


def test_a_knock_down_acts_at_once():
    street = duel(RIFLE, person(PISTOL)).declare("ana", shoot("thug")).declare("thug", shoot("ana"))
    assert street.play(FLESH).order == ["ana"]


def test_of_two_durations_the_longer_stands():
    street = hit(FLESH).declare("ana", shoot("thug")).play(GRAZE)
    assert rounds_while(street, lambda thug: thug.stunned) == 2


@pytest.mark.parametrize(
    ("dice", "severity"),
    [
        ((3, 4), Severity.TRIVIAL),
        ((4, 4), Severity.LIGHT),
        ((7, 8), Severity.LIGHT),
        ((8, 8), Severity.GRAVE),
    ],
)
def test_severity_compares_the_damage_with_resistance(dice, severity):
    assert hit((1, *dice)).events(Hurt)[0].severity is severity


def test_a_light_wound_to_the_head_stuns_for_2_rounds():
    street = hit((10, 2, 3), held(PISTOL, ammunition=Ammunition.PIERCING))
    assert rounds_while(street, lambda thug: thug.stunned) == 2


def test_a_grave_wound_to_the_head_knocks_out():
    assert hit((10, 8, 8)).who("thug").condition is Condition.UNCONSCIOUS


def test_a_grave_wound_to_an_arm_drops_what_it_holds_until_it_is_picked_up():
    piercing = held(PISTOL, ammunition=Ammunition.PIERCING)
    assert hit((5, 5, 6), piercing, person(PISTOL)).gun("thug").grip is Grip.MAIN
    street = hit((4, 5, 6), piercing, person(PISTOL))
    street.forbids("not_in_hand", "thug", shoot("ana"))
    street.declare("thug", draw(), shoot("ana")).play(MISS)
    assert street.modifiers("thug") == [{"combined": 1, "wound": 5}]


def test_penalties_add_up_and_an_arm_hinders_only_what_it_holds():
    ana = wounded(person(PISTOL, resistance=10), 10)
    for arm, penalty in ((Location.RIGHT_ARM, 10), (Location.LEFT_ARM, 5)):
        street = duel(wounded(ana, 10, arm, key="arm")).declare("ana", shoot("thug"))
        assert street.play(MISS).modifiers() == [{"wound": penalty}]


def test_a_lethal_wound_comes_off_both_tracks_and_with_none_left_one_is_dying():
    assert hit(FLESH).points() == HitPoints(24, blows=15, wounds=15)
    assert hit((1, 6, 6), RIFLE).who("thug").condition is Condition.DYING


@pytest.mark.parametrize(("roll", "every"), [(FLESH, 16), ((1, 8, 8), 5)])
def test_a_light_wound_bleeds_a_point_in_16_rounds_and_a_grave_one_in_5(roll, every):
    street = hit(roll)
    left = street.points().wounds
    assert street.wait(every - 1).points().wounds == left
    assert street.play().points().wounds == left - 1


def test_someone_can_bleed_out_and_so_end_the_fight():
    assert duel(thug=wounded(person(), 23)).wait(5).fight.ending.standing == "Us"


def with_a_patient(damage=16):
    return Street(ana=person(), bea=wounded(person(), damage), thug=person())


def test_first_aid_stops_the_bleeding_and_restores_the_lower_die():
    street = with_a_patient().declare("ana", aid("bea")).play(FLESH)
    assert street.rolls()[0].trait == "medicine"
    assert street.wait(5).points("bea").wounds == 24 - 16 + 4


def test_treating_oneself_is_told_as_such():
    for dice, deed in ((FLESH, Deed.AIDS_SELF), (MISS, Deed.FAILS_TO_AID_SELF)):
        assert deed in with_a_patient(4).declare("bea", aid("bea")).play(dice).deeds("bea")


def test_after_a_failed_try_a_success_only_stops_the_bleeding():
    street = with_a_patient().declare("ana", aid("bea"), stands=True).play(MISS).play(FLESH)
    assert street.wait(5).points("bea").wounds == 24 - 16
    assert street.waiting == [("declare", "ana"), ("declare", "bea")]


def test_first_aid_can_bring_the_dying_round():
    street = with_a_patient(20)
    street.sheets["bea"] = wounded(street.sheets["bea"], 5, key="other")
    assert street.declare("ana", aid("bea")).play(FLESH).who("bea").is_up


def test_someone_brought_round_is_still_floored_by_the_shot_that_felled_them():
    street = Street(ana=person(), bea=person(), thug=person(RIFLE))
    street.declare("thug", shoot("bea")).play(KILL)
    assert Deed.IS_FLOORED not in street.deeds("bea")
    bea = street.declare("ana", aid("bea")).play(FLESH).view().combatants["bea"]
    assert (bea.is_up, bea.can_act, bea.floored_for) == (True, False, 4)


def test_a_wound_left_from_an_undone_round_does_not_swallow_the_new_one():
    assert hit(GRAZE, thug=hit(FLESH).sheets["thug"]).wounds() == [9, 5]
