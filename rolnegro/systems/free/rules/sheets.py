"""A character's values, by the keys of the template's fields, and the effects that change them."""

from dataclasses import dataclass, field, replace
from typing import ClassVar


@dataclass(frozen=True)
class Sheet:
    """Only what was written. It knows no template, so no change to one can lose a value."""

    numbers: dict[str, int] = field(default_factory=dict)
    """Numbers, counters, and tick boxes as 1 or 0."""
    texts: dict[str, str] = field(default_factory=dict)
    """Texts, and lists with an item on each line."""


@dataclass(frozen=True)
class NumberSet:
    """A number, a counter or a tick box changes. Like every effect, it has the `name` that its field had then."""

    code: ClassVar[str] = "free_number_set"
    key: str
    name: str
    before: int
    after: int
    is_tick: bool = False
    undoes: int = 0
    """The sequence of the action that a GM takes back with it."""


@dataclass(frozen=True)
class TextSet:
    code: ClassVar[str] = "free_text_set"
    key: str
    name: str
    before: str
    after: str
    undoes: int = 0


Effect = NumberSet | TextSet


def applied(effect: Effect, sheet: Sheet) -> Sheet:
    if isinstance(effect, TextSet):
        return replace(sheet, texts=sheet.texts | {effect.key: effect.after})
    return replace(sheet, numbers=sheet.numbers | {effect.key: effect.after})


def inverse(effect: Effect, sheet: Sheet) -> Effect:
    """What takes an effect back. A number goes back by as much as it moved, so that later changes stand."""
    if isinstance(effect, TextSet):
        return replace(effect, before=sheet.texts[effect.key], after=effect.before)
    now = sheet.numbers[effect.key]
    back = effect.before if effect.is_tick else now + effect.before - effect.after
    return replace(effect, before=now, after=back)
