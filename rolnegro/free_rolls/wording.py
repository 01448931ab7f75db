"""Dice notation, and what is wrong with it, in the reader's language."""

from django.utils.formats import number_format
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django_stubs_ext import StrOrPromise

from rolnegro.common.wording.numbers import minus
from rolnegro.dice import DiceError, Difficulty, Expression
from rolnegro.dice.errors import Fault
from rolnegro.dice.expressions import Value
from rolnegro.dice.pools import Pool

QUOTED_LENGTH = 20

FAULTS: dict[Fault, StrOrPromise] = {
    Fault.EMPTY: gettext_lazy("Type the dice, such as 2d6+1, or clear the rest of this roll."),
    Fault.TOO_LONG: gettext_lazy("That is too long: the limit is %(limit)s characters."),
    Fault.TOO_MANY_DICE: gettext_lazy("Too many dice at “%(here)s”: a roll can have %(limit)s."),
    Fault.NO_DICE: gettext_lazy("There are no dice to roll in “%(here)s”."),
    Fault.SIDES: gettext_lazy("A die has from 1 to %(limit)s sides. Check “%(here)s”."),
    Fault.BIG_NUMBER: gettext_lazy("The number at “%(here)s” is too big: the limit is %(limit)s."),
    Fault.DECIMAL: gettext_lazy(
        "Only whole numbers can be used, and “%(here)s” has decimals. For a fraction, divide, as in 3/2."
    ),
    Fault.BIG_TOTAL: gettext_lazy("The total could be too big: the limit is %(limit)s."),
    Fault.TOO_DEEP: gettext_lazy("Too many brackets at “%(here)s”: they can go %(limit)s deep."),
    Fault.UNFINISHED: gettext_lazy("Something is missing at the end: a number, dice or a name."),
    Fault.UNCLOSED: gettext_lazy("The bracket at “%(here)s” is never closed."),
    Fault.UNEXPECTED: gettext_lazy(
        "“%(here)s”, at character %(position)s, is not understood. The reason and the difficulty have their own fields."
    ),
    Fault.UNKNOWN_NAME: gettext_lazy(
        "“%(name)s” is neither dice nor a value on the sheet of whoever is posting."
    ),
    Fault.KEEP_WHICH: gettext_lazy(
        "Keep which dice? Type kh%(kept)s for the highest, or kl%(kept)s for the lowest."
    ),
    Fault.KEEP_COUNT: gettext_lazy("At “%(here)s” you can keep from 1 to %(count)s dice."),
    Fault.NO_MIDDLE: gettext_lazy(
        "“%(here)s” has no middle: as many dice must be left above as below, as in 1o3d10."
    ),
    Fault.CANNOT_EXPLODE: gettext_lazy(
        "Fate dice, a d66 and one-sided dice cannot explode. Check “%(here)s”."
    ),
    Fault.DROP_COUNT: gettext_lazy("“%(here)s” must drop at least one die, and leave at least one."),
    Fault.CANNOT_REROLL: gettext_lazy(
        "Fate dice, a d66 and dice that explode cannot be rerolled. Check “%(here)s”."
    ),
    Fault.REROLL_FACES: gettext_lazy("“%(here)s” must reroll some faces of the die, and not all of them."),
    Fault.REROLL_WHICH: gettext_lazy(
        "Is a %(face)s rerolled too? Type %(within)s if it is, or %(without)s if it is not."
    ),
    Fault.BY_ZERO: gettext_lazy("Nothing can be divided by “%(here)s”, which could be zero."),
    Fault.TOO_MANY_ROLLS: gettext_lazy("Too many rolls at “%(here)s”: commas can join %(limit)s."),
    Fault.TYPE_INSTEAD: gettext_lazy("Here that is typed as %(dice)s"),
    Fault.DIFFICULTY_APART: gettext_lazy(
        "The difficulty has its own field. Type %(dice)s as the dice, and %(difficulty)s as the difficulty."
    ),
    Fault.DIFFICULTY: gettext_lazy("Type the difficulty as 9+ (at least 9) or 45- (at most 45)."),
    Fault.DIFFICULTY_WHICH: gettext_lazy("At least, or at most? Type %(target)s+ or %(target)s-."),
}


def word_dice_error(error: DiceError, typed: str) -> str:
    rest = typed[error.at :].strip()
    here = rest if len(rest) <= QUOTED_LENGTH else f"{rest[:QUOTED_LENGTH]}…"
    params = {"here": here, "position": error.at + 1, **error.params}
    if "limit" in params:
        params["limit"] = number_format(params["limit"], force_grouping=True)
    return str(FAULTS[error.code]) % params


def word_expression(expression: Expression) -> str:
    """The notation of a roll, with each named value's number beside it."""

    def word(part: Pool | Value) -> str:
        return f"{part} [{minus(part.number)}]" if isinstance(part, Value) and part.name else str(part)

    return expression.written(word)


def word_difficulty(difficulty: Difficulty) -> str:
    sentence = _("%(target)s or more") if difficulty.at_least else _("%(target)s or less")
    target = minus(difficulty.target)
    return sentence % {"target": f"{difficulty.name} [{target}]" if difficulty.name else target}
