"""Turning one campaign's committed actions into notifications and deliveries."""

from collections import defaultdict

from django.conf import settings
from django.db import transaction
from django.utils import timezone

from rolnegro.accounts.models import User
from rolnegro.campaigns.models import Application, Campaign, Membership
from rolnegro.campaigns.write_path import lock
from rolnegro.common.outages.batches import batches, with_rests
from rolnegro.notifications import all_channels, inbox, outbox, relevance
from rolnegro.notifications.causes import Causes
from rolnegro.notifications.models import Delivery, Notification, Watermark
from rolnegro.scenes.models import Post


def gather_campaign(campaign_id: int) -> None:
    """Makes a campaign's new notifications, reading without the lock.

    The watermark moves last, so the next pass finishes one that was cut short.
    """
    campaign = Campaign.objects.get(pk=campaign_id)
    mark, _ = Watermark.objects.get_or_create(campaign=campaign)
    causes, has_acted = Causes(campaign, timezone.now()), mark.sequence < campaign.sequence
    found = [*causes.of_time(), *(causes.of_actions(mark.sequence) if has_acted else ())]
    new = relevance.still_relevant(_untold(campaign, found))
    # `still_relevant` keeps each member's together, so that few get two messages.
    for batch in with_rests(batches(new)):
        _tell(campaign_id, batch)
    if has_acted or new:
        _recount_bells(campaign)
    if has_acted:
        with transaction.atomic():
            _queue_for_campaign(lock(campaign_id))
            behind = Watermark.objects.filter(campaign=campaign, sequence__lt=campaign.sequence)
            behind.update(sequence=campaign.sequence)


@transaction.atomic
def _tell(campaign_id: int, found: list[Notification]) -> None:
    """Stores and queues notifications under the campaign's lock, so that of two passes the second finds none."""
    campaign = lock(campaign_id)
    new = Notification.objects.bulk_create(_still_about_something(campaign, _untold(campaign, found)))
    _queue_for_users(campaign, new)
    _queue_for_campaign(campaign)
    # The bell rings even if the process dies before it has counted.
    silent = User.objects.filter(pk__in={one.member.user_id for one in new}, unseen_alerts=0)
    silent.update(unseen_alerts=1)


def _still_about_something(campaign: Campaign, found: list[Notification]) -> list[Notification]:
    """The notifications whose post, character and application still exist.

    A draft or an account may have been deleted, or an import taken back, since they were read.
    """
    posts = Post.unfiltered.filter(pk__in={one.post_id for one in found if one.post_id})
    characters = campaign.characters.filter(pk__in={one.character_id for one in found if one.character_id})
    applications = Application.objects.filter(
        pk__in={one.application_id for one in found if one.application_id}
    )
    post_ids, character_ids, application_ids = (
        {None, *rows.values_list("pk", flat=True)} for rows in (posts, characters, applications)
    )
    return [
        one
        for one in found
        if one.post_id in post_ids
        and one.character_id in character_ids
        and one.application_id in application_ids
    ]


def _recount_bells(campaign: Campaign) -> None:
    """Counts the members' bells again, since any action may have answered, hidden or revealed what they count."""
    unseen = Notification.objects.filter(member__campaign=campaign, seen=False, member__user__isnull=False)
    ringing = campaign.memberships.filter(user__unseen_alerts__gt=0)
    for user_id in {*unseen.values_list("member__user", flat=True), *ringing.values_list("user", flat=True)}:
        inbox.recount(user_id)


def _untold(campaign: Campaign, found: list[Notification]) -> list[Notification]:
    earlier = Notification.objects.filter(member__campaign=campaign, cause__in={one.cause for one in found})
    told = set(earlier.values_list("member", "kind", "cause"))
    return [one for one in found if (one.member_id, one.kind, one.cause) not in told]


def _queue_for_users(campaign: Campaign, new: list[Notification]) -> None:
    """Queues one message to each target for all that a person is told at once."""
    by_member: dict[Membership, list[Notification]] = defaultdict(list)
    for one in [] if settings.DEMO else new:
        by_member[one.member].append(one)
    for member, own in by_member.items():
        if member.user and not member.is_away(campaign.date_of(timezone.now())):
            for channel in all_channels.CHANNELS:
                for target in channel.for_user(member.user):
                    outbox.queue(channel, target, user=member.user, campaign=campaign, notifications=own)


def _queue_for_campaign(campaign: Campaign) -> None:
    """Queues the campaign's own deliveries.

    One that nobody has tried yet will say how things stand when it is sent, so it needs no twin.
    """
    untried = Delivery.objects.filter(campaign=campaign, user=None, attempts=0, expires_at__gt=timezone.now())
    for channel in [] if settings.DEMO else all_channels.CHANNELS:
        for target in channel.for_campaign(campaign):
            if not untried.filter(channel=channel.name, target=target).exists():
                outbox.queue(channel, target, campaign=campaign)
