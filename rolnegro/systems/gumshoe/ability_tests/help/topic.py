"""The help on d6 tests, and the numbers that it quotes."""

from pathlib import Path

from combat.abilities import STARTING_PUSHES
from combat.ability_tests import KILLING_DIFFICULTY, USUAL_DIFFICULTY
from combat.joint_tests import DRAG, FARE
from rolnegro.campaigns.models import Campaign
from rolnegro.common.wording.numbers import listed
from rolnegro.help.topics import Topic
from rolnegro.systems.gumshoe.system import GUMSHOE, gumshoe_rules
from rolnegro.systems.gumshoe.terms import ABILITY_CLASSES


def _figures(campaign: Campaign) -> dict[str, object]:
    rules = gumshoe_rules(campaign)
    classes = {
        label: listed(ability for ability in rules.abilities if ability.group == group)
        for group, label in ABILITY_CLASSES.items()
    }
    return {
        **{key: rules.ability_name(key) for key in ("athletics", "stability")},
        "classes": [(label, names) for label, names in classes.items() if names],
        "point_budget": rules.point_budget,
        "usual": USUAL_DIFFICULTY,
        "killing": KILLING_DIFFICULTY,
        "pushes": STARTING_PUSHES,
        "fare": FARE,
        "drag": DRAG,
        "dragged": USUAL_DIFFICULTY + DRAG,
    }


TOPIC = Topic("tests", Path(__file__).parent, GUMSHOE, _figures, order=12)
