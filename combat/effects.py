"""What play does to a character. Every effect has an inverse, which is how it is undone."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from typing import ClassVar, assert_never

from combat.card_rules.marks import Bookkeeping, Mark
from combat.cards import HeldCard
from combat.refusals import Refusal
from combat.sheets import Fate, Pool, Sheet, Verdict, fate_under


@dataclass(frozen=True)
class Sourced:
    """An effect's base. `source` is the key of the held card that caused it, if any, and an inverse keeps it."""

    source: str = field(default="", kw_only=True, compare=False)


@dataclass(frozen=True)
class PoolChange(Sourced):
    code: ClassVar[str] = "pool"
    ability: str
    by: int


@dataclass(frozen=True)
class RatingChange(Sourced):
    code: ClassVar[str] = "rating"
    ability: str
    by: int


@dataclass(frozen=True)
class PushChange(Sourced):
    code: ClassVar[str] = "pushes"
    by: int


@dataclass(frozen=True)
class Deal(Sourced):
    code: ClassVar[str] = "deal"
    held: HeldCard
    restored: bool = field(default=False, compare=False)
    """Whether it returns because its source, which had discarded it, is taken back."""

    @property
    def is_new(self) -> bool:
        """Whether the card is dealt anew. One that is only put back is its own source, unless it is `restored`."""
        return self.source != self.held.key and not self.restored


@dataclass(frozen=True)
class Discard(Sourced):
    code: ClassVar[str] = "discard"
    held: HeldCard


@dataclass(frozen=True)
class FateChange(Sourced):
    """A change of fate, with the verdicts `lifted` and `passed` that say why. Those can change while it does not."""

    code: ClassVar[str] = "fate"
    before: Fate
    after: Fate
    lifted: tuple[Verdict, ...] = field(default=(), compare=False)
    passed: tuple[Verdict, ...] = field(default=(), compare=False)


@dataclass(frozen=True)
class Attach(Sourced):
    """Puts a mark on the held `card` with this key. Its `title` is here so that the change can be told."""

    code: ClassVar[str] = "attach"
    card: str
    title: str
    mark: Mark


@dataclass(frozen=True)
class Detach(Sourced):
    code: ClassVar[str] = "detach"
    card: str
    title: str
    mark: Mark


@dataclass(frozen=True)
class Retract(Sourced):
    """A record that the `cards` with these keys were taken back, or are no longer. It changes nothing on the sheet."""

    code: ClassVar[str] = "retract"
    cards: tuple[str, ...]
    on: bool = True


Effect = PoolChange | RatingChange | PushChange | Deal | Discard | FateChange | Attach | Detach | Retract


def is_bookkeeping(effect: Effect) -> bool:
    """Whether an effect is not worth telling, such as a card's count of intervals, hours or tries."""
    if isinstance(effect, Attach | Detach):
        return isinstance(effect.mark, Bookkeeping)
    return effect.before is effect.after if isinstance(effect, FateChange) else isinstance(effect, Retract)


def ruling(sheet: Sheet, lifted: Collection[Verdict] = (), passed: Collection[Verdict] = ()) -> FateChange:
    """The change of fate from lifting and passing verdicts. The fate is the worst of those that are left standing."""
    gone = tuple(one for one in sheet.reasons if one in lifted and one not in passed)
    new = tuple(one for one in passed if one not in sheet.reasons)
    return FateChange(sheet.fate, fate_under(_verdicts_after(sheet, gone, new)), gone, new)


def _verdicts_after(
    sheet: Sheet, lifted: tuple[Verdict, ...], passed: tuple[Verdict, ...]
) -> tuple[Verdict, ...]:
    return (*(one for one in sheet.reasons if one not in lifted), *passed)


def inverse(effect: Effect) -> Effect:
    match effect:
        case PoolChange() | RatingChange() | PushChange():
            return replace(effect, by=-effect.by)
        case Deal(held):
            return Discard(held, source=effect.source)
        case Discard(held):
            return Deal(held, source=held.key)
        case FateChange(before, after, lifted, passed):
            return FateChange(after, before, passed, lifted, source=effect.source)
        case Attach(card, title, mark):
            return Detach(card, title, mark, source=effect.source)
        case Detach(card, title, mark):
            return Attach(card, title, mark, source=effect.source)
        case Retract():
            return replace(effect, on=not effect.on)
    assert_never(effect)


def fitted(effect: Effect, sheet: Sheet) -> Effect | None:
    """As much of the effect as fits the sheet, or None if nothing of it does."""
    match effect:
        case PoolChange(ability, by):
            by = max(-sheet.points(ability), min(by, sheet.room(ability)))
            return replace(effect, by=by) if by else None
        case RatingChange(ability, by):
            by = max(by, -sheet.room(ability))
            return replace(effect, by=by) if by else None
        case PushChange(by):
            by = max(by, -sheet.pushes)
            return replace(effect, by=by) if by else None
        case Deal(held):
            return None if sheet.holds(held.key) else effect
        case Discard(held):
            return effect if sheet.holds(held.key) else None
        case FateChange():
            return _fitted_fate(effect, sheet)
        case Attach(card):
            return effect if sheet.holds(card) else None
        case Detach(card, _, mark):
            return effect if (marked := sheet.held(card)) and mark in marked.marks else None
        case Retract():
            return effect
    assert_never(effect)


def _fitted_fate(change: FateChange, sheet: Sheet) -> FateChange | None:
    if not (change.lifted or change.passed):
        return change if change.before is sheet.fate is not change.after else None
    part = replace(ruling(sheet, change.lifted, change.passed), source=change.source)
    # A verdict that replaces another falls with it, if that one was overruled.
    return part if (part.lifted if change.lifted else part.passed) else None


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
        case FateChange(_, after, lifted, passed):
            verdicts = _verdicts_after(sheet, lifted, passed) if lifted or passed else ()
            return replace(sheet, fate=after, verdicts=verdicts)
        case Attach() | Detach():
            return replace(sheet, hand=tuple(_marked(held, effect) for held in sheet.hand))
        case Retract():
            return sheet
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
