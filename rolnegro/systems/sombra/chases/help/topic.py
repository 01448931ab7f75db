"""The help on chases, and the numbers that it quotes."""

from pathlib import Path

from chases import contests
from chases.state import Settings
from rolnegro.campaigns.models import Campaign
from rolnegro.help.topics import Topic
from rolnegro.systems.sombra.system import SOMBRA, sombra_rules
from rolnegro.systems.sombra.tables.trait_names import trait_name
from sombra.rolls import GRADE


def _figures(campaign: Campaign) -> dict[str, object]:
    return {
        **{key: trait_name(sombra_rules(campaign).trait(key)) for key in ("drive", "jump")},
        "grade": GRADE,
        "two_grades": 2 * GRADE,
        "chase": Settings(),
        "range": contests.METRES_A_RANGE,
        "most_grades": contests.MOST_STUNT_GRADES,
    }


TOPIC = Topic("chases", Path(__file__).parent, SOMBRA, _figures, order=23)
