"""From the dice of a hit to the damage that gets through, and the impact."""

from dataclasses import dataclass, replace
from enum import StrEnum

from sombra.gear import Ammunition, Carried, Cover, Weapon
from sombra.rolls import SIDES, Check, Outcome
from sombra.rules import Rules
from sombra.tables import Location

_MORE_DAMAGE = {Ammunition.PIERCING: 5, Ammunition.NORMAL: 0, Ammunition.STOPPING: -5}
"""What the ammunition adds to the damage, it takes off the impact."""


@dataclass(frozen=True)
class Blow:
    """A hit on its way to the body. `damage` and `impact` are what is left of `rolled` once past the cover."""

    location: Location
    lethal: bool
    rolled: int
    ammunition: int
    halved: bool
    cover: int
    damage: int
    impact: int

    def through(self, armour: int) -> int:
        """The damage that gets through armour. Armour never reduces impact."""
        return max(0, self.damage - armour)


class Jolt(StrEnum):
    STUNNED = "stunned"
    PUSHED = "pushed"
    FLOORED = "floored"


JOLT_ROUNDS = {Jolt.STUNNED: 1, Jolt.PUSHED: 3, Jolt.FLOORED: 5}


def rolled_damage(weapon: Weapon, check: Check, rules: Rules) -> int:
    """The damage that a roll gives with a weapon. A critical does the weapon's maximum."""
    formula = rules.damage[weapon.damage_type]
    high, low = (SIDES, SIDES) if check.outcome is Outcome.CRITICAL else (check.high, check.low)
    return max(0, formula.high * high + formula.low * low + weapon.bonus)


def blow(
    weapon: Weapon,
    check: Check,
    rules: Rules,
    *,
    called: Location | None = None,
    ammunition: Ammunition = Ammunition.NORMAL,
    halved: bool = False,
    cover: Cover | None = None,
) -> Blow:
    """The hit that a roll gives. The shadow die gives the location, unless called. Only bullets have impact.

    In order: ammunition; halving, for a spread burst; and then the cover, if the shot struck it.
    """
    rolled, shift = rolled_damage(weapon, check, rules), _MORE_DAMAGE[ammunition]
    damage, impact = (max(0, points) // (2 if halved else 1) for points in (rolled + shift, rolled - shift))
    resistance = cover.resistance if cover else 0
    stopped = cover is not None and damage <= resistance
    return Blow(
        location=called or rules.locations[check.shadow - 1],
        lethal=rules.damage[weapon.damage_type].lethal,
        rolled=rolled,
        ammunition=shift,
        halved=halved,
        cover=resistance,
        damage=max(0, damage - resistance),
        impact=max(0, impact - resistance) if weapon.firearm and not stopped else 0,
    )


def jolt(impact: int, resistance: int) -> Jolt | None:
    """What an impact does. Below RES it stuns; below twice RES it also pushes back; from there on it floors."""
    if impact == 0:
        return None
    if impact < resistance:
        return Jolt.STUNNED
    return Jolt.PUSHED if impact < 2 * resistance else Jolt.FLOORED


def backfire(gun: Carried, check: Check, rules: Rules) -> Blow:
    """A gun that bursts does its own damage to the arm that held it, with no impact."""
    return replace(blow(gun.weapon, check, rules, called=gun.arms[0]), impact=0)
