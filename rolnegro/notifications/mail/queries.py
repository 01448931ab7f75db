"""How the mail is getting on, for the administrator."""

from dataclasses import dataclass
from datetime import datetime

from django.db.models import Count, Min
from django.utils import timezone

from rolnegro.notifications.mail.channel import MAIL
from rolnegro.notifications.mail.models import MailRefusal
from rolnegro.notifications.models import Delivery


@dataclass(frozen=True)
class MailQueue:
    waiting: int
    since: datetime | None
    """When the oldest of those that wait was queued."""
    refusal: MailRefusal | None
    """None once mail gets through again."""


def mail_queue() -> MailQueue:
    waiting = Delivery.objects.filter(channel=MAIL.name, expires_at__gt=timezone.now())
    found = waiting.aggregate(count=Count("pk"), first_expiry=Min("expires_at"))
    since = found["first_expiry"] - MAIL.lifetime if found["count"] else None
    return MailQueue(found["count"], since, MailRefusal.objects.first())
