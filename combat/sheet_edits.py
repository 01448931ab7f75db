"""The GM's changes to a sheet, made while play goes on.

An edit holds only what the GM changed, each value beside the one that they saw. Whatever else has moved since
is left as it is.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from combat.effects import Discard, Effect, PushChange, ruling, setting_pool
from combat.sheets import Fate, Pool, Sheet, Verdict

T = TypeVar("T")


@dataclass(frozen=True)
class Change(Generic[T]):
    seen: T
    wanted: T


@dataclass(frozen=True)
class SheetEdit:
    """What the GM changed. `points` and `ratings` go by ability, and `discards` holds the keys of cards in hand."""

    points: Mapping[str, Change[int]] = field(default_factory=dict)
    ratings: Mapping[str, Change[int]] = field(default_factory=dict)
    pushes: Change[int] | None = None
    fate: Change[Fate] | None = None
    discards: tuple[str, ...] = ()


def is_stale(edit: SheetEdit, sheet: Sheet) -> bool:
    """Whether any of the very values that it changes has moved since the GM saw it."""
    return (
        any(change.seen != sheet.points(ability) for ability, change in edit.points.items())
        or any(change.seen != sheet.pool(ability).rating for ability, change in edit.ratings.items())
        or (edit.pushes is not None and edit.pushes.seen != sheet.pushes)
        or (edit.fate is not None and edit.fate.seen != sheet.fate)
        or not all(sheet.holds(key) for key in edit.discards)
    )


def editing(edit: SheetEdit, sheet: Sheet) -> Iterator[Effect]:
    """The effects of an edit. A rating lowered below its pool takes the pool down; a rating raised adds no points."""
    for ability in {**edit.ratings, **edit.points}:
        pool = sheet.pool(ability)
        rating = edit.ratings[ability].wanted if ability in edit.ratings else pool.rating
        points = edit.points[ability].wanted if ability in edit.points else min(pool.points, rating)
        yield from setting_pool(ability, Pool(points, rating), sheet)
    if edit.pushes and edit.pushes.wanted != sheet.pushes:
        yield PushChange(edit.pushes.wanted - sheet.pushes)
    yield from (Discard(held) for held in sheet.hand if held.key in edit.discards)
    if edit.fate and edit.fate.wanted != sheet.fate:
        # The GM's word overrules every other reason, and nothing that is taken back lifts it.
        decree = [] if edit.fate.wanted is Fate.IN_PLAY else [Verdict("gm", edit.fate.wanted)]
        yield ruling(sheet, sheet.reasons, decree)
