"""A campaign's pace, as the table would say it."""

from django.utils.text import capfirst
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from rolnegro.campaigns.pace import WEEKEND, Pace
from rolnegro.common.wording.numbers import listed

PACES = {
    None: _("No agreed pace"),
    12: _("Two posts a day"),
    24: _("A post a day"),
    48: _("A post every two days"),
    72: _("A post every three days"),
    168: _("A post a week"),
}
DAYS = (
    pgettext_lazy("days off", "Mondays"),
    pgettext_lazy("days off", "Tuesdays"),
    pgettext_lazy("days off", "Wednesdays"),
    pgettext_lazy("days off", "Thursdays"),
    pgettext_lazy("days off", "Fridays"),
    pgettext_lazy("days off", "Saturdays"),
    pgettext_lazy("days off", "Sundays"),
)


def day_choices() -> list[tuple[int, str]]:
    return [(number, capfirst(str(name))) for number, name in enumerate(DAYS)]


def word_pace(pace: Pace) -> str:
    often = str(PACES[pace.hours])
    if not pace.days_off:
        return often
    if pace.days_off == WEEKEND:
        return _("%(pace)s, with weekends off") % {"pace": often}
    days = listed([str(DAYS[day]) for day in pace.days_off])
    return _("%(pace)s, with %(days)s off") % {"pace": often, "days": days}
