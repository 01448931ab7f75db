"""Giving a character new weapons and armour."""

from collections.abc import Mapping

from sombra import harm
from sombra.effects import AmmoChange, ArmourChange, Effect, WeaponChange
from sombra.gear import Armour, Carried, Grip, Weapon
from sombra.readying import gripping
from sombra.rules import Rules
from sombra.sheets import Sheet

Gear = Weapon | Armour


def equipping(
    sheet: Sheet, gear: Mapping[str, Gear], rules: Rules, *, spare: int | None = None, in_hand: bool = False
) -> tuple[Effect, ...]:
    """Give each thing. A weapon is carried under its key, and a gun comes loaded.

    Each gun has `spare` rounds, or else the campaign's number of full loads. With `in_hand`, the character
    draws the new weapon that they are best with, and a gun before any other.
    """
    weapons = [_new(key, one, spare, rules) for key, one in gear.items() if isinstance(one, Weapon)]
    effects: list[Effect] = [WeaponChange(None, one) for one in weapons]
    if worn := [one for one in gear.values() if isinstance(one, Armour)]:
        effects.append(ArmourChange(sheet.armour, (*sheet.armour, *worn)))
    if in_hand and weapons:
        best = max(weapons, key=lambda one: (bool(one.capacity), sheet.target(one.weapon.skill, rules)))
        effects += gripping(harm.after(effects, sheet), {best.key: Grip.MAIN})
    return tuple(effects)


def resupply(gun: Carried, rules: Rules) -> AmmoChange:
    """As many spare rounds as a new gun has, and at least one load."""
    return AmmoChange(gun.key, gun.weapon.name, 0, max(1, rules.creation.spare_loads) * gun.capacity)


def _new(key: str, weapon: Weapon, spare: int | None, rules: Rules) -> Carried:
    if weapon.firearm is None:
        return Carried(key, weapon)
    rounds = rules.creation.spare_loads * weapon.firearm.capacity if spare is None else spare
    return Carried(key, weapon, loaded=weapon.firearm.capacity, spare=rounds)
