"""What play does to a character. Every effect has an inverse, which is how it is undone."""

from dataclasses import dataclass, replace
from typing import ClassVar, assert_never

from combat.card_rules.marks import Bookkeeping, Mark
from combat.cards import HeldCard
from combat.refusals import Refusal
from combat.sheets import Fate, Pool, Sheet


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


@dataclass(frozen=True)
class Attach:
    """`card` is a held card's key. Its `title` is here so that the change can be told."""

    code: ClassVar[str] = "attach"
    card: str
    title: str
    mark: Mark


@dataclass(frozen=True)
class Detach:
    code: ClassVar[str] = "detach"
    card: str
    title: str
    mark: Mark


Effect = PoolChange | RatingChange | PushChange | Deal | Discard | FateChange | Attach | Detach


def is_bookkeeping(effect: Effect) -> bool:
    """A card's count of intervals, hours or tries, which is not worth telling."""
    return isinstance(effect, Attach | Detach) and isinstance(effect.mark, Bookkeeping)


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
        case Attach(card, title, mark):
            return Detach(card, title, mark)
        case Detach(card, title, mark):
            return Attach(card, title, mark)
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
        case Attach(card):
            return effect if sheet.holds(card) else None
        case Detach(card, _, mark):
            return effect if (marked := sheet.held(card)) and mark in marked.marks else None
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
        case Attach() | Detach():
            return replace(sheet, hand=tuple(_marked(held, effect) for held in sheet.hand))
    assert_never(effect)


def _marked(held: HeldCard, effect: Attach | Detach) -> HeldCard:
    """Marks are kept sorted, so that a change and its inverse leave the card as it was."""
    if held.key != effect.card:
        return held
    marks = list(held.marks)
    if isinstance(effect, Attach):
        marks.append(effect.mark)
    else:
        marks.remove(effect.mark)
    return replace(held, marks=tuple(sorted(marks, key=repr)))


def setting_pool(ability: str, wanted: Pool, sheet: Sheet) -> tuple[Effect, ...]:
    """The changes that leave a pool as wanted, ordered so that it never passes its rating on the way."""
    if not 0 <= wanted.points <= wanted.rating:
        raise Refusal("pool_over_rating", ability=ability, points=wanted.points, rating=wanted.rating)
    points = PoolChange(ability, wanted.points - sheet.points(ability))
    rating = RatingChange(ability, wanted.rating - sheet.pool(ability).rating)
    steps: tuple[PoolChange | RatingChange, ...] = (rating, points) if rating.by > 0 else (points, rating)
    return tuple(step for step in steps if step.by)
