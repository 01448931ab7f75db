"""A card's rule: a trigger, a wait, and lines of consequences that may form a d6 table."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from combat.card_rules.consequences import (
    Consequence,
    Extent,
    ForbidDiscards,
    Gain,
    Lasting,
    Modify,
    Rollable,
    SetAside,
    ShedOther,
    Trade,
)
from combat.card_rules.measures import Condition, Counted, Measure
from combat.card_rules.triggers import (
    RECEIPT,
    Chooses,
    DemandsTest,
    OffersTest,
    OtherCard,
    OwnTest,
    Pays,
    Trigger,
)
from combat.margins import SIDES


@dataclass(frozen=True)
class Line:
    """One consequence of a rule. It happens if the rule's one d6 shows from `low` to `high`.

    Where the trigger is a test, it follows a success, or with `on_failure` a failure.
    It may happen `only_if` a condition holds, and its number may count once `per` unit of a measure.
    """

    consequence: Consequence
    low: int = 1
    high: int = SIDES
    on_failure: bool = False
    only_if: Condition | None = None
    per: Measure | None = None

    @property
    def measures(self) -> list[Measure]:
        return [one for one in (self.only_if and self.only_if.measure, self.per) if one]

    @property
    def is_on_table(self) -> bool:
        return (self.low, self.high) != (1, SIDES)

    @property
    def needs_a_die(self) -> bool:
        what = self.consequence
        return self.is_on_table or (isinstance(what, Rollable) and what.extent is Extent.DIE)


@dataclass(frozen=True)
class Rule:
    """A rule acts each time that its trigger has been met `times` times, once the card is `wait` intervals old.

    A measure in `plus` is added to the difficulty of its test, or else to its payment.
    """

    trigger: Trigger
    lines: tuple[Line, ...]
    times: int = 1
    wait: int = 0
    plus: Measure | None = None

    @property
    def measures(self) -> list[Measure]:
        parts = (self.trigger, *(line.consequence for line in self.lines))
        picking = [one.cards for one in parts if isinstance(one, OtherCard | ShedOther | ForbidDiscards)]
        return [*picking, *filter(None, [self.plus]), *(one for line in self.lines for one in line.measures)]

    @property
    def acts_before_tests(self) -> bool:
        return isinstance(self.trigger, OwnTest) and self.trigger.before

    @property
    def brings_back(self) -> bool:
        """Whether it can bring its card back from aside."""
        return any(line.consequence == SetAside(on=False) for line in self.lines)

    @property
    def is_played_by_holder(self) -> bool:
        """Whether the holder sets it off themselves, and so can pick a card for it to discard."""
        return isinstance(self.trigger, Pays | Chooses | OffersTest | DemandsTest)

    def retitled(self, spelt: Callable[[str], str]) -> "Rule":
        """The rule with each card that it deals, counts or watches under the title that `spelt` gives it."""

        def measure(one: Measure) -> Measure:
            return replace(one, name=spelt(one.name)) if one.counted is Counted.TITLED else one

        def line(one: Line) -> Line:
            what = one.consequence
            if isinstance(what, Trade | Gain):
                what = replace(what, title=spelt(what.title))
            elif isinstance(what, ShedOther | ForbidDiscards):
                what = replace(what, cards=measure(what.cards))
            only_if = one.only_if and replace(one.only_if, measure=measure(one.only_if.measure))
            return replace(one, consequence=what, only_if=only_if, per=one.per and measure(one.per))

        trigger = self.trigger
        if isinstance(trigger, OtherCard):
            trigger = replace(trigger, cards=measure(trigger.cards))
        lines = tuple(map(line, self.lines))
        return replace(self, trigger=trigger, lines=lines, plus=self.plus and measure(self.plus))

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
