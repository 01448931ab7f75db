"""The numbers that the help on Sistema Sombra quotes, and its examples as the rules work them out."""

from typing import Any

from chases import contests
from chases.state import Settings
from rolnegro.common.wording.numbers import listed, percent, signed
from rolnegro.systems.sombra.tables.campaign_rules import trait_name
from rolnegro.systems.sombra.tables.wording import word_bleeding, word_consequence, word_formula
from sombra import damage, medicine, rolls, wounds
from sombra.gear import Weapon
from sombra.gunfight.initiative import DELAY
from sombra.passing_time import SECONDS_A_ROUND
from sombra.rules import Rules
from sombra.shooting import BANDS, LOOSE_ROUNDS
from sombra.tables import DamageType, Degree, Location, Zone
from sombra.traits import ATTRIBUTE_FACTOR, BRAWL

_TARGET = 16
_RESISTANCE = 5
_DICE = (2, 7, 4)


def sombra_figures(rules: Rules) -> dict[str, Any]:
    return {
        "rules": rules,
        "house": rules.house,
        "grade": rolls.GRADE,
        "two_grades": 2 * rolls.GRADE,
        "low": rolls.LOW,
        "attribute_factor": ATTRIBUTE_FACTOR,
        "skills": _skills(rules),
        "locations": [(_faces(rules, part), part) for part in dict.fromkeys(rules.locations)],
        "formulas": [(kind, word_formula(rules.damage[kind])) for kind in DamageType],
        "light": _degree(rules.light),
        "grave": _degree(rules.grave),
        "seconds": float(SECONDS_A_ROUND),
        "delay": DELAY,
        "primary": _sum(rules, rules.house.primary_initiative),
        "secondary": _sum(rules, rules.house.secondary_initiative),
        "bands": [(band, signed(rolls.GRADE * grades)) for band, grades in BANDS.items()],
        "loose_rounds": LOOSE_ROUNDS,
        "jolts": {jolt.value: rounds for jolt, rounds in damage.JOLT_ROUNDS.items()},
        "chase": Settings(),
        "range": contests.METRES_A_RANGE,
        "most_grades": contests.MOST_STUNT_GRADES,
        "example": _example(rules),
    }


def _example(rules: Rules) -> dict[str, Any]:
    """One roll, which the topics follow as a skill roll, a pistol shot and a treatment."""
    roll = rolls.check(target=_TARGET, dice=_DICE)
    hit = damage.blow(Weapon("", BRAWL, DamageType.PISTOL), roll, rules)
    wound, _ = wounds.assess(
        "", hit.location, hit.damage, lethal=hit.lethal, resistance=_RESISTANCE, rules=rules
    )
    easier, plain, harder = (
        percent(
            rolls.chance(target=_TARGET, modifier=rolls.GRADE * grades, sure_extremes=rules.sure_extremes)
        )
        for grades in (-1, 0, 1)
    )
    return {
        "roll": roll,
        "hit": hit,
        "wound": wound,
        "resistance": _RESISTANCE,
        "hit_points": wounds.hit_points((), _RESISTANCE, rules).maximum,
        "restored": medicine.restores(roll, rules),
        "easier": easier,
        "plain": plain,
        "harder": harder,
    }


def _skills(rules: Rules) -> list[tuple[str, str]]:
    in_use = [skill for skill in rules.skills if not skill.retired]
    return [
        (
            trait_name(rules.trait(key)),
            listed(trait_name(skill) for skill in in_use if skill.attribute == key),
        )
        for key in dict.fromkeys(skill.attribute for skill in in_use)
    ]


def _faces(rules: Rules, part: Location) -> str:
    return ", ".join(str(face) for face, hit in enumerate(rules.locations, 1) if hit is part)


def _degree(degree: Degree) -> dict[str, Any]:
    return {
        "threshold": degree.threshold,
        "bleeding": word_bleeding(degree.bleeds_every),
        "zones": [(zone, word_consequence(degree.consequences[zone])) for zone in Zone],
    }


def _sum(rules: Rules, keys: tuple[str, ...]) -> str:
    return " + ".join(trait_name(rules.trait(key)) for key in keys)
