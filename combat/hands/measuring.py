"""Reading a rule's measures off a sheet."""

from dataclasses import replace

from combat.card_rules import consequences as c
from combat.card_rules.measures import FACE, Counted, Measure
from combat.card_rules.rules import Line
from combat.cards import Harm, HeldCard, Severity
from combat.sheets import Sheet

_SORTS = {
    Counted.INJURIES: (Harm.INJURY, None),
    Counted.MINOR_INJURIES: (Harm.INJURY, Severity.MINOR),
    Counted.MAJOR_INJURIES: (Harm.INJURY, Severity.MAJOR),
    Counted.SHOCKS: (Harm.SHOCK, None),
    Counted.MINOR_SHOCKS: (Harm.SHOCK, Severity.MINOR),
    Counted.MAJOR_SHOCKS: (Harm.SHOCK, Severity.MAJOR),
}
_PASSING = {Counted.PASSING_CARDS: Counted.CARDS, Counted.PASSING_SHOCKS: Counted.SHOCKS}


def picks(cards: Measure, held: HeldCard) -> bool:
    """Whether a card, as it now is, is among those that the measure counts."""
    if not held.counts:
        return False
    if cards.counted in _PASSING:
        return not held.has_continuity and picks(Measure(_PASSING[cards.counted]), held)
    if cards.counted in _SORTS:
        harm, severity = _SORTS[cards.counted]
        return held.weight(harm) > 0 and severity in (None, held.card.severity)
    return cards.counted is Counted.CARDS or cards == Measure(Counted.TITLED, held.card.title)


def others(cards: Measure, held: HeldCard, sheet: Sheet) -> list[HeldCard]:
    """The Major ones first, and then by title. A hand's own order would not do, as an undo changes it."""
    found = (one for one in sheet.hand if one.key != held.key and picks(cards, one))
    return sorted(found, key=lambda one: (one.card.severity is Severity.MINOR, one.card.title, one.key))


def measured(measure: Measure, held: HeldCard, sheet: Sheet, margin: int = 0, face: int = 0) -> int:
    match measure.counted:
        case Counted.INTERVALS:
            return held.age
        case Counted.TOKENS:
            return held.tokens
        case Counted.MARGIN | Counted.FACE:
            return face if measure == FACE else abs(margin)
        case Counted.MISS:
            return held.miss
        case Counted.POOL:
            return sheet.pushes if measure.name == c.PUSHES else sheet.points(measure.name)
    return len(others(measure, held, sheet))


def settled(line: Line, held: HeldCard, sheet: Sheet, margin: int = 0, face: int = 0) -> Line | None:
    """The line with its number as it now stands. None if its condition fails, or the number comes to nothing.

    One that looks at a test's die does nothing until its `face` is known.
    """
    if not face and FACE in line.measures:
        return None
    if line.only_if and not line.only_if.admits(measured(line.only_if.measure, held, sheet, margin, face)):
        return None
    if line.per is None:
        return line
    times = measured(line.per, held, sheet, margin, face)
    return replace(line, consequence=_multiplied(line.consequence, times)) if times else None


def _multiplied(what: c.Consequence, times: int) -> c.Consequence:
    assert isinstance(what, c.Numbered)
    if isinstance(what, c.Modify):
        return replace(what, value=what.value * times)
    if isinstance(what, c.RaiseToll):
        return replace(what, by=what.by * times)
    return replace(what, points=what.points * times)
