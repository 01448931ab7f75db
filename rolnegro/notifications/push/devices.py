"""Which browsers take an account's pushes. They are personal, and stay outside the write path."""

from django.conf import settings
from django.contrib.auth import HASH_SESSION_KEY
from django.db import transaction
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _

from rolnegro.accounts.models import User
from rolnegro.common.refusals import Refused
from rolnegro.notifications.destinations import NotAllowed
from rolnegro.notifications.preferences import note_browser
from rolnegro.notifications.push import encryption
from rolnegro.notifications.push.models import ENDPOINT_LENGTH, Device, SigningKey

MOST_DEVICES = 10
# The first that a User-Agent holds is the one: each browser also claims to be those after it.
BROWSERS = {
    "Edg": "Edge",
    "OPR": "Opera",
    "Samsung": "Samsung Internet",
    "Firefox": "Firefox",
    "Chrome": "Chrome",
    "Safari": "Safari",
}
SYSTEMS = ("Android", "iPhone", "iPad", "Windows", "Mac", "Linux")


def signing_secret() -> str:
    return SigningKey.objects.get_or_create(pk=1, defaults={"secret": encryption.new_secret()})[0].secret


@transaction.atomic
def subscribe(user: User, sign_in: str, agent: str, *, endpoint: str, p256dh: str, auth: str) -> Device:
    """Turns pushes on for a browser, in place of whatever it had, for this account or another."""
    _check(endpoint, p256dh, auth)
    User.objects.select_for_update().get(pk=user.pk)
    Device.objects.filter(Q(endpoint=endpoint) | Q(sign_in=sign_in)).delete()
    _need_room(signed_in_devices(user))
    note_browser(user)
    return Device.objects.create(
        user=user,
        sign_in_id=sign_in,
        name=device_name(agent),
        endpoint=endpoint,
        p256dh=p256dh,
        auth=auth,
    )


@transaction.atomic
def renew(device: Device, *, endpoint: str, p256dh: str, auth: str) -> None:
    """Stores the subscription with which a browser has replaced its own. Pushes that are queued follow it."""
    _check(endpoint, p256dh, auth)
    User.objects.select_for_update().get(pk=device.user_id)
    Device.objects.filter(endpoint=endpoint).exclude(pk=device.pk).delete()
    _need_room([other for other in signed_in_devices(device.user) if other != device])
    Device.objects.filter(pk=device.pk).update(endpoint=endpoint, p256dh=p256dh, auth=auth, lapsed=False)


def _check(endpoint: str, p256dh: str, auth: str) -> None:
    fits = 0 < len(endpoint) <= ENDPOINT_LENGTH and len(p256dh) <= 90 and len(auth) <= 24
    if not fits or not encryption.are_device_keys(p256dh, auth):
        raise Refused(_("The browser sent an incomplete subscription. Reload the page and try again."))
    try:
        settings.PUSH_HOSTS.check(endpoint)
    except NotAllowed:
        raise Refused(
            _(
                "This site may not send to your browser's push service. "
                "Try another browser, or ask whoever runs the site."
            )
        ) from None


def _need_room(others: list[Device]) -> None:
    if len(others) >= MOST_DEVICES:
        raise Refused(_("The limit is %(limit)d devices. Remove one first.") % {"limit": MOST_DEVICES})


def device_name(agent: str) -> str:
    browser = next((name for mark, name in BROWSERS.items() if mark in agent), "")
    system = next((name for name in SYSTEMS if name in agent), "")
    return " · ".join(filter(None, [system, browser]))


def signed_in_devices(user: User) -> list[Device]:
    devices = Device.objects.filter(user=user, lapsed=False).select_related("user", "sign_in").order_by("pk")
    return [device for device in devices if is_signed_in(device)]


def is_signed_in(device: Device) -> bool:
    """Whether a device's sign-in still holds. Its row outlasts its expiry, a new password and a deactivation."""
    return (
        device.user.is_active
        and device.sign_in.expire_date > timezone.now()
        and device.sign_in.get_decoded().get(HASH_SESSION_KEY) == device.user.get_session_auth_hash()
    )
