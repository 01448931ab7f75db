from dataclasses import replace

import pytest

from sombra.gear import Armour, Firearm, Weapon
from sombra.refusals import Refusal
from sombra.rules import House, Rules
from sombra.sheets import PRIMARY, SECONDARY
from sombra.tables import DAMAGE, GRAVE, LIGHT, LOCATIONS, DamageType, Formula
from sombra.traits import ATTRIBUTES, QUALITIES, REQUIRED, SKILLS, Quality
from sombra.validity import check_gear, check_rules


def retiring(*keys):
    def without(traits):
        return tuple(replace(one, retired=one.key in keys) for one in traits)

    return Rules(without(ATTRIBUTES), without(SKILLS), without(QUALITIES))


def gun(ranges=(1, 2, 3, 4, 5), rate=1):
    return Weapon("Gun", "handguns", DamageType.PISTOL, firearm=Firearm(ranges, 6, rate=rate))


@pytest.mark.parametrize(
    ("rules", "code"),
    [
        (Rules(grave=replace(GRAVE, threshold=1)), "grave_not_above_light"),
        (Rules(light=replace(LIGHT, threshold=0)), "grave_not_above_light"),
        (Rules(grave=replace(GRAVE, bleeds_every=17)), "grave_bleeds_slower"),
        (Rules(grave=replace(GRAVE, bleeds_every=0)), "grave_bleeds_slower"),
        (Rules(grave=replace(GRAVE, consequences={})), "table_incomplete"),
        (Rules(locations=LOCATIONS[1:]), "table_incomplete"),
        (Rules(damage=DAMAGE | {DamageType.BLADE: Formula(0, 0)}), "damage_without_dice"),
        (Rules(house=House(run=6)), "run_not_above_walk"),
        (Rules(house=House(treatment_factor=3)), "critical_heals_less"),
        (Rules(house=House(primary_initiative=())), "initiative_needs_attribute"),
        (retiring("speed"), "initiative_needs_attribute"),
        (retiring("will"), "skill_needs_attribute"),
        *((retiring(key), "trait_required") for key in REQUIRED),
        *(
            (Rules(qualities=(*QUALITIES, Quality(key))), "trait_key_taken")
            for key in (PRIMARY, SECONDARY, "speed", "sneak")
        ),
    ],
)
def test_rules_that_cannot_be_played_are_refused(rules, code):
    with pytest.raises(Refusal, match=code):
        check_rules(rules)


@pytest.mark.parametrize(
    ("gear", "rules", "code"),
    [
        (gun((1, 2, 2, 4, 5)), Rules(), "ranges_must_increase"),
        (gun((0, 2, 3, 4, 5)), Rules(), "ranges_must_increase"),
        (gun(rate=7), Rules(), "rate_beyond_capacity"),
        (gun(), retiring("handguns"), "unknown_trait"),
        (replace(gun(), skill="strength"), Rules(), "unknown_trait"),
        (Armour("Nothing", 3, ()), Rules(), "armour_covers_nothing"),
    ],
)
def test_gear_that_cannot_be_used_is_refused(gear, rules, code):
    with pytest.raises(Refusal, match=code):
        check_gear(gear, rules)


def test_what_is_just_within_the_limits_is_accepted():
    never_bleeds = Rules(light=replace(LIGHT, bleeds_every=0), grave=replace(GRAVE, bleeds_every=0))
    alike = Rules(grave=replace(GRAVE, bleeds_every=16), house=House(run=7, treatment_factor=2))
    for rules in (Rules(), never_bleeds, alike, retiring("will", "intimidate")):
        assert check_rules(rules) is None
    assert check_gear(gun(rate=6), Rules()) is None
