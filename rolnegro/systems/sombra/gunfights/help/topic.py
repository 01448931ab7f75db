"""The help on gunfights, and the numbers that it quotes."""

from pathlib import Path

from rolnegro.campaigns.models import Campaign
from rolnegro.common.wording.numbers import signed
from rolnegro.help.topics import Topic
from rolnegro.systems.sombra.system import SOMBRA, sombra_rules
from rolnegro.systems.sombra.tables.trait_names import trait_name
from sombra.damage import JOLT_ROUNDS
from sombra.floor.search import DOOR
from sombra.gunfight.geometry import OWN_COVER
from sombra.gunfight.initiative import DELAY
from sombra.passing_time import SECONDS_A_ROUND
from sombra.rolls import GRADE
from sombra.rules import Rules
from sombra.shooting import BANDS, LOOSE_ROUNDS


def _figures(campaign: Campaign) -> dict[str, object]:
    rules = sombra_rules(campaign)
    return {
        **{key: trait_name(rules.trait(key)) for key in ("coordination", "strength")},
        "house": rules.house,
        "grade": GRADE,
        "two_grades": 2 * GRADE,
        "seconds": float(SECONDS_A_ROUND),
        "delay": DELAY,
        "primary": _sum(rules, rules.house.primary_initiative),
        "secondary": _sum(rules, rules.house.secondary_initiative),
        "bands": [(band, signed(GRADE * grades)) for band, grades in BANDS.items()],
        "door": DOOR,
        "own_cover": OWN_COVER,
        "loose_rounds": LOOSE_ROUNDS,
        "jolts": {jolt.value: rounds for jolt, rounds in JOLT_ROUNDS.items()},
    }


def _sum(rules: Rules, keys: tuple[str, ...]) -> str:
    return " + ".join(trait_name(rules.trait(key)) for key in keys)


TOPIC = Topic("gunfights", Path(__file__).parent, SOMBRA, _figures, order=22)
