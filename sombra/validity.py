"""What makes a piece of gear, a table or a list of traits fit to play with."""

from collections import Counter
from itertools import pairwise

from sombra.gear import Armour, Cover, Firearm, Weapon
from sombra.refusals import Refusal
from sombra.rolls import SIDES
from sombra.rules import House, Rules
from sombra.sheets import PRIMARY, SECONDARY
from sombra.tables import DamageType, Zone
from sombra.traits import LOWEST_ATTRIBUTE, REQUIRED, Attribute, Quality, Skill


def check_gear(gear: Weapon | Armour | Cover, rules: Rules) -> None:
    if isinstance(gear, Weapon):
        if not any(skill.key == gear.skill and not skill.retired for skill in rules.skills):
            raise Refusal("unknown_trait")
        if gear.firearm:
            _check_firearm(gear.firearm)
    elif isinstance(gear, Armour) and not gear.zones:
        raise Refusal("armour_covers_nothing")


def _check_firearm(gun: Firearm) -> None:
    """Each band ends beyond the one before, and a full load pays for a burst at one target."""
    if any(near >= far for near, far in pairwise((0, *gun.ranges))):
        raise Refusal("ranges_must_increase")
    if not 1 <= gun.rate <= gun.capacity:
        raise Refusal("rate_beyond_capacity", capacity=gun.capacity)


def check_rules(rules: Rules) -> None:
    _check_traits(rules)
    _check_tables(rules)
    _check_house(rules.house)
    least = LOWEST_ATTRIBUTE * sum(not one.retired for one in rules.attributes)
    if 0 < rules.creation.attribute_points < least:
        raise Refusal("budget_too_small", least=least)


def every_trait(rules: Rules) -> tuple[Attribute | Skill | Quality, ...]:
    return (*rules.attributes, *rules.skills, *rules.qualities)


def skills_on(attribute: str, rules: Rules) -> tuple[Skill, ...]:
    """The skills in use that add this attribute."""
    return tuple(skill for skill in rules.skills if skill.attribute == attribute and not skill.retired)


def gives_initiative(attribute: str, rules: Rules) -> bool:
    return attribute in (*rules.house.primary_initiative, *rules.house.secondary_initiative)


def _check_traits(rules: Rules) -> None:
    """A sheet keeps all its scores together, so no two traits share a key, nor take an initiative's."""
    if max(Counter([PRIMARY, SECONDARY, *(trait.key for trait in every_trait(rules))]).values()) > 1:
        raise Refusal("trait_key_taken")
    if not {trait.key for trait in every_trait(rules) if not trait.retired}.issuperset(REQUIRED):
        raise Refusal("trait_required")
    known = {attribute.key for attribute in rules.attributes}
    in_use = {attribute.key for attribute in rules.attributes if not attribute.retired}
    if any(skill.attribute not in (known if skill.retired else in_use) for skill in rules.skills):
        raise Refusal("skill_needs_attribute")
    for addends in (rules.house.primary_initiative, rules.house.secondary_initiative):
        if not addends or not in_use.issuperset(addends):
            raise Refusal("initiative_needs_attribute")


def _check_tables(rules: Rules) -> None:
    light, grave = rules.light, rules.grave
    if (
        len(rules.locations) != SIDES
        or set(rules.damage) != set(DamageType)
        or any(set(degree.consequences) != set(Zone) for degree in (light, grave))
    ):
        raise Refusal("table_incomplete")
    for kind, formula in rules.damage.items():
        if formula.high + formula.low < 1:
            raise Refusal("damage_without_dice", kind=kind.value)
    if not 0 < light.threshold < grave.threshold:
        raise Refusal("grave_not_above_light")
    # An interval of 0 is a wound that never bleeds.
    if light.bleeds_every and not 0 < grave.bleeds_every <= light.bleeds_every:
        raise Refusal("grave_bleeds_slower")


def _check_house(house: House) -> None:
    if house.run <= house.walk:
        raise Refusal("run_not_above_walk")
    if house.critical_treatment_factor < house.treatment_factor:
        raise Refusal("critical_heals_less")
