"""One person's notifications in the app, and the count on their bell."""

from django.db import transaction

from rolnegro.accounts.models import User
from rolnegro.notifications import audience
from rolnegro.notifications.alerts import Alert, grouped
from rolnegro.notifications.models import Notification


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


def open_list(user: User) -> list[Alert]:
    """The newest first. Showing them marks them as seen."""
    rows = audience.standing(audience.loaded(Notification.objects.filter(member__user=user)))
    if (new := [one.pk for one in rows if not one.seen]) or user.unseen_alerts:
        Notification.objects.filter(pk__in=new).update(seen=True)
        user.unseen_alerts = recount(user.pk)
    return sorted(grouped(rows), key=lambda alert: alert.at, reverse=True)
