"""Standing orders: what a character does in a chase when their player does not say."""

from enum import StrEnum

from chases import road
from chases.choices import RiderChoices
from chases.plans import Plan
from chases.state import Chase
from sombra.gunfight import geometry
from sombra.gunfight.declarations import Declaration
from sombra.gunfight.orders import attack, getting_ready
from sombra.rules import Rules
from sombra.sheets import Sheet


class Riding(StrEnum):
    SAFELY = "safely"
    SHOOTING = "shooting"


def follow(riding: Riding, chase: Chase, key: str, sheet: Sheet, rules: Rules) -> Plan:
    """The plan for a standing order. It is legal, with no stunt, no manoeuvre and nothing to ask of the GM.

    A passenger who shoots does so at the nearest enemy, from as far off as their weapons reach.
    """
    choices = RiderChoices(chase, key, sheet, rules)
    if riding is Riding.SAFELY or not choices.rides:
        return Plan()
    as_it_is = road.as_gunfight(chase, road.places(chase))
    enemies = [one.key for one in geometry.enemies(as_it_is, as_it_is.combatant(key))]
    furthest = chase.settings.escape
    for within in [furthest] if choices.knows_the_gap else range(furthest, -1, -1):
        if actions := attack(choices.adviser(within), enemies):
            return Plan(declaration=Declaration(actions), within=within)
    chore = getting_ready(choices.adviser(0))
    return Plan(declaration=Declaration(chore) if chore else None)
