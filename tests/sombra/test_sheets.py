"""Targets, initiative, armour, and what wounds add to a roll."""

from dataclasses import replace

import pytest

from sombra.gear import Armour
from sombra.modifiers import Modifier, attempt, grades
from sombra.refusals import Refusal
from sombra.rules import House, Rules
from sombra.sheets import PRIMARY, SECONDARY, Sheet
from sombra.tables import Location, Zone
from tests.sombra.examples import CHEST, RULES, hurt, somebody


def test_a_skills_target_is_its_level_plus_its_attribute():
    assert somebody().target("brawl", RULES) == 7 + 4
    assert somebody().target("medicine", RULES) == 5 + 6


def test_an_attributes_target_is_three_times_its_value():
    assert somebody().target("agility", RULES) == 12


def test_an_untrained_skill_has_the_houses_level():
    assert somebody().target("jump", RULES) == 4
    assert somebody().target("jump", Rules(house=House(untrained_level=-2))) == 2


@pytest.mark.parametrize("key", ["flying", "ambidextrous", PRIMARY])
def test_only_skills_and_attributes_are_rolled(key):
    with pytest.raises(Refusal, match="unknown_trait"):
        somebody().target(key, RULES)


def test_initiative_is_speed_plus_perception_and_then_agility_unless_written_down():
    scores = {"speed": 6, "perception": 5, "agility": 4}
    assert Sheet(scores).initiative(RULES) == (11, 4)
    assert Sheet({**scores, PRIMARY: 0, SECONDARY: 9}).initiative(RULES) == (0, 9)


def test_armour_protects_only_its_zones_and_pieces_add_up():
    sheet = somebody(armour=(Armour("Vest", 8, (Zone.CHEST,)), Armour("Coat", 1, (Zone.CHEST, Zone.ARM))))
    assert [sheet.protection(where) for where in (CHEST, Location.LEFT_ARM, Location.HEAD)] == [9, 1, 0]


def test_a_grade_is_five_points_on_the_dice_and_leaves_the_target_alone():
    harder, easier = (attempt(somebody(), "brawl", RULES, [grades(number)]) for number in (2, -1))
    assert (harder.target, harder.modifier, easier.target, easier.modifier) == (11, 10, 11, -5)


def test_an_attempt_rolls_three_ten_sided_dice_with_the_shadow_die_first():
    asked, faces = [], [2, 1, 3]
    roll = attempt(somebody(), "brawl", RULES, [grades(1)]).roll(lambda n: asked.append(n) or faces.pop(0))
    assert (asked, roll.check.shadow, roll.check.total, roll.check.outcome) == (
        [10] * 3,
        2,
        11,
        "low_success",
    )


def test_sure_extremes_are_the_campaigns_choice():
    hopeless = [grades(6)]
    assert attempt(somebody(), "brawl", RULES, hopeless).chance == 0
    sure = attempt(somebody(), "brawl", replace(RULES, sure_extremes=True), hopeless)
    assert (sure.chance * 1000, sure.roll(lambda _: 1).check.outcome) == (1, "critical")


@pytest.mark.parametrize("where", [CHEST, Location.ABDOMEN])
@pytest.mark.parametrize(("damage", "penalty"), [(4, 0), (5, 5), (10, 10)])
def test_a_wound_to_the_trunk_hinders_physical_actions_only(where, damage, penalty):
    sheet = hurt(somebody(), damage, where)
    traits = ("brawl", "strength", "medicine", "will")
    assert [attempt(sheet, trait, RULES).modifier for trait in traits] == [penalty, penalty, 0, 0]


@pytest.mark.parametrize("damage", [5, 10])
def test_a_wounded_arm_hinders_only_what_is_done_with_it(damage):
    sheet = hurt(somebody(), damage, Location.LEFT_ARM)
    assert attempt(sheet, "brawl", RULES, arms=(Location.RIGHT_ARM,), moving=True).modifier == 0
    assert attempt(sheet, "medicine", RULES, arms=(Location.LEFT_ARM,)).modifier == 5


@pytest.mark.parametrize(("damage", "penalty"), [(5, 5), (10, 10)])
def test_a_wounded_leg_hinders_only_moving(damage, penalty):
    sheet = hurt(somebody(), damage, Location.RIGHT_LEG)
    assert [attempt(sheet, "jump", RULES, moving=moving).modifier for moving in (False, True)] == [0, penalty]


def test_penalties_add_up_each_under_its_own_name():
    sheet = hurt(hurt(somebody(), 5), 6, Location.ABDOMEN, key="b")
    named = (Modifier("wound", 5, "chest"), Modifier("wound", 5, "abdomen"))
    assert attempt(sheet, "brawl", RULES).modifiers == named
