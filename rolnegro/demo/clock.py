"""The builder's clock, which dates the story over the past days."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, time, timedelta
from itertools import cycle
from types import SimpleNamespace
from unittest import mock

from django.utils import timezone

# Minutes between one step and the next, as uneven as those between people's replies.
PAUSES = (4, 9, 2, 6, 13, 3, 7)


class StoryClock:
    def __init__(self) -> None:
        self.now = self._present = timezone.localtime()
        self._pauses = cycle(PAUSES)

    def set(self, days_ago: int, hour: int) -> None:
        day = self._present.date() - timedelta(days=days_ago)
        self.now = datetime.combine(day, time(hour), self._present.tzinfo)

    def tick(self) -> None:
        self.now += timedelta(minutes=next(self._pauses))

    @contextmanager
    def in_charge(self) -> Iterator["StoryClock"]:
        """Makes Django tell this clock's time, in the whole process. Use it only before serving."""
        # Model fields hold `timezone.now` itself as their default, so what it calls is replaced instead.
        with mock.patch.object(timezone, "datetime", SimpleNamespace(now=lambda tz: self.now.astimezone(tz))):
            yield self
