"""What is wrong with a field's roll, and what each of its bands takes, in the reader's language."""

import re

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django_stubs_ext import StrOrPromise

from rolnegro.common.wording.numbers import minus
from rolnegro.dice.errors import DiceError, Fault
from rolnegro.free_rolls.wording import word_dice_error
from rolnegro.systems.free.rules.field_rolls import (
    BAND_KEYS,
    LARGEST_ADJUSTMENT,
    LONGEST_BAND_NAME,
    VALUE,
    Comparison,
)
from rolnegro.systems.free.rules.roll_checks import Flaw, RollError

FLAWS: dict[Flaw, StrOrPromise] = {
    Flaw.NO_DICE: gettext_lazy("That has no dice in it. Add some, as in 1d20+3."),
    Flaw.NOT_A_POOL: gettext_lazy(
        "To count successes, roll dice of one kind and add nothing, as in ($value + $mod)d10."
    ),
    Flaw.DICE_IN_A_BAND: gettext_lazy("A result is compared with a number or a formula, with no dice in it."),
    Flaw.NO_NUMBER: gettext_lazy("Give the number to compare with. Only the last result has none."),
    Flaw.LAST_BAND: gettext_lazy(
        "The last result takes whatever is left. Clear this, or add a result after it."
    ),
    Flaw.BAND_NAME: gettext_lazy("Give each result a name of its own, of at most %(letters)s characters."),
    Flaw.SUCCESS_AFTER_FAILURE: gettext_lazy(
        "Put the results in order from the best to the worst, with the successes first."
    ),
    Flaw.NEVER_MET: gettext_lazy(
        "No roll would get this result, since one before it takes them all. Put the harder one first."
    ),
    Flaw.PAST_THE_LIMITS: gettext_lazy(
        "A roll has up to %(bands)s different results, and a target within %(target)s of zero."
    ),
}


def word_unreadable(error: DiceError, typed: str) -> str:
    if error.code is Fault.UNKNOWN_NAME:
        return _("“%(name)s” is not one of the sheet’s numbers.") % error.params
    if error.code is Fault.EMPTY:
        return _("Type the dice, such as 1d20 + $value.")
    if error.code in (Fault.UNEXPECTED, Fault.DIFFICULTY_APART):
        here = typed[error.at :].strip()
        if re.split(r"[^$\w]", here.lower())[0] in VALUE:
            return _("$value is the number of the field that is rolled, and there is no such number here.")
        return _("“%(here)s” is not understood.") % {"here": here}
    return word_dice_error(error, typed)


def word_roll_error(error: RollError) -> str:
    if isinstance(error.cause, DiceError):
        return word_unreadable(error.cause, error.typed)
    limits = {"letters": LONGEST_BAND_NAME, "bands": len(BAND_KEYS), "target": LARGEST_ADJUSTMENT}
    return str(FLAWS[error.cause]) % limits


def word_threshold(comparison: Comparison, number: int) -> str:
    sentence = {
        Comparison.AT_MOST: _("%(target)s or less"),
        Comparison.AT_LEAST: _("%(target)s or more"),
        Comparison.EXACTLY: _("exactly %(target)s"),
    }[comparison]
    return sentence % {"target": minus(number)}
