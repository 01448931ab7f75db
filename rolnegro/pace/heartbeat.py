"""The clock notes each of its passes, so that a long gap between two shows that the site was down."""

import logging
from datetime import datetime, timedelta

from django.db import transaction
from django.utils import timezone

from rolnegro.pace import downtime
from rolnegro.pace.models import Heartbeat

SLACK = timedelta(minutes=2)
"""How late a pass may come on a site that is up."""
GAPS_KEPT = 100
"""Enough to hold two nights of a cron job that runs every half hour by day."""

logger = logging.getLogger(__name__)


def last_beat() -> datetime | None:
    """When the clock last ran on any server, if it ever has."""
    return Heartbeat.objects.values_list("at", flat=True).first()


def is_overdue() -> bool:
    """Whether the clock has never run, or has now been silent for longer than is usual on this site."""
    heart = Heartbeat.objects.first()
    return heart is None or _is_too_long_for_cron(timezone.now() - heart.at, heart.gaps or [0])


@transaction.atomic
def beat(*, from_cron: bool) -> None:
    """Notes a pass, and any downtime before it. Of several clocks that come back together, only the first finds it."""
    heart, is_new = Heartbeat.objects.select_for_update().get_or_create(pk=1, defaults={"at": timezone.now()})
    if is_new:
        return
    # Never backwards, or two servers whose times differ would find a gap at every pass.
    now = max(timezone.now(), heart.at)
    gap = now - heart.at
    if _is_too_long_for_cron(gap, heart.gaps) if from_cron else gap > SLACK:
        downtime.record(heart.at, now)
        logger.warning("The clock had not run since %s. Deadlines move by that time.", f"{heart.at:%F %R %Z}")
    heart.at, heart.gaps = now, [*heart.gaps, int(gap.total_seconds())][-GAPS_KEPT:]
    heart.save()


def mark_as_down() -> None:
    """Makes the next pass count all the time since the last as downtime, however seldom cron runs."""
    Heartbeat.objects.update(gaps=[0])


def _is_too_long_for_cron(gap: timedelta, earlier: list[int]) -> bool:
    """Cron's schedule is taken to be the second longest of the earlier gaps: the longest may have been downtime."""
    if not earlier:
        return False
    usual = timedelta(seconds=min(sorted(earlier)[-2:]))
    return gap > 1.5 * usual + SLACK
