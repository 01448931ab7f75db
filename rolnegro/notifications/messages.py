"""What a delivery says to its user, decided at the moment of sending."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from django.conf import settings
from django.urls import reverse
from django.utils import timezone, translation

from rolnegro.accounts.models import User
from rolnegro.notifications import relevance
from rolnegro.notifications.alerts import Alert, grouped
from rolnegro.notifications.models import Delivery, Notification, Preferences
from rolnegro.scenes.models import Unread


@dataclass(frozen=True)
class DeliveryText:
    """Plain text in its reader's language. `title` is the campaign's, and `path` has no host."""

    title: str
    lines: tuple[str, ...]
    path: str


def for_delivery(delivery: Delivery) -> DeliveryText | None:
    """The text of a delivery, or None if there is no longer anything to tell."""
    if not delivery.user or not (alerts := alerts_of(delivery)):
        return None
    with speaking_to(delivery.user):
        lines = tuple(". ".join(filter(None, [alert.text, alert.deadline])) for alert in alerts)
    path = alerts[0].path if len(alerts) == 1 else reverse("notifications")
    return DeliveryText(alerts[0].campaign.title, lines, path)


def alerts_of(delivery: Delivery) -> list[Alert]:
    rows = delivery.notifications.filter(seen=False, member__user__is_active=True)
    return worth_sending(relevance.still_relevant(relevance.with_subjects(rows)))


def worth_sending(relevant: Iterable[Notification]) -> list[Alert]:
    """The alerts to send: none to someone who is away, nor about a post that they have read meanwhile."""
    now = timezone.now()
    rows = [one for one in relevant if not one.member.is_away(one.member.campaign.date_of(now))]
    marks = Unread.objects.filter(post__in=[one.post_id for one in rows if one.post_id])
    unread = set(marks.values_list("member", "post"))
    return grouped(one for one in rows if not one.post_id or (one.member_id, one.post_id) in unread)


@contextmanager
def speaking_to(user: User) -> Iterator[None]:
    """Uses the profile's language and zone, or those of the browser that last saved the user's preferences."""
    saved = Preferences.objects.filter(user=user).first() or Preferences()
    language = user.language or saved.language or settings.LANGUAGE_CODE
    with (
        translation.override(language),
        timezone.override(user.time_zone or saved.time_zone or settings.TIME_ZONE),
    ):
        yield
