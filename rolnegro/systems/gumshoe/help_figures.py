"""The numbers that the help on group fights quotes, and its examples as the rules work them out."""

from typing import Any

from combat import absence, margins
from combat.abilities import STARTING_PUSHES, TOLL_POOLS
from combat.ability_tests import KILLING_DIFFICULTY, USUAL_DIFFICULTY
from combat.joint_tests import DRAG, FARE
from combat.objectives import Objective
from rolnegro.campaigns.models import Campaign
from rolnegro.common.wording.numbers import either, listed, minus
from rolnegro.systems.gumshoe.abilities.wording import CLASSES
from rolnegro.systems.gumshoe.system import gumshoe_rules

_FIGHTERS = ("Inés", "Bruno", "Olga")
_SPENDS = (3, 2, 0)
_DICE = (5, 2, 3)


def fight_figures(campaign: Campaign) -> dict[str, Any]:
    fight = margins.resolve(difficulty=USUAL_DIFFICULTY, spends=_SPENDS, dice=_DICE)
    classes = {
        label: listed(ability for ability in gumshoe_rules(campaign).abilities if ability.group == group)
        for group, label in CLASSES.items()
    }
    return {
        "objectives": list(Objective),
        "usual": USUAL_DIFFICULTY,
        "killing": KILLING_DIFFICULTY,
        "cap": margins.MAX_MARGIN,
        "pushes": STARTING_PUSHES,
        "fare": FARE,
        "drag": DRAG,
        "dragged": USUAL_DIFFICULTY + DRAG,
        "toll_pools": either(gumshoe_rules(campaign).ability_name(key) for key in TOLL_POOLS),
        "classes": [(label, names) for label, names in classes.items() if names],
        "turns": list(zip(_FIGHTERS, _SPENDS, _DICE, map(minus, fight.margins), strict=True)),
        "total": fight.total,
        "short_spend": absence.bonus(3, absent=1),
        "short_toll": absence.toll(1, absent=1),
    }
