"""The GM's changes to the campaign's webhook."""

import re

from django.conf import settings
from django.utils.translation import gettext as _

from rolnegro.campaigns.write_path import Act, action
from rolnegro.common.refusals import Refused
from rolnegro.notifications import outbox
from rolnegro.notifications.destinations import NotAllowed
from rolnegro.notifications.discord.channel import TRIAL, DiscordChannel
from rolnegro.notifications.discord.models import Webhook
from rolnegro.notifications.models import Delivery, Notification, NotificationKind

WEBHOOK_PATH = re.compile(r"/api(/v\d+)?/webhooks/(?P<webhook>\d+/[\w-]+)/?(?P<thread>\?thread_id=\d+)?")


@action("webhook.connect", gm_only=True)
def connect(act: Act, address: str, language: str) -> None:
    """Saves the webhook, and a new one is told what is owed now. With no address, only the language changes."""
    if address:
        _forget(act)
        Webhook.objects.create(campaign=act.campaign, address=_checked(address), language=language)
    elif not Webhook.objects.filter(campaign=act.campaign).update(language=language):
        raise Refused(_("Paste the webhook's address."), field="address")


@action("webhook.disconnect", gm_only=True)
def disconnect(act: Act) -> None:
    _forget(act)


@action("webhook.test", gm_only=True)
def send_test(act: Act) -> None:
    """Queues a test message. One waits at a time, however often it is asked for."""
    webhook = Webhook.objects.filter(campaign=act.campaign).first()
    if not webhook or webhook.is_off:
        raise Refused(_("Paste the webhook's address."))
    if settings.DEMO:
        raise Refused(_("The demo sends no messages."))
    Delivery.objects.filter(campaign=act.campaign, channel=DiscordChannel.name, target=TRIAL).delete()
    outbox.queue(DiscordChannel(), TRIAL, campaign=act.campaign)


def _forget(act: Act) -> None:
    Webhook.objects.filter(campaign=act.campaign).delete()
    Notification.objects.filter(member__campaign=act.campaign, kind=NotificationKind.WEBHOOK).delete()


def _checked(address: str) -> str:
    """The address to store. It names the API's version, since the oldest gave `retry_after` in milliseconds."""
    try:
        place = settings.WEBHOOK_HOSTS.check(address)
    except NotAllowed:
        message = _("This site may not send to that address. Copy the webhook's whole address from Discord.")
        raise Refused(message, field="address") from None
    if not (found := WEBHOOK_PATH.fullmatch(place.target)):
        raise Refused(_("That is not a webhook's address, which has /api/webhooks/ in it."), field="address")
    return f"{place.origin}/api/v10/webhooks/{found['webhook']}{found['thread'] or ''}"
