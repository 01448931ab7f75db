"""Blows, parries and dodges."""

from sombra.gear import Carried, Repair
from sombra.rolls import Check, opposed
from sombra.rules import Rules


def serves(carried: Carried) -> bool:
    """Whether a weapon serves in melee. Nobody strikes or parries with a gun, or with anything ruined."""
    return carried.weapon.firearm is None and carried.repair is not Repair.RUINED


def lands(attack: Check, defence: Check | None, rules: Rules) -> bool:
    """Whether a blow lands. The attacker must succeed and, if there is a defence, win the opposed roll."""
    return attack.succeeded and (
        defence is None or opposed(attack, defence, modified_sums=rules.modified_sums) > 0
    )
