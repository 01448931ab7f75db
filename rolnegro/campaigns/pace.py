"""How often the table has agreed to post."""

from dataclasses import dataclass

HOURS = (12, 24, 48, 72, 168)
WEEKDAYS = range(7)
WEEKEND = (5, 6)


@dataclass(frozen=True)
class Pace:
    """`hours` between posts, or None with no agreement. `days_off` are weekdays in order, with Monday as 0."""

    hours: int | None = None
    days_off: tuple[int, ...] = ()
