"""Which weapons are in hand, and loading them when there is no hurry."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from sombra.effects import AmmoChange, Effect, GripChange, RepairChange
from sombra.gear import Carried, Grip, Repair
from sombra.refusals import Refusal
from sombra.rules import Rules
from sombra.sheets import Condition, Sheet


def in_hand(sheet: Sheet) -> tuple[Carried, ...]:
    """The weapons in hand, the main hand's first."""
    return tuple(sorted((one for one in sheet.weapons if one.arms), key=lambda one: one.grip is Grip.OFF))


def usable_guns(sheet: Sheet) -> list[Carried]:
    """The guns that could be made to fire: not ruined, and with rounds loaded or to spare."""
    sound = [one for one in sheet.weapons if one.repair is not Repair.RUINED]
    return [one for one in sound if one.weapon.firearm and one.loaded + one.spare]


def fits_in(carried: Carried) -> int:
    """How many spare rounds a reload would move into the gun."""
    return 0 if carried.repair is Repair.RUINED else min(carried.spare, carried.capacity - carried.loaded)


def gripping(sheet: Sheet, grips: Mapping[str, Grip]) -> tuple[Effect, ...]:
    """The effects of moving weapons to these grips. Whatever else was in a hand that they need is put away."""
    moved = {key: _held(carried_or_refuse(sheet, key), grip) for key, grip in grips.items()}
    taken = [arm for one in moved.values() for arm in one.arms]
    if len(set(taken)) < len(taken):
        raise Refusal("hands_full")
    displaced = {one.key: Grip.STOWED for one in sheet.weapons if set(one.arms) & set(taken)}
    wanted = displaced | {key: one.grip for key, one in moved.items()}
    return tuple(
        GripChange(one.key, one.weapon.name, one.grip, wanted[one.key])
        for one in sheet.weapons
        if wanted.get(one.key, one.grip) is not one.grip
    )


def readying(sheet: Sheet, main: str, off: str, reload: Collection[str], rules: Rules) -> tuple[Effect, ...]:
    """Take these weapons in hand, or none for "". Reloading at leisure clears a jam too."""
    if sheet.condition(rules) is not Condition.UP:
        raise Refusal("too_hurt_to_get_ready")
    if main and main == off:
        raise Refusal("hands_full")
    grips = {one.key: Grip.STOWED for one in in_hand(sheet)}
    grips |= {key: grip for key, grip in ((main, Grip.MAIN), (off, Grip.OFF)) if key}
    effects = list(gripping(sheet, grips))
    for gun in (carried_or_refuse(sheet, key) for key in dict.fromkeys(reload)):
        if rounds := fits_in(gun):
            effects.append(AmmoChange(gun.key, gun.weapon.name, rounds, -rounds))
        if gun.repair is Repair.JAMMED:
            effects.append(RepairChange(gun.key, gun.weapon.name, gun.repair, Repair.WORKING))
    return tuple(effects)


def carried_or_refuse(sheet: Sheet, key: str) -> Carried:
    if (carried := sheet.carried(key)) is None:
        raise Refusal("does_not_fit")
    return carried


def _held(carried: Carried, grip: Grip) -> Carried:
    """A weapon that takes both hands is never in the off hand."""
    return replace(carried, grip=Grip.MAIN if grip is Grip.OFF and carried.weapon.two_handed else grip)
