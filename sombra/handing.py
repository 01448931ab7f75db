"""Moving weapons and armour from one sheet to another. What lies on the ground is a sheet too, with no scores."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from sombra.effects import ArmourChange, Effect, WeaponChange
from sombra.gear import Armour, Carried, Grip
from sombra.refusals import Refusal
from sombra.sheets import Sheet

Thing = Carried | Armour
_WEAPON, _ARMOUR = "weapon ", "armour "


@dataclass(frozen=True)
class Place:
    """Where a weapon goes on the sheet that receives it."""

    key: str
    grip: Grip = Grip.STOWED


@dataclass(frozen=True)
class Handing:
    """The effects on each sheet, the things as the receiver has them, and the `grips` that the giver had on them."""

    losing: tuple[Effect, ...]
    gaining: tuple[Effect, ...]
    things: tuple[Thing, ...]
    grips: tuple[Grip, ...]


def things_on(sheet: Sheet) -> list[Thing]:
    return [*sorted(sheet.weapons, key=name_of), *sheet.armour]


def name_of(thing: Thing) -> str:
    return thing.weapon.name if isinstance(thing, Carried) else thing.name


def label_of(thing: Thing) -> str:
    """What tells a thing from the others on its sheet. Pieces of armour of one name share a label."""
    return _WEAPON + thing.key if isinstance(thing, Carried) else _ARMOUR + thing.name


def key_in(label: str) -> str:
    return label.removeprefix(_WEAPON)


def giving_up(sheet: Sheet, labels: Sequence[str]) -> tuple[list[Thing], tuple[Effect, ...]]:
    """A thing for each label, and the effects of losing them. If one is missing, the whole is refused."""
    kept, taken = things_on(sheet), []
    for label in labels:
        if (thing := next((one for one in kept if label_of(one) == label), None)) is None:
            raise Refusal("thing_is_gone")
        kept.remove(thing)
        taken.append(thing)
    effects: list[Effect] = [WeaponChange(one, None) for one in taken if isinstance(one, Carried)]
    if (worn := tuple(one for one in kept if isinstance(one, Armour))) != sheet.armour:
        effects.append(ArmourChange(sheet.armour, worn))
    return taken, tuple(effects)


def handing(giver: Sheet, receiver: Sheet, labels: Sequence[str], places: Sequence[Place]) -> Handing:
    """Move a thing for each label. A weapon arrives with its rounds and faults, at its place of `places`."""
    taken, losing = giving_up(giver, labels)
    things = tuple(
        _placed(one, place, receiver) if isinstance(one, Carried) else one
        for one, place in zip(taken, places, strict=True)
    )
    gaining: list[Effect] = [WeaponChange(None, one) for one in things if isinstance(one, Carried)]
    if worn := [one for one in things if isinstance(one, Armour)]:
        gaining.append(ArmourChange(receiver.armour, (*receiver.armour, *worn)))
    return Handing(losing, tuple(gaining), things, tuple(map(_grip_of, taken)))


def _placed(weapon: Carried, place: Place, receiver: Sheet) -> Carried:
    """It is stowed if a hand that it needs is full."""
    placed = replace(weapon, key=place.key, grip=place.grip)
    is_in_the_way = any(arm in placed.arms for held in receiver.weapons for arm in held.arms)
    return replace(placed, grip=Grip.STOWED) if is_in_the_way else placed


def _grip_of(thing: Thing) -> Grip:
    return thing.grip if isinstance(thing, Carried) else Grip.STOWED
