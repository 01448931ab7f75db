"""A roll before it is made, as a form shows it."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from itertools import zip_longest

from django.utils.translation import gettext as _

from rolnegro.common.refusals import Refused
from rolnegro.dice.limits import MAX_STEPS
from rolnegro.systems.free.rolls.wording import word_threshold
from rolnegro.systems.free.rules.attempts import Attempt, chance_of_success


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
        BandLine(
            band.name,
            _("any other") if number is None else word_threshold(band.comparison, number),
            odds.get(band),
        )
        for band, number in zip_longest(tried.roll.bands, tried.thresholds)
    )
    return Prospect(tried, lines, chance_of_success(odds))
