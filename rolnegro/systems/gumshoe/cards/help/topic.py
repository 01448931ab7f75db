"""The help on cards and hands, and the numbers that it quotes."""

from pathlib import Path

from combat.abilities import STARTING_PUSHES
from rolnegro.campaigns.models import Campaign
from rolnegro.help.topics import Topic
from rolnegro.systems.gumshoe.system import GUMSHOE, gumshoe_rules


def _figures(campaign: Campaign) -> dict[str, object]:
    rules = gumshoe_rules(campaign)
    return {"injury_limit": rules.injury_limit, "shock_limit": rules.shock_limit, "pushes": STARTING_PUSHES}


TOPIC = Topic("cards", Path(__file__).parent, GUMSHOE, _figures, order=11)
