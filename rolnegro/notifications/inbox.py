"""One person's notifications in the app, and the count on their bell."""

from datetime import datetime

from django.db import transaction
from django.db.models import Exists, OuterRef

from rolnegro.accounts.models import User
from rolnegro.notifications import audience
from rolnegro.notifications.alerts import Alert, grouped
from rolnegro.notifications.models import Notification
from rolnegro.scenes.models import Unread


def unseen(user_id: int) -> list[Notification]:
    return audience.standing(audience.loaded(Notification.objects.filter(member__user=user_id, seen=False)))


@transaction.atomic
def recount(user_id: int) -> int:
    """The count is kept on the account, so that no page needs a query for it."""
    account = User.objects.filter(pk=user_id)
    before = account.select_for_update(no_key=True).values_list("unseen_alerts", flat=True).get()
    if (count := len(grouped(unseen(user_id)))) != before:
        account.update(unseen_alerts=count)
    return count


def listed(user_id: int) -> list[Alert]:
    """The newest first."""
    rows = audience.standing(audience.loaded(Notification.objects.filter(member__user=user_id)))
    return sorted(grouped(rows), key=lambda alert: alert.at, reverse=True)


@transaction.atomic
def mark_seen(user_id: int, upto: datetime) -> None:
    """What came after the page was drawn stays new."""
    Notification.objects.filter(member__user=user_id, seen=False, at__lte=upto).update(seen=True)
    recount(user_id)


def see_what_was_read() -> None:
    """Reading a post is seeing its notification. It is no action, so no watermark tells of it."""
    unread = Unread.objects.filter(member=OuterRef("member"), post=OuterRef("post"))
    read = Notification.objects.filter(~Exists(unread), seen=False, post__isnull=False)
    for user_id in filter(None, set(read.values_list("member__user", flat=True))):
        with transaction.atomic():
            read.filter(member__user=user_id).update(seen=True)
            recount(user_id)
