"""One person's notifications in the app, and the count on their bell."""

from datetime import datetime

from django.db.models import Exists, OuterRef, QuerySet

from rolnegro.accounts.models import User
from rolnegro.common.outages.batches import each_batch
from rolnegro.notifications import relevance
from rolnegro.notifications.alerts import Alert, grouped
from rolnegro.notifications.models import Notification
from rolnegro.scenes.models import Unread


def unseen(user_id: int) -> list[Notification]:
    return relevance.still_relevant(
        relevance.with_subjects(Notification.objects.filter(member__user=user_id, seen=False))
    )


def recount(user_id: int) -> None:
    """Stores the bell's count on the account, so that no page needs a query for it.

    Counting takes no lock, so a count may be stale when it is stored. Whoever stores one therefore counts again.
    """
    account = User.objects.filter(pk=user_id)
    while True:
        count = len(grouped(unseen(user_id)))
        if not account.exclude(unseen_alerts=count).exists():
            return
        account.update(unseen_alerts=count)


def listed(user_id: int) -> list[Alert]:
    """A person's alerts, the newest first."""
    rows = relevance.still_relevant(
        relevance.with_subjects(Notification.objects.filter(member__user=user_id))
    )
    return sorted(grouped(rows), key=lambda alert: alert.at, reverse=True)


def mark_seen(user_id: int, upto: datetime) -> None:
    """Marks as seen what had come by `upto`, when the page was drawn. Anything later stays new."""
    _see(user_id, Notification.objects.filter(seen=False, at__lte=upto))


def see_what_was_read() -> None:
    """Marks as seen the notifications of posts that were read. Reading is no action, so no watermark tells of it."""
    unread = Unread.objects.filter(member=OuterRef("member"), post=OuterRef("post"))
    read = Notification.objects.filter(~Exists(unread), seen=False, post__isnull=False)
    for user_id in filter(None, set(read.values_list("member__user", flat=True))):
        _see(user_id, read)


def _see(user_id: int, among: QuerySet[Notification]) -> None:
    for batch in each_batch(among.filter(member__user=user_id)):
        batch.update(seen=True)
    recount(user_id)
