"""What play does to a character. Every effect has an inverse, which is how it is undone."""

from dataclasses import dataclass, replace
from typing import ClassVar, assert_never

from combat.cards import Card, HeldCard, Limits, final_harms
from combat.refusals import Refusal
from combat.sheets import Fate, Pool, Sheet, fate_after


@dataclass(frozen=True)
class PoolChange:
    code: ClassVar[str] = "pool"
    ability: str
    by: int


@dataclass(frozen=True)
class RatingChange:
    code: ClassVar[str] = "rating"
    ability: str
    by: int


@dataclass(frozen=True)
class PushChange:
    code: ClassVar[str] = "pushes"
    by: int


@dataclass(frozen=True)
class Deal:
    code: ClassVar[str] = "deal"
    held: HeldCard


@dataclass(frozen=True)
class Discard:
    code: ClassVar[str] = "discard"
    held: HeldCard


@dataclass(frozen=True)
class FateChange:
    code: ClassVar[str] = "fate"
    before: Fate
    after: Fate


Effect = PoolChange | RatingChange | PushChange | Deal | Discard | FateChange


def inverse(effect: Effect) -> Effect:
    match effect:
        case PoolChange() | RatingChange() | PushChange():
            return replace(effect, by=-effect.by)
        case Deal(held):
            return Discard(held)
        case Discard(held):
            return Deal(held)
        case FateChange(before, after):
            return FateChange(after, before)
    assert_never(effect)


def fitted(effect: Effect, sheet: Sheet) -> Effect | None:
    """As much of the effect as fits the sheet, or None if nothing of it does."""
    match effect:
        case PoolChange(ability, by):
            by = max(-sheet.points(ability), min(by, sheet.room(ability)))
            return PoolChange(ability, by) if by else None
        case RatingChange(ability, by):
            by = max(by, -sheet.room(ability))
            return RatingChange(ability, by) if by else None
        case PushChange(by):
            by = max(by, -sheet.pushes)
            return PushChange(by) if by else None
        case Deal(held):
            return None if sheet.holds(held.key) else effect
        case Discard(held):
            return effect if sheet.holds(held.key) else None
        case FateChange(before, _):
            return effect if sheet.fate is before else None
    assert_never(effect)


def applied(effect: Effect, sheet: Sheet) -> Sheet:
    """The sheet after an effect, which must fit whole."""
    if fitted(effect, sheet) != effect:
        raise Refusal("does_not_fit")
    match effect:
        case PoolChange(ability, by):
            pool = Pool(sheet.points(ability) + by, sheet.pool(ability).rating)
            return replace(sheet, pools={**sheet.pools, ability: pool})
        case RatingChange(ability, by):
            pool = Pool(sheet.points(ability), sheet.pool(ability).rating + by)
            return replace(sheet, pools={**sheet.pools, ability: pool})
        case PushChange(by):
            return replace(sheet, pushes=sheet.pushes + by)
        case Deal(held):
            return replace(sheet, hand=(*sheet.hand, held))
        case Discard(held):
            return replace(sheet, hand=tuple(other for other in sheet.hand if other.key != held.key))
        case FateChange(_, after):
            return replace(sheet, fate=after)
    assert_never(effect)


def dealing(cards: tuple[Card, ...], key: str, sheet: Sheet, limits: Limits) -> tuple[Effect, ...]:
    """Deal cards outside a fight, where no reward can cancel a final one. `key` must be new to the hand."""
    effects: list[Effect] = []
    for number, card in enumerate(cards):
        fate = fate_after(final_harms(card, sheet.hand, limits))
        new: list[Effect] = [Deal(HeldCard(f"{key}{number}", card))]
        if fate.is_worse_than(sheet.fate):
            new.append(FateChange(sheet.fate, fate))
        for effect in new:
            sheet = applied(effect, sheet)
        effects += new
    return tuple(effects)


def setting_pool(ability: str, wanted: Pool, sheet: Sheet) -> tuple[Effect, ...]:
    """The changes that leave a pool as wanted, ordered so that it never passes its rating on the way."""
    if not 0 <= wanted.points <= wanted.rating:
        raise Refusal("pool_over_rating", ability=ability, points=wanted.points, rating=wanted.rating)
    points = PoolChange(ability, wanted.points - sheet.points(ability))
    rating = RatingChange(ability, wanted.rating - sheet.pool(ability).rating)
    steps: tuple[PoolChange | RatingChange, ...] = (rating, points) if rating.by > 0 else (points, rating)
    return tuple(step for step in steps if step.by)
