"""How often the table has agreed to post, and when that makes something due.

Time is counted on the wall clock of the campaign's zone, so that a day from 20:00 is 20:00 across a clock change.
Days off do not count.
"""

from dataclasses import dataclass
from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

HOURS = (12, 24, 48, 72, 168)
WEEKDAYS = range(7)
WEEKEND = (5, 6)
DAY = timedelta(days=1)


@dataclass(frozen=True)
class Pace:
    """An agreed pace: `hours` between posts, or None. `days_off` are weekdays in order, with Monday as 0."""

    hours: int | None = None
    days_off: tuple[int, ...] = ()
    zone: str = "Europe/Madrid"

    @property
    def allowance(self) -> timedelta | None:
        return timedelta(hours=self.hours) if self.hours else None

    def after(self, start: datetime, allowance: timedelta) -> datetime:
        """When this much time has gone by on days that count. It never ends in a day off, nor as one begins."""
        moment, left = self._on_the_wall(start), allowance
        while (today := self._left_of_the_day(moment)) <= left:
            moment, left = _next_midnight(moment), left - today
        # An hour that the clocks skip is read as the next one, and one that they repeat as its second coming.
        wall = (moment + left).replace(tzinfo=ZoneInfo(self.zone))
        return max(wall.replace(fold=fold).astimezone(UTC) for fold in (0, 1))

    def between(self, start: datetime, end: datetime) -> timedelta:
        """The time that counts from one to the other, or none if `end` came first."""
        moment, last, counted = self._on_the_wall(start), self._on_the_wall(end), timedelta()
        while moment < last:
            counted += min(self._left_of_the_day(moment), last - moment)
            moment = _next_midnight(moment)
        return counted

    def _on_the_wall(self, moment: datetime) -> datetime:
        return moment.astimezone(ZoneInfo(self.zone)).replace(tzinfo=None)

    def _left_of_the_day(self, moment: datetime) -> timedelta:
        return timedelta() if moment.weekday() in self.days_off else _next_midnight(moment) - moment


def _next_midnight(moment: datetime) -> datetime:
    return datetime.combine(moment.date() + DAY, time())
