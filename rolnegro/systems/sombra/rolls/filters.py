"""Filters for Sistema Sombra rolls in posts."""

from collections.abc import Iterable

from django.utils.translation import gettext as _

from rolnegro.common.templating import add_filters, template_filter
from rolnegro.common.wording.numbers import listed
from rolnegro.systems.sombra.rolls.wording import word_grades
from rolnegro.systems.sombra.sheets.wording.wounds import wound_notes

add_filters(wound_notes, word_grades)


@template_filter
def contestants(names: Iterable[str]) -> str:
    """The names as a list. The Director's is not stored, since it depends on the reader's language."""
    return listed(name or _("Director") for name in names)
