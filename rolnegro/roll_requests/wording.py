"""The results for which a roll request can have a text."""

from django.utils.translation import gettext_lazy as _

from combat.degrees import Degree
from rolnegro.common.wording.terms import Names
from rolnegro.systems.sombra.terms import TERMS
from sombra.rolls import Outcome

DEGREES: Names = {
    Degree.GREAT_SUCCESS: _("Success by 3 or more"),
    Degree.SUCCESS: _("Success"),
    Degree.FAILURE: _("Failure"),
    Degree.BAD_FAILURE: _("Failure by 2 or more"),
}


def word_result(result: Degree | Outcome) -> str:
    return str((DEGREES if isinstance(result, Degree) else TERMS["outcome"])[result])
