"""The help on Sistema Sombra's rolls: the numbers that it quotes, and its example as the rules work it out."""

from pathlib import Path

from rolnegro.campaigns.models import Campaign
from rolnegro.common.wording.numbers import listed, percent
from rolnegro.help.topics import Topic
from rolnegro.systems.sombra.system import SOMBRA, sombra_rules
from rolnegro.systems.sombra.tables.trait_names import trait_name
from sombra import rolls
from sombra.rules import Rules
from sombra.traits import ATTRIBUTE_FACTOR

EXAMPLE_ROLL = rolls.check(target=16, dice=(2, 7, 4))
"""The help on wounds follows this same roll as a pistol shot and as a treatment."""


def _figures(campaign: Campaign) -> dict[str, object]:
    rules = sombra_rules(campaign)
    easier, plain, harder = (_chance(rules, grades) for grades in (-1, 0, 1))
    return {
        "rules": rules,
        "house": rules.house,
        "grade": rolls.GRADE,
        "low": rolls.LOW,
        "attribute_factor": ATTRIBUTE_FACTOR,
        "skills": _skills(rules),
        "example": {"roll": EXAMPLE_ROLL, "easier": easier, "plain": plain, "harder": harder},
    }


def _chance(rules: Rules, grades: int) -> str:
    modifier = rolls.GRADE * grades
    return percent(
        rolls.chance(target=EXAMPLE_ROLL.target, modifier=modifier, sure_extremes=rules.sure_extremes)
    )


def _skills(rules: Rules) -> list[tuple[str, str]]:
    in_use = [skill for skill in rules.skills if not skill.retired]
    return [
        (
            trait_name(rules.trait(key)),
            listed(trait_name(skill) for skill in in_use if skill.attribute == key),
        )
        for key in dict.fromkeys(skill.attribute for skill in in_use)
    ]


TOPIC = Topic("rolls", Path(__file__).parent, SOMBRA, _figures, order=20)
