"""The GM's changes to a sheet, made while play goes on. Each gives effects, and touches only what it names."""

from collections.abc import Collection
from dataclasses import astuple, dataclass, replace

from sombra import harm, medicine
from sombra.effects import (
    AmmoChange,
    Effect,
    MarkChange,
    RepairChange,
    ScoreChange,
    WeaponChange,
    WoundChange,
)
from sombra.gear import Ammunition, Carried, Grip, Repair
from sombra.new_sheets import check_attribute, check_complete, outfitting
from sombra.readying import carried_or_refuse, gripping
from sombra.refusals import Refusal
from sombra.rules import Rules
from sombra.sheets import Condition, Mark, Sheet
from sombra.tables import Location

Effects = tuple[Effect, ...]


class Stale(Refusal):
    """One of the very values that an edit changes has moved since the GM saw it."""

    def __init__(self, code: str = "does_not_fit") -> None:
        super().__init__(code)


@dataclass(frozen=True)
class WeaponState:
    loaded: int
    spare: int
    ammunition: Ammunition
    grip: Grip
    repair: Repair

    @classmethod
    def of(cls, carried: Carried) -> "WeaponState":
        return cls(carried.loaded, carried.spare, carried.ammunition, carried.grip, carried.repair)


def rescoring(sheet: Sheet, changes: Collection[ScoreChange], rules: Rules) -> Effects:
    """Change scores. A first sheet needs every attribute, and none is left blank afterwards."""
    if any(sheet.scores.get(change.key) != change.before for change in changes):
        raise Stale
    attributes = {attribute.key for attribute in rules.attributes}
    for change in changes:
        if change.key in attributes:
            check_attribute(change.after)
    if sheet.is_blank:
        check_complete(harm.after(changes, sheet).scores, rules)
    return tuple(changes)


def from_template(sheet: Sheet, template: Sheet) -> Effects:
    """Give a template's sheet, but only to someone with no sheet yet, who keeps any gear that they were handed."""
    if not sheet.is_blank:
        raise Refusal("does_not_fit")
    weapons, armour = template.weapons + sheet.weapons, template.armour + sheet.armour
    return outfitting(replace(template, weapons=weapons, armour=armour), sheet)


def changing_weapon(sheet: Sheet, key: str, seen: WeaponState, wanted: WeaponState) -> Effects:
    """Change a weapon's state. What the GM did not change stays as it is now, so fired rounds stay fired."""
    carried = carried_or_refuse(sheet, key)
    values = list(zip(astuple(seen), astuple(wanted), astuple(WeaponState.of(carried)), strict=True))
    if any(was not in (want, now) for was, want, now in values):
        raise Stale
    goal, name = (
        WeaponState(*(now if was == want else want for was, want, now in values)),
        carried.weapon.name,
    )
    if not 0 <= goal.loaded <= carried.capacity:
        raise Refusal("beyond_capacity", capacity=carried.capacity)
    effects: list[Effect] = []
    if goal.ammunition is not carried.ammunition:
        effects.append(WeaponChange(carried, replace(carried, ammunition=goal.ammunition)))
    if (goal.loaded, goal.spare) != (carried.loaded, carried.spare):
        effects.append(AmmoChange(key, name, goal.loaded - carried.loaded, goal.spare - carried.spare))
    if goal.repair is not carried.repair:
        effects.append(RepairChange(key, name, carried.repair, goal.repair))
    return *effects, *gripping(sheet, {key: goal.grip})


def wounding(
    sheet: Sheet, key: str, location: Location, damage: int, rules: Rules, *, lethal: bool, hidden: int | None
) -> Effects:
    """Deal a wound of `damage` points after armour. If `hidden` is None, the campaign's share is hidden."""
    hidden = harm.hidden_by_default(damage, rules) if hidden is None else hidden
    if hidden > damage:
        raise Refusal("hidden_beyond_damage", damage=damage)
    return harm.inflict(sheet, key, location, damage, rules, lethal=lethal, hidden=hidden).effects


def healing(sheet: Sheet, keys: Collection[str], points: int | None) -> Effects:
    """Heal so many points on each wound or, with no number, all of them."""
    whole = max((wound.lost for _, wound in sheet.copies(keys)), default=0)
    return tuple(
        effect
        for key in dict.fromkeys(keys)
        for effect in medicine.heal(sheet, key, whole if points is None else points)
    )


def staunching(sheet: Sheet, keys: Collection[str]) -> Effects:
    """Stop wounds bleeding. It is not a treatment, so a medic's first try can still restore points."""
    return tuple(
        WoundChange(felt, wound, replace(wound, bleeds_every=0, clock=0))
        for felt, wound in sheet.copies(keys)
        if wound.bleeds_every
    )


def revealing(sheet: Sheet, keys: Collection[str]) -> Effects:
    return tuple(effect for key in dict.fromkeys(keys) for effect in harm.reveal(sheet, key))


def marking(sheet: Sheet, mark: Mark, rules: Rules, *, added: bool) -> Effects:
    """Add or remove a mark. A death is confirmed only for someone who is still dying."""
    if mark is Mark.DEAD and added and sheet.condition(rules) is not Condition.DYING:
        raise Refusal("not_dying")
    return (MarkChange(mark, added),)
