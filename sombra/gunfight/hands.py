"""Taking a weapon in hand."""

from dataclasses import replace

from sombra.effects import Effect, GripChange
from sombra.gear import Carried, Grip
from sombra.sheets import Sheet


def drawing(sheet: Sheet, carried: Carried, grip: Grip) -> list[Effect]:
    """Whatever was in the hands that it needs is put away."""
    arms = set(replace(carried, grip=grip).arms)
    in_the_way = [one for one in sheet.weapons if one.key != carried.key and arms & set(one.arms)]
    changes = [*((one, Grip.STOWED) for one in in_the_way), (carried, grip)]
    return [
        GripChange(one.key, one.weapon.name, one.grip, new) for one, new in changes if one.grip is not new
    ]
