"""The help on wounds and medicine: the tables that it quotes, and its example as the rules work it out."""

from pathlib import Path

from rolnegro.campaigns.models import Campaign
from rolnegro.help.topics import Topic
from rolnegro.systems.sombra.rolls.help.topic import EXAMPLE_ROLL
from rolnegro.systems.sombra.system import SOMBRA, sombra_rules
from rolnegro.systems.sombra.tables.wording import word_bleeding, word_consequence, word_formula
from sombra import damage, medicine, wounds
from sombra.gear import Weapon
from sombra.rules import Rules
from sombra.tables import DamageType, Degree, Location, Zone
from sombra.traits import BRAWL

_RESISTANCE = 5


def _figures(campaign: Campaign) -> dict[str, object]:
    rules = sombra_rules(campaign)
    return {
        "rules": rules,
        "house": rules.house,
        "locations": [(_faces(rules, part), part) for part in dict.fromkeys(rules.locations)],
        "formulas": [(kind, word_formula(rules.damage[kind])) for kind in DamageType],
        "light": _degree(rules.light),
        "grave": _degree(rules.grave),
        "example": _example(rules),
    }


def _example(rules: Rules) -> dict[str, object]:
    hit = damage.blow(Weapon("", BRAWL, DamageType.PISTOL), EXAMPLE_ROLL, rules)
    wound, _ = wounds.assess(
        "", hit.location, hit.damage, lethal=hit.lethal, resistance=_RESISTANCE, rules=rules
    )
    return {
        "roll": EXAMPLE_ROLL,
        "hit": hit,
        "wound": wound,
        "resistance": _RESISTANCE,
        "hit_points": wounds.hit_points((), _RESISTANCE, rules).maximum,
        "restored": medicine.restores(EXAMPLE_ROLL, rules),
    }


def _faces(rules: Rules, part: Location) -> str:
    return ", ".join(str(face) for face, hit in enumerate(rules.locations, 1) if hit is part)


def _degree(degree: Degree) -> dict[str, object]:
    return {
        "threshold": degree.threshold,
        "bleeding": word_bleeding(degree.bleeds_every),
        "zones": [(zone, word_consequence(degree.consequences[zone])) for zone in Zone],
    }


TOPIC = Topic("wounds", Path(__file__).parent, SOMBRA, _figures, order=21)
