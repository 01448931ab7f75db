"""A roll before it is made, as a form shows it."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction

from django.utils.translation import gettext as _

from rolnegro.common.refusals import Refused
from rolnegro.common.wording.numbers import minus
from rolnegro.dice.limits import MAX_STEPS
from rolnegro.systems.free.rolls.wording import word_threshold
from rolnegro.systems.free.rules.attempts import Attempt, chance_of_success
from rolnegro.systems.free.rules.field_rolls import Comparison


@dataclass(frozen=True)
class BandLine:
    name: str
    takes: str
    chance: Fraction | None


@dataclass(frozen=True)
class Prospect:
    """An `attempt` with its odds, or else the `obstacle` to it."""

    attempt: Attempt | None = None
    lines: tuple[BandLine, ...] = ()
    chance: Fraction | None = None
    obstacle: str = ""

    @property
    def numbers(self) -> object:
        """What a form's stamp covers. It is the same in every language."""
        tried = self.attempt
        return tried and (str(tried.expression), tried.thresholds, [line.chance for line in self.lines])


def prospect(attempting: Callable[[], Attempt], steps: int = MAX_STEPS) -> Prospect:
    try:
        tried = attempting()
    except Refused as refused:
        return Prospect(obstacle=refused.message)
    odds = tried.odds(steps)
    lines = tuple(
        BandLine(band.name, _takes(tried, place), odds.get(band))
        for place, band in enumerate(tried.roll.bands)
    )
    return Prospect(tried, lines, chance_of_success(odds))


def _takes(tried: Attempt, place: int) -> str:
    """The results that a band is left by those before it."""
    if place == len(tried.thresholds):
        return _("any other")
    comparison, number = tried.roll.bands[place].comparison, tried.thresholds[place]
    before = [
        taken
        for band, taken in zip(tried.roll.bands, tried.thresholds[:place], strict=False)
        if band.comparison is comparison
    ]
    if not before or comparison is Comparison.EXACTLY:
        return word_threshold(comparison, number)
    low, high = (max(before) + 1, number) if comparison is Comparison.AT_MOST else (number, min(before) - 1)
    if low >= high:
        return minus(low) if low == high else ""
    return _("%(low)s to %(high)s") % {"low": minus(low), "high": minus(high)}
