"""What play does to a sheet. Every effect has an inverse, which is how it is undone."""

from dataclasses import dataclass, replace
from operator import attrgetter
from typing import ClassVar, TypeVar, assert_never

from sombra.gear import Armour, Carried, Grip, Repair
from sombra.refusals import Refusal
from sombra.sheets import Mark, Sheet
from sombra.wounds import Wound


@dataclass(frozen=True)
class ScoreChange:
    """A score is set or cleared. None is a score that the sheet does not have."""

    code: ClassVar[str] = "score"
    key: str
    before: int | None
    after: int | None


@dataclass(frozen=True)
class WeaponChange:
    """A weapon gained, lost or rewritten whole."""

    code: ClassVar[str] = "weapon"
    before: Carried | None
    after: Carried | None


@dataclass(frozen=True)
class AmmoChange:
    """Rounds gained or spent, as a difference, so that undoing one scene's shots leaves another's spent."""

    code: ClassVar[str] = "ammo"
    key: str
    name: str
    loaded: int
    spare: int = 0


@dataclass(frozen=True)
class GripChange:
    code: ClassVar[str] = "grip"
    key: str
    name: str
    before: Grip
    after: Grip


@dataclass(frozen=True)
class RepairChange:
    code: ClassVar[str] = "repair"
    key: str
    name: str
    before: Repair
    after: Repair


@dataclass(frozen=True)
class ArmourChange:
    code: ClassVar[str] = "armour"
    before: tuple[Armour, ...]
    after: tuple[Armour, ...]


@dataclass(frozen=True)
class WoundChange:
    """A change to one of the true wounds, or to one of the `felt` ones."""

    code: ClassVar[str] = "wound"
    felt: bool
    before: Wound | None
    after: Wound | None


@dataclass(frozen=True)
class WoundRetracted:
    """A wound, or its `felt` copy, was taken back when it had already healed. It changes no sheet."""

    code: ClassVar[str] = "wound_retracted"
    felt: bool
    key: str
    added: bool = True


@dataclass(frozen=True)
class MarkChange:
    code: ClassVar[str] = "mark"
    mark: Mark
    added: bool


@dataclass(frozen=True)
class Examined:
    code: ClassVar[str] = "examined"
    medic: str
    wound: str
    added: bool = True


Effect = (
    ScoreChange
    | WeaponChange
    | AmmoChange
    | GripChange
    | RepairChange
    | ArmourChange
    | WoundChange
    | WoundRetracted
    | MarkChange
    | Examined
)


def is_secret(effect: Effect) -> bool:
    """Whether only the GM reads it. Every change to the truth is secret, so that its absence tells nothing."""
    return isinstance(effect, Examined | WoundRetracted) or (
        isinstance(effect, WoundChange) and not effect.felt
    )


def inverse(effect: Effect) -> Effect:
    match effect:
        case AmmoChange():
            return replace(effect, loaded=-effect.loaded, spare=-effect.spare)
        case MarkChange() | Examined() | WoundRetracted():
            return replace(effect, added=not effect.added)
    return replace(effect, before=effect.after, after=effect.before)  # type: ignore[arg-type]


def fitted(effect: Effect, sheet: Sheet) -> Effect | None:
    """As much of the effect as fits the sheet, or None if nothing of it does."""
    if not isinstance(effect, AmmoChange):
        return effect if _fits(effect, sheet) else None
    if (gun := sheet.carried(effect.key)) is None:
        return None
    loaded = max(-gun.loaded, min(effect.loaded, gun.capacity - gun.loaded))
    # Rounds that move between the gun and the pocket are never made or lost on the way.
    if effect.spare == -effect.loaded:
        loaded = min(loaded, gun.spare)
    spare = -loaded if effect.spare == -effect.loaded else max(effect.spare, -gun.spare)
    return replace(effect, loaded=loaded, spare=spare) if loaded or spare else None


def _fits(effect: Effect, sheet: Sheet) -> bool:
    match effect:
        case ScoreChange(key, before):
            return sheet.scores.get(key) == before
        case WeaponChange(before, after):
            return _holds(sheet.weapons, before, after)
        case GripChange(key, before=grip):
            return any(one.key == key and one.grip is grip for one in sheet.weapons)
        case RepairChange(key, before=repair):
            return any(one.key == key and one.repair is repair for one in sheet.weapons)
        case ArmourChange(before):
            return sheet.armour == before
        case WoundChange(felt, before, after):
            return _holds(sheet.felt if felt else sheet.wounds, before, after)
        case MarkChange(mark, added):
            return (mark in sheet.marks) != added
        case Examined(medic, wound, added):
            return ((medic, wound) in sheet.examined) != added
    return isinstance(effect, WoundRetracted)


def applied(effect: Effect, sheet: Sheet) -> Sheet:  # noqa: C901
    """The sheet after an effect, which must fit whole."""
    if fitted(effect, sheet) != effect:
        raise Refusal("does_not_fit")
    match effect:
        case ScoreChange(key, _, after):
            scores = {
                name: score for name, score in {**sheet.scores, key: after}.items() if score is not None
            }
            return replace(sheet, scores=scores)
        case WeaponChange(before, after):
            return replace(sheet, weapons=_swap(sheet.weapons, before, after))
        case AmmoChange() | GripChange() | RepairChange():
            return _with_weapon_changed(effect, sheet)
        case ArmourChange(_, after):
            return replace(sheet, armour=after)
        case WoundChange(felt, before, after):
            if felt:
                return replace(sheet, felt=_swap(sheet.felt, before, after))
            return replace(sheet, wounds=_swap(sheet.wounds, before, after))
        case WoundRetracted():
            return sheet
        case MarkChange(mark):
            return replace(sheet, marks=tuple(sorted({*sheet.marks} ^ {mark})))
        case Examined(medic, wound):
            return replace(sheet, examined=tuple(sorted({*sheet.examined} ^ {(medic, wound)})))
    assert_never(effect)


def _with_weapon_changed(effect: AmmoChange | GripChange | RepairChange, sheet: Sheet) -> Sheet:
    carried = sheet.carried(effect.key)
    assert carried is not None
    if isinstance(effect, AmmoChange):
        changed = replace(carried, loaded=carried.loaded + effect.loaded, spare=carried.spare + effect.spare)
    elif isinstance(effect, GripChange):
        changed = replace(carried, grip=effect.after)
    else:
        changed = replace(carried, repair=effect.after)
    return sheet.with_weapon(changed)


Keyed = TypeVar("Keyed", Carried, Wound)


def _holds(items: tuple[Keyed, ...], before: Keyed | None, after: Keyed | None) -> bool:
    """Whether a swap fits: what goes must be there, and what comes must take no other's key."""
    if before and before not in items:
        return False
    return all(item.key != after.key for item in items if item != before) if after else before is not None


def _swap(items: tuple[Keyed, ...], before: Keyed | None, after: Keyed | None) -> tuple[Keyed, ...]:
    """Replace an item, keeping the order of keys, so that a change and its inverse leave what was there."""
    kept = [item for item in items if item != before]
    if after:
        kept.append(after)
    return tuple(sorted(kept, key=attrgetter("key")))
