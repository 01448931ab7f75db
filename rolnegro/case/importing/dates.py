"""An event's day and hour, as spreadsheets write them."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, datetime, time

from django.utils.translation import gettext as _

from rolnegro.common.spreadsheets.rows import SheetRow

_DATE = re.compile(r"(\d{1,4})[-/.](\d{1,2})[-/.](\d{1,4})(?:[ T](.+))?")
_HOURS = ("%H:%M", "%H:%M:%S", "%I:%M%p", "%I:%M:%S%p", "%I%p")


class Dates:
    """Reads a sheet's dates. 05/10/1934 is taken only if another of them, such as 18/10/1934, shows the order."""

    def __init__(self, rows: Iterable[SheetRow]) -> None:
        found = [one for row in rows if (one := _DATE.fullmatch(row["day"])) and len(one[3]) == 4]
        self._day_first = any(int(one[1]) > 12 for one in found)
        self._month_first = any(int(one[2]) > 12 for one in found)

    def read(self, row: SheetRow) -> tuple[date | None, time | None]:
        day, with_the_day = self._day(row) if row.has("day") else (None, None)
        if not row.has("hour"):
            return (
                day,
                None if with_the_day == time() else with_the_day,
            )  # A workbook gives each day a midnight.
        if (hour := _hour(row["hour"])) is None:
            row.refuse("hour", _("Write an hour such as 23:30."))
        return day, hour

    def _day(self, row: SheetRow) -> tuple[date | None, time | None]:
        fix = _(
            "Write a day such as 1934-10-05: year, month, day. A date in words goes in the column “When”."
        )
        if found := _DATE.fullmatch(row["day"]):
            first, second, third = map(int, found.groups()[:3])
            hour = _hour(found[4] or "0:00")
            with suppress(ValueError):
                if hour and len(found[1]) == 4:
                    return date(first, second, third), hour
                if hour and len(found[3]) == 4:
                    if self._day_first != self._month_first or first == second:
                        month, day = (second, first) if self._day_first else (first, second)
                        return date(third, month, day), hour
                    fix = _(
                        "The day and the month could be either way round. Put the year first: 1934-10-05."
                    )
        row.refuse("day", fix)
        return None, None


def _hour(cell: str) -> time | None:
    """The seconds are dropped. Spanish programs write “11:30 p. m.”."""
    text = re.sub(r"\s|(?<=[apm])\.|h$", "", cell.lower())
    for spelling in _HOURS:
        with suppress(ValueError):
            return datetime.strptime(text, spelling).time().replace(second=0)  # noqa: DTZ007 - An hour in a story.
    return None
