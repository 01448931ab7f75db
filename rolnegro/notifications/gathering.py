"""Turning one campaign's committed actions into notifications and deliveries."""

from collections import defaultdict
from collections.abc import Iterable

from django.conf import settings
from django.db import transaction
from django.utils import timezone

from rolnegro.campaigns.models import Campaign, Membership
from rolnegro.campaigns.write_path import lock
from rolnegro.notifications import audience, inbox, outbox, register
from rolnegro.notifications.causes import Causes
from rolnegro.notifications.models import Delivery, Notification, Watermark


@transaction.atomic
def gather_campaign(campaign_id: int) -> None:
    """Under the campaign's lock, so that of two at once the second finds nothing to do."""
    campaign, now = lock(campaign_id), timezone.now()
    mark, _ = Watermark.objects.get_or_create(campaign=campaign)
    causes, has_acted = Causes(campaign, now), mark.sequence < campaign.sequence
    found = [*causes.of_time(), *(causes.of_actions(mark.sequence) if has_acted else ())]
    new = Notification.objects.bulk_create(audience.standing(_untold(campaign, found)))
    if not settings.DEMO:
        _queue_for_users(campaign, new)
        if has_acted or new:
            _queue_for_campaign(campaign)
    # Any action may have answered, hidden or revealed what a bell counts.
    unseen = Notification.objects.filter(member__campaign=campaign, seen=False, member__user__isnull=False)
    ringing = campaign.memberships.filter(user__unseen_alerts__gt=0)
    users = {*unseen.values_list("member__user", flat=True), *ringing.values_list("user", flat=True)}
    for user_id in sorted(users) if has_acted or new else ():
        inbox.recount(user_id)
    if has_acted:
        mark.sequence = campaign.sequence
        mark.save(update_fields=["sequence"])


def _untold(campaign: Campaign, found: list[Notification]) -> Iterable[Notification]:
    earlier = Notification.objects.filter(member__campaign=campaign, cause__in={one.cause for one in found})
    told = set(earlier.values_list("member", "kind", "cause"))
    return [one for one in found if (one.member_id, one.kind, one.cause) not in told]


def _queue_for_users(campaign: Campaign, new: list[Notification]) -> None:
    """One message for all that a person is told at once."""
    by_member: dict[Membership, list[Notification]] = defaultdict(list)
    for one in new:
        by_member[one.member].append(one)
    for member, own in by_member.items():
        if member.user and not member.is_away(campaign.date_of(timezone.now())):
            for channel in register.CHANNELS:
                for target in channel.for_user(member.user):
                    outbox.queue(channel, target, user=member.user, campaign=campaign, notifications=own)


def _queue_for_campaign(campaign: Campaign) -> None:
    """A delivery that nobody has tried yet will say how things stand when it is sent, so it needs no twin."""
    untried = Delivery.objects.filter(campaign=campaign, user=None, attempts=0, expires_at__gt=timezone.now())
    for channel in register.CHANNELS:
        for target in channel.for_campaign(campaign):
            if not untried.filter(channel=channel.name, target=target).exists():
                outbox.queue(channel, target, campaign=campaign)
