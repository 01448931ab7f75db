"""The clock's two jobs here: gathering notifications, and sending them. Any number of each may run at once."""

import logging
from datetime import timedelta

from django.conf import settings
from django.db import DatabaseError
from django.db.models import F, Q
from django.utils import timezone

from rolnegro.campaigns.models import Campaign
from rolnegro.characters.models import Character
from rolnegro.common.outages.batches import each_batch
from rolnegro.notifications import all_channels, causes, inbox, outbox
from rolnegro.notifications.gathering import gather_campaign
from rolnegro.notifications.mail import digests
from rolnegro.notifications.models import Delivery, Notification
from rolnegro.scenes.models import Prompt

KEPT_FOR = timedelta(days=30)
logger = logging.getLogger(__name__)


def gather() -> bool:
    """Makes every campaign's new notifications, and says whether all went well. With nothing new it only reads."""
    acted = Campaign.objects.filter(Q(watermark=None) | Q(watermark__sequence__lt=F("sequence")), arriving="")
    prompts = Prompt.unfiltered.filter(scene__campaign__arriving="")
    with_news = {
        *acted.values_list("pk", flat=True),
        *causes.newly_stuck(prompts).values_list("scene__campaign", flat=True),
        *(prompt.scene.campaign_id for prompt in causes.reminders_due(timezone.now(), prompts)),
    }
    went_well = [_gathered(campaign_id) for campaign_id in sorted(with_news)]
    inbox.see_what_was_read()
    digests.queue_due()
    _prune()
    return all(went_well)


def deliver() -> None:
    """Sends what is due. Call it outside any transaction. The demo sends nothing."""
    for channel in [] if settings.DEMO else all_channels.CHANNELS:
        outbox.send_due(channel)


def _gathered(campaign_id: int) -> bool:
    try:
        gather_campaign(campaign_id)
    except DatabaseError:
        raise
    except Exception:
        logger.exception("Could not gather the notifications of campaign %s", campaign_id)
        return False
    return True


def _prune() -> None:
    """Deletes expired deliveries and old notifications.

    One that still waits for someone stays, or they would be told of it again.
    """
    now = timezone.now()
    for delivery in Delivery.objects.filter(expires_at__lte=now):
        logger.warning("Gave up %s: it expired after %d attempts", delivery, delivery.attempts)
        delivery.delete()
    unanswered = Q(prompt__isnull=False, prompt__closed_by=None)
    waiting = unanswered | Q(character__status=Character.Status.SUBMITTED)
    old = Notification.objects.filter(at__lt=now - KEPT_FOR).exclude(waiting)
    if users := set(old.values_list("member__user", flat=True)):
        for batch in each_batch(old):
            batch.delete()
        for user_id in filter(None, users):
            inbox.recount(user_id)
