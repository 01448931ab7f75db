"""What a person wants to be told, and where. Nothing but the request to confirm it goes to a new address."""

from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone, translation

from rolnegro.accounts.models import User
from rolnegro.campaigns.models import new_token
from rolnegro.notifications import outbox
from rolnegro.notifications.mail.channel import MAIL
from rolnegro.notifications.mail.digests import next_morning
from rolnegro.notifications.models import Frequency, Preferences

CONFIRM_WITHIN = timedelta(days=2)
MINUTES_BETWEEN_CONFIRMATIONS = 10


def of(user: User) -> Preferences:
    return Preferences.objects.filter(user=user).first() or Preferences(user=user)


def note_browser(user: User) -> Preferences:
    """Saves the request's language and zone, which messages will have unless the profile says otherwise."""
    browser = {"language": translation.get_language(), "time_zone": timezone.get_current_timezone_name()}
    return Preferences.objects.update_or_create(user=user, defaults=browser)[0]


def was_asked_lately(saved: Preferences) -> bool:
    """Whether a link for the address that is saved may still be on its way."""
    since = timezone.now() - timedelta(minutes=MINUTES_BETWEEN_CONFIRMATIONS)
    return bool(saved.asked_at and saved.asked_at > since)


@transaction.atomic
def save(user: User, *, every_post: bool, address: str, frequency: str, ask: bool) -> None:
    """Saves the preferences. With `ask`, the address is sent a link that confirms it."""
    saved = note_browser(user)
    if address != saved.address:
        saved.address, saved.confirmed, saved.asked_at = address, False, None
        saved.confirm_token, saved.leave_token = new_token(), new_token()
    if ask and not was_asked_lately(saved):
        saved.asked_at = timezone.now()
        outbox.queue(MAIL, saved.confirm_token, user=user)
    saved.every_post, saved.frequency, saved.digest_at = every_post, frequency, next_morning(user)
    saved.save()


def to_confirm(token: str) -> QuerySet[Preferences]:
    fresh = Preferences.objects.filter(asked_at__gt=timezone.now() - CONFIRM_WITHIN)
    return fresh.filter(confirm_token=token).exclude(address="")


def confirm(token: str) -> None:
    to_confirm(token).update(confirmed=True)


def to_unsubscribe(token: str) -> QuerySet[Preferences]:
    return Preferences.objects.filter(leave_token=token)


def unsubscribe(token: str) -> None:
    to_unsubscribe(token).update(frequency=Frequency.NEVER)
