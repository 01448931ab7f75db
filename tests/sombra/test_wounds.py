"""Location, severity, the tracks, and bleeding."""

from dataclasses import replace

import pytest

from sombra import harm
from sombra.gear import Carried, Grip, Weapon
from sombra.sheets import Mark
from sombra.tables import DamageType, Location
from tests.sombra.examples import CHEST, HEAD, RULES, bled, hurt, somebody, tracks

KNIFE = Weapon("Knife", "blades", DamageType.BLADE)


def test_the_shadow_die_gives_the_location_and_odd_is_left():
    by_face = "chest chest chest right_arm left_arm abdomen abdomen right_leg left_leg head"
    assert " ".join(RULES.locations) == by_face


def test_damage_by_type_from_a_seven_and_a_three():
    formulas = RULES.damage.items()
    assert {kind: (7 * one.high + 3 * one.low, one.lethal) for kind, one in formulas} == {
        "0": (3, False),
        "I": (7, True),
        "II": (10, True),
        "III": (20, True),
    }


@pytest.mark.parametrize(("damage", "severity"), [(4, "trivial"), (5, "light"), (9, "light"), (10, "grave")])
def test_severity_compares_the_damage_with_resistance(damage, severity):
    assert hurt(somebody(), damage).wounds[0].severity == severity


def test_hit_points_are_three_times_resistance_unless_the_campaign_changes_the_factor():
    assert tracks(somebody()) == (15, 15)
    assert tracks(somebody(), replace(RULES, hit_point_factor=4)) == (20, 20)


def test_a_blow_costs_only_blows_and_a_wound_costs_both():
    bruised = hurt(somebody(), 4, lethal=False)
    assert (tracks(bruised), tracks(hurt(bruised, 3, key="b"))) == ((11, 15), (8, 12))


def test_with_no_blows_left_one_is_unconscious():
    assert hurt(somebody(), 14, lethal=False).condition(RULES) == "up"
    assert hurt(hurt(somebody(), 8, lethal=False), 7, key="b").condition(RULES) == "unconscious"


def test_with_no_wounds_left_one_is_dying_until_the_gm_confirms_the_death():
    sheet = hurt(somebody(), 40)
    assert (tracks(sheet), sheet.condition(RULES)) == ((0, 0), "dying")
    assert replace(sheet, marks=(Mark.DEAD,)).condition(RULES) == "dead"


def test_a_light_wound_to_the_head_stuns_for_two_rounds_and_a_grave_one_knocks_out():
    stuns = [harm.inflict(somebody(), "a", HEAD, damage, RULES, lethal=True).stun for damage in (4, 5, 10)]
    assert stuns == [0, 2, 2]
    assert [hurt(somebody(), damage, HEAD).condition(RULES) for damage in (9, 10)] == ["up", "unconscious"]


def test_a_grave_wound_to_an_arm_drops_what_that_arm_holds():
    armed = somebody(weapons=(Carried("main", KNIFE, Grip.MAIN), Carried("off", KNIFE, Grip.OFF)))

    def grips(*wound):
        return [carried.grip for carried in hurt(armed, *wound).weapons]

    assert grips(9, Location.RIGHT_ARM) == ["main", "off"]
    assert grips(10, Location.RIGHT_ARM) == ["dropped", "off"]
    assert grips(10, Location.LEFT_ARM) == ["main", "dropped"]


def test_either_arm_drops_a_weapon_for_two_hands():
    armed = somebody(weapons=(Carried("axe", replace(KNIFE, two_handed=True), Grip.MAIN),))
    assert hurt(armed, 10, Location.LEFT_ARM).weapons[0].grip == "dropped"


def test_a_hit_that_does_no_damage_leaves_no_wound():
    assert hurt(somebody(), 0) == somebody()


@pytest.mark.parametrize(("damage", "rounds"), [(5, 16), (10, 5)])
def test_a_light_wound_bleeds_a_point_in_sixteen_rounds_and_a_grave_one_in_five(damage, rounds):
    sheet, left = hurt(somebody(), damage), 15 - damage
    assert tracks(bled(sheet, rounds - 1)) == (left, left)
    assert tracks(bled(bled(sheet, rounds - 1), 1)) == (left - 1, left - 1)
    assert tracks(bled(sheet, 3 * rounds)) == (left - 3, left - 3)


def test_trivial_wounds_blows_and_the_dead_do_not_bleed():
    dead = replace(hurt(somebody(), 10), marks=(Mark.DEAD,))
    for sheet in (hurt(somebody(), 4), hurt(somebody(), 12, lethal=False), dead):
        assert harm.bleed(sheet, 100, RULES) == ()


def test_bleeding_never_makes_a_wound_graver_but_can_kill():
    sheet = bled(hurt(somebody(), 9, CHEST), 6 * 16)
    assert (sheet.wounds[0].severity, sheet.condition(RULES)) == ("light", "dying")


def test_a_wound_stops_growing_when_the_track_is_empty():
    dying = bled(hurt(somebody(), 10), 1000)
    assert (dying.wounds[0].lost, dying.felt[0].lost) == (15, 15)
    assert harm.bleed(dying, 1000, RULES) == harm.bleed(hurt(somebody(), 20), 1000, RULES) == ()


def test_wounds_that_bleed_together_share_the_last_point_however_the_time_is_cut_up():
    sheet = one_by_one = hurt(hurt(somebody(), 5), 5, key="b")
    for _round in range(100):
        one_by_one = bled(one_by_one, 1)
    assert [wound.lost for wound in one_by_one.wounds] == [8, 7]
    assert bled(sheet, 100) == one_by_one
