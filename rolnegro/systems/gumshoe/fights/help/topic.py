"""The help on group fights: the numbers that it quotes, and its example as the rules work it out."""

from pathlib import Path

from combat import absence, margins
from combat.abilities import TOLL_POOLS
from combat.ability_tests import USUAL_DIFFICULTY
from combat.objectives import Objective
from rolnegro.campaigns.models import Campaign
from rolnegro.common.wording.numbers import either, minus
from rolnegro.help.topics import Topic
from rolnegro.systems.gumshoe.system import GUMSHOE, gumshoe_rules

_FIGHTERS = ("Inés", "Bruno", "Olga")
_SPENDS = (3, 2, 0)
_DICE = (5, 2, 3)


def _figures(campaign: Campaign) -> dict[str, object]:
    rules = gumshoe_rules(campaign)
    fight = margins.resolve(difficulty=USUAL_DIFFICULTY, spends=_SPENDS, dice=_DICE)
    return {
        **{key: rules.ability_name(key) for key in ("fighting", "athletics", "health")},
        "objectives": list(Objective),
        "order": rules.order,
        "strict_order": rules.strict_order,
        "toll_after_failure": rules.toll_after_failure,
        "usual": USUAL_DIFFICULTY,
        "cap": margins.MAX_MARGIN,
        "toll_pools": either(rules.ability_name(key) for key in TOLL_POOLS),
        "turns": list(zip(_FIGHTERS, _SPENDS, _DICE, map(minus, fight.margins), strict=True)),
        "total": fight.total,
        "short_spend": absence.bonus(3, absent=1),
        "short_toll": absence.toll(1, absent=1),
    }


TOPIC = Topic("fights", Path(__file__).parent, GUMSHOE, _figures, order=10)
