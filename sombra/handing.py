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
class Handing:
    """The effects on each sheet, and the things as the receiver has them."""

    losing: tuple[Effect, ...]
    gaining: tuple[Effect, ...]
    things: tuple[Thing, ...]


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


def handing(giver: Sheet, receiver: Sheet, labels: Sequence[str], keys: Sequence[str]) -> Handing:
    """Move a thing for each label. A weapon arrives stowed, with its rounds and faults, under its key of `keys`."""
    taken, losing = giving_up(giver, labels)
    things = tuple(
        replace(one, key=key, grip=Grip.STOWED) if isinstance(one, Carried) else one
        for one, key in zip(taken, keys, strict=True)
    )
    gaining: list[Effect] = [WeaponChange(None, one) for one in things if isinstance(one, Carried)]
    if worn := [one for one in things if isinstance(one, Armour)]:
        gaining.append(ArmourChange(receiver.armour, (*receiver.armour, *worn)))
    return Handing(losing, tuple(gaining), things)
