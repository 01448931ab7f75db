"""Bleeding outside an encounter, where it advances only when the GM passes time."""

from bisect import bisect_left
from dataclasses import dataclass, replace
from fractions import Fraction

from sombra.effects import Effect, WoundChange
from sombra.harm import after, bleed
from sombra.rules import Rules
from sombra.sheets import Condition, Mark, Sheet

SECONDS_A_ROUND = Fraction(18, 5)


@dataclass(frozen=True)
class Forecast:
    """What some time does to a sheet. `dying_in` is the round in which the last point goes, if it does.

    `sinks_to` is the condition that it leaves the character in, if that is a new one.
    """

    before: Sheet
    after: Sheet
    effects: tuple[Effect, ...]
    dying_in: int | None
    sinks_to: Condition | None

    @property
    def points(self) -> int:
        return sum(one.lost for one in self.after.wounds) - sum(one.lost for one in self.before.wounds)


def rounds_in(minutes: int) -> int:
    """The whole rounds in so many minutes. One minute has 16."""
    return 60 * minutes // SECONDS_A_ROUND


def is_bleeding(sheet: Sheet) -> bool:
    return Mark.DEAD not in sheet.marks and any(one.bleeds_every for one in (*sheet.wounds, *sheet.felt))


def forecast(sheet: Sheet, rounds: int, rules: Rules) -> Forecast:
    def is_dying(elapsed: int) -> bool:
        return after(bleed(sheet, elapsed, rules), sheet).condition(rules) is Condition.DYING

    effects, dying_in = bleed(sheet, rounds, rules), bisect_left(range(rounds + 1), True, key=is_dying)
    later = after(effects, sheet)
    sinks_to = None if later.condition(rules) is sheet.condition(rules) else later.condition(rules)
    return Forecast(sheet, later, effects, dying_in if 0 < dying_in <= rounds else None, sinks_to)


def moves_only_a_clock(effect: Effect) -> bool:
    """Whether an effect only moves a wound's count of rounds towards its next point of bleeding."""
    if not isinstance(effect, WoundChange) or effect.before is None or effect.after is None:
        return False
    return replace(effect.before, clock=effect.after.clock) == effect.after
