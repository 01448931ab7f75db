"""When each daily digest is due."""

from datetime import datetime, time, timedelta

from django.db import transaction
from django.utils import timezone

from rolnegro.accounts.models import User
from rolnegro.notifications import outbox
from rolnegro.notifications.mail.channel import MAIL
from rolnegro.notifications.messages import speaking_to
from rolnegro.notifications.models import Frequency, Preferences

MORNING = time(8)


def next_morning(user: User) -> datetime:
    with speaking_to(user):
        now = timezone.localtime()
    return datetime.combine(now.date() + timedelta(days=now.time() >= MORNING), MORNING, now.tzinfo)


def queue_due() -> None:
    due = Preferences.objects.filter(confirmed=True, frequency=Frequency.DAILY, digest_at__lte=timezone.now())
    for saved in due.select_related("user"):
        with transaction.atomic():
            if due.filter(pk=saved.pk).update(digest_at=next_morning(saved.user)):
                outbox.queue(MAIL, Frequency.DAILY, user=saved.user)
