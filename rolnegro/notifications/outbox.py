"""The queue of messages. A row goes only once it is dealt with, so a crash may repeat one but never lose it."""

import logging
import time
from collections.abc import Collection
from datetime import timedelta

from django.db import DatabaseError
from django.utils import timezone

from rolnegro.accounts.models import User
from rolnegro.campaigns.models import Campaign
from rolnegro.notifications.channels import Channel, Gone, Retry, SendResult
from rolnegro.notifications.models import Delivery, Notification

LEASE = timedelta(minutes=5)
FIRST_WAIT = timedelta(minutes=1)
LONGEST_WAIT = timedelta(hours=2)
BATCH = 200
SECONDS_FOR_FAILURES = 3.0
"""The seconds that one channel may spend failing in one pass, before the next has its turn."""

logger = logging.getLogger(__name__)


def queue(
    channel: Channel,
    target: str,
    *,
    user: User | None = None,
    campaign: Campaign | None = None,
    notifications: Collection[Notification] = (),
) -> Delivery:
    expires_at = timezone.now() + channel.lifetime
    delivery = Delivery.objects.create(
        channel=channel.name, target=target, user=user, campaign=campaign, expires_at=expires_at
    )
    delivery.notifications.add(*notifications)
    return delivery


def send_due(channel: Channel) -> None:
    """Sends what is due by a channel. First attempts go first, so that one dead address cannot hold up the rest."""
    now, wasted = timezone.now(), 0.0
    due = Delivery.objects.filter(channel=channel.name, due_at__lte=now, expires_at__gt=now)
    for delivery in list(due.select_related("user", "campaign").order_by("attempts", "pk")[:BATCH]):
        if wasted > SECONDS_FOR_FAILURES:
            return
        if lease(delivery):
            began = time.monotonic()
            outcome = _attempt(channel, delivery)
            wasted += time.monotonic() - began if isinstance(outcome, Retry) else 0
            _settle(delivery, outcome)


def lease(delivery: Delivery) -> bool:
    """Claims a delivery, and says whether it was got. Of the senders that read the same attempt, only one gets it."""
    unclaimed = Delivery.objects.filter(pk=delivery.pk, attempts=delivery.attempts)
    delivery.attempts += 1
    return bool(unclaimed.update(attempts=delivery.attempts, due_at=timezone.now() + LEASE))


def _attempt(channel: Channel, delivery: Delivery) -> SendResult:
    try:
        return channel.send(delivery)
    except DatabaseError:
        raise
    except Exception:
        logger.exception("Could not send %s", delivery)
        return Retry()


def _settle(delivery: Delivery, outcome: SendResult) -> None:
    row = Delivery.objects.filter(pk=delivery.pk)
    if isinstance(outcome, Retry):
        backoff = min(FIRST_WAIT * 2 ** min(delivery.attempts - 1, 10), LONGEST_WAIT)
        wait = max(backoff, outcome.after or backoff)
        row.filter(attempts=delivery.attempts).update(due_at=timezone.now() + wait)
        if outcome.reason:
            logger.warning("Will retry %s in %s: %s", delivery, wait, outcome.reason)
        return
    row.delete()
    if isinstance(outcome, Gone) and outcome.reason:
        logger.warning("Gave up %s: %s", delivery, outcome.reason)
