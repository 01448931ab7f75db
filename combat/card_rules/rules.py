"""A card's rule: a trigger, a wait, and lines of consequences that may form a d6 table."""

from dataclasses import dataclass

from combat.card_rules.consequences import Consequence, Extent, Lasting, Lose, Modify, Regain
from combat.card_rules.triggers import RECEIPT, Trigger
from combat.margins import SIDES


@dataclass(frozen=True)
class Line:
    """One consequence of a rule. It happens if the rule's one d6 shows from `low` to `high`.

    Where the trigger is a test, it follows a success, or with `on_failure` a failure.
    """

    consequence: Consequence
    low: int = 1
    high: int = SIDES
    on_failure: bool = False

    @property
    def is_on_table(self) -> bool:
        return (self.low, self.high) != (1, SIDES)

    @property
    def needs_a_die(self) -> bool:
        what = self.consequence
        return self.is_on_table or (isinstance(what, Lose | Regain) and what.extent is Extent.DIE)


@dataclass(frozen=True)
class Rule:
    """A rule acts each time that its trigger has been met `times` times, once the card is `wait` intervals old."""

    trigger: Trigger
    lines: tuple[Line, ...]
    times: int = 1
    wait: int = 0

    def is_standing(self, line: Line) -> bool:
        """Whether the line simply holds for as long as the card is held."""
        what = line.consequence
        used_up = isinstance(what, Modify) and what.next_only
        return self.trigger == RECEIPT and isinstance(what, Lasting) and not (line.is_on_table or used_up)


def when(trigger: Trigger, *lines: Line | Consequence, times: int = 1, wait: int = 0) -> Rule:
    """A rule, written briefly: a bare consequence is a line that always happens."""
    return Rule(trigger, tuple(line if isinstance(line, Line) else Line(line) for line in lines), times, wait)


def while_held(*lasting: Lasting) -> Rule:
    return when(RECEIPT, *lasting)
