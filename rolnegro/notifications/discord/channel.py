"""Posting to a webhook, within Discord's rate limits."""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone, translation

from rolnegro.campaigns.models import Campaign, Role
from rolnegro.common.keys import new_key
from rolnegro.notifications import inbox, outgoing
from rolnegro.notifications.channels import Channel, Gone, Retry, SendResult, Sent
from rolnegro.notifications.destinations import NotAllowed
from rolnegro.notifications.discord import listing
from rolnegro.notifications.discord.api import execute, field_of
from rolnegro.notifications.discord.models import Webhook, WebhookFailure
from rolnegro.notifications.models import Delivery, Notification, NotificationKind

LIST, TRIAL = "list", "trial"
BETWEEN_LISTS = timedelta(minutes=2)


class DiscordChannel(Channel):
    name = "discord"

    def for_campaign(self, campaign: Campaign) -> list[str]:
        """Asks for the list to be posted if it has something new.

        Those who are away are noticed too, or a secret action after their return would send a message.
        """
        if not (webhook := _working(campaign)):
            return []
        listed = listing.listed_prompts(campaign)
        current, before = listing.occasions(listed), set(webhook.noticed)
        if current != before:
            _note(webhook, noticed=sorted(current), told=sorted(current & set(webhook.told)))
        return [LIST] if any(entry.occasions - before for entry in listed if not entry.away) else []

    def send(self, delivery: Delivery) -> SendResult:
        if not delivery.campaign or not (webhook := _working(delivery.campaign)):
            return Gone()
        if webhook.quiet_until and webhook.quiet_until > timezone.now():
            return Retry(webhook.quiet_until - timezone.now())
        with translation.override(webhook.language):
            if delivery.target == TRIAL:
                return _post(webhook, listing.trial_message(webhook.campaign))
            return _send_list(webhook)


def _working(campaign: Campaign) -> Webhook | None:
    return Webhook.objects.filter(campaign=campaign).exclude(failure=WebhookFailure.GONE).first()


def _note(webhook: Webhook, **fields: object) -> int:
    """Updates the webhook's row, unless the GM has replaced the address meanwhile."""
    return Webhook.objects.filter(pk=webhook.pk, address=webhook.address).update(**fields)


def _send_list(webhook: Webhook) -> SendResult:
    listed = [entry for entry in listing.listed_prompts(webhook.campaign) if not entry.away]
    if not (news := [entry for entry in listed if entry.occasions - set(webhook.told)]):
        return Sent()
    if webhook.sent_at and (wait := webhook.sent_at + BETWEEN_LISTS - timezone.now()) > timedelta(0):
        return Retry(wait)
    reminder = any(entry.reminded for entry in news)
    outcome = _post(webhook, listing.waiting_message(webhook.campaign, listed, reminder=reminder))
    if outcome == Sent():
        _note(webhook, told=sorted(listing.occasions(listed)))
    return outcome


def _post(webhook: Webhook, content: str) -> SendResult:
    try:
        answer, thread = execute(webhook, content)
    except NotAllowed:
        _failed(webhook, WebhookFailure.NOT_ALLOWED)
        return Gone("its host is not in ROLNEGRO_WEBHOOK_HOSTS")
    except outgoing.NoAnswer as error:
        _failed(webhook, WebhookFailure.NO_ANSWER)
        return Retry(reason=f"no answer ({error})")
    if pause := _pause(answer):
        _note(webhook, quiet_until=timezone.now() + pause)
    if answer.accepted:
        _note(webhook, sent_at=timezone.now(), failure="", thread=thread)
        return Sent()
    reason = f"Discord answered {answer.status}"
    if answer.may_pass:
        _failed(
            webhook, WebhookFailure.BUSY if answer.status == 429 else WebhookFailure.NO_ANSWER, answer.status
        )
        return Retry(pause, reason)
    _failed(
        webhook, WebhookFailure.GONE if answer.status in {401, 404} else WebhookFailure.REFUSED, answer.status
    )
    return Gone(reason)


def _pause(answer: outgoing.HttpAnswer) -> timedelta | None:
    if answer.status == 429 and (wait := outgoing.wait_of(field_of(answer, "retry_after"))):
        return wait
    if not answer.retry_after and answer.headers.get("X-RateLimit-Remaining") == "0":
        return outgoing.wait_of(answer.headers.get("X-RateLimit-Reset-After"))
    return answer.retry_after


def _failed(webhook: Webhook, failure: WebhookFailure, status: int | None = None) -> None:
    gms = list(webhook.campaign.memberships.filter(active=True, role=Role.GM, user__isnull=False))
    with transaction.atomic():
        noted = _note(webhook, failure=failure, failure_status=status, failed_at=timezone.now())
        told = gms if noted and failure == WebhookFailure.GONE else []
        for member in told:
            Notification.objects.create(member=member, kind=NotificationKind.WEBHOOK, cause=new_key())
    for user_id in filter(None, (member.user_id for member in told)):
        inbox.recount(user_id)
