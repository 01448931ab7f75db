"""Grades of difficulty, in words."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from rolnegro.common.wording.numbers import signed
from sombra.modifiers import grades


def word_grades(number: int) -> str:
    if number == 0:
        return _("Neither easier nor harder")
    count = abs(number)
    if number < 0:
        words = ngettext("%(count)d grade easier (%(points)s)", "%(count)d grades easier (%(points)s)", count)
    else:
        words = ngettext("%(count)d grade harder (%(points)s)", "%(count)d grades harder (%(points)s)", count)
    return words % {"count": count, "points": signed(grades(number).value)}
