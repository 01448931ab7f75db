"""Taking effects back, after a sheet has moved on. A wound goes with all that became of it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, fields, replace
from itertools import dropwhile
from typing import Any

from sombra.effects import Effect, Examined, WoundChange, WoundRetracted, applied, fitted, inverse
from sombra.sheets import Sheet
from sombra.wounds import Wound

_AMOUNTS = ("damage", "bled", "healed")


@dataclass(frozen=True)
class Reversal:
    """The effects that undo some others. `misfits` are the places of those that their inverse no longer undoes."""

    effects: list[Effect]
    misfits: set[int]


def reversal(effects: Sequence[Effect], sheet: Sheet, history: Sequence[Effect] = ()) -> Reversal:
    """Undo effects, the latest first, and each as far as it fits.

    `history` has these very effects, in order, among those that the sheet has had since.
    """
    done = Reversal([], set())
    for place, effect in reversed(list(enumerate(effects))):
        undoing = () if _is_retracted(effect, [*history, *done.effects]) else _undoing(effect, sheet)
        parts = [part for one in undoing if (part := fitted(one, sheet))]
        if parts[:1] != [inverse(effect)]:
            done.misfits.add(place)
        for part in parts:
            sheet = applied(part, sheet)
            done.effects.append(part)
    return done


def _is_retracted(effect: Effect, history: Sequence[Effect]) -> bool:
    """Whether an effect healed a wound that has been taken back since, and so must not return."""
    if not isinstance(effect, WoundChange) or effect.before is None or effect.after:
        return False
    since = dropwhile(lambda one: one is not effect, history)
    latest = {(one.felt, one.key): one.added for one in since if isinstance(one, WoundRetracted)}
    return any(latest.get((felt, effect.before.key)) for felt in (False, effect.felt))


def _undoing(effect: Effect, sheet: Sheet) -> Iterator[Effect]:
    if not isinstance(effect, WoundChange) or effect.after is None:
        yield inverse(effect)
        return
    key = effect.after.key
    for felt, wound in sheet.copies([key]):
        if felt is effect.felt:
            yield WoundChange(felt, wound, effect.before and _without(effect.before, effect.after, wound))
        elif effect.before is None and felt:
            # It was revealed later.
            yield WoundChange(felt, wound, None)
    if effect.before is None and effect.felt not in dict(sheet.copies([key])):
        yield WoundRetracted(effect.felt, key)
    if effect.before is None and not effect.felt:
        yield from (Examined(medic, seen, added=False) for medic, seen in sheet.examined if seen == key)


def _without(before: Wound, after: Wound, now: Wound) -> Wound | None:
    """The wound as it is `now`, less one change: amounts go by difference, and a later change to the rest stands."""
    values: dict[str, Any] = {}
    for name in (one.name for one in fields(Wound)):
        was, became, value = (getattr(wound, name) for wound in (before, after, now))
        if name in _AMOUNTS:
            values[name] = max(0, value + was - became)
        elif value == became:
            values[name] = was
    wound = replace(now, **values)
    return wound if wound.lost > 0 else None
