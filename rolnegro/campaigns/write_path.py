"""The one way to write to a game.

In one transaction: lock the campaign, recheck the actor's rights, answer a form seen before with its earlier
result, do the work, and record an `Action`. An exception from the work leaves nothing behind.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import timedelta
from functools import wraps
from typing import Concatenate, ParamSpec

from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet
from django.http import Http404
from django.shortcuts import get_object_or_404
from django.utils import timezone
from django.utils.translation import gettext as _

from rolnegro.campaigns.automatic import Automatic
from rolnegro.campaigns.dice import Dice, fair
from rolnegro.campaigns.keys import new_key
from rolnegro.campaigns.models import Action, Campaign, Membership
from rolnegro.campaigns.refusals import Refused

P = ParamSpec("P")


@dataclass(frozen=True)
class Submission:
    """Who asks for a write, and with which form."""

    member: Membership
    form_key: str = field(default_factory=new_key)
    dice: Dice = fair
    automatic: Automatic = Automatic.NO


@dataclass(frozen=True)
class Act:
    """A write in progress. Its campaign and actor were read under the lock."""

    action: Action
    campaign: Campaign
    actor: Membership
    dice: Dice

    @property
    def sequence(self) -> int:
        return self.action.sequence


def action(
    verb: str, *, gm_only: bool = False
) -> Callable[[Callable[Concatenate[Act, P], str | None]], Callable[Concatenate[Submission, P], str]]:
    """Turn `work(act, ...)` into `work(submission, ...)`, which returns the key of what it made, or "".

    The work takes keys and looks them up itself, as its actor: whatever was read before the lock is stale.
    """

    def decorate(
        work: Callable[Concatenate[Act, P], str | None],
    ) -> Callable[Concatenate[Submission, P], str]:
        @wraps(work)
        def write(submission: Submission, /, *args: P.args, **kwargs: P.kwargs) -> str:
            with transaction.atomic():
                campaign = lock(submission.member.campaign_id)
                actor = get_object_or_404(campaign.memberships, pk=submission.member.pk, active=True)
                if (earlier := earlier_result(submission)) is not None:
                    return earlier
                if gm_only and not actor.is_gm:
                    raise Http404
                if not submission.automatic:
                    check_pace(actor.actions.filter(automatic=Automatic.NO))
                act = begin(campaign, actor, verb, submission)
                if result := work(act, *args, **kwargs):
                    act.action.result = result
                    act.action.save(update_fields=["result"])
                return result or ""

        return write

    return decorate


def lock(campaign_id: int) -> Campaign:
    """SQLite ignores the row lock, and needs none: its transactions take the write lock as they begin."""
    return get_object_or_404(Campaign.objects.select_for_update(), pk=campaign_id)


def reissue(campaign: Campaign) -> None:
    """Outdate whatever was remembered of a locked campaign. Every change to a game does, in its own transaction."""
    campaign.edition = new_key()
    campaign.save(update_fields=["sequence", "edition"])


def begin(campaign: Campaign, actor: Membership, verb: str, submission: Submission) -> Act:
    """Record the next action of a locked campaign. Founding and joining call it, having just made the seat."""
    campaign.sequence += 1
    reissue(campaign)
    recorded = Action.objects.create(
        campaign=campaign,
        sequence=campaign.sequence,
        actor=actor,
        verb=verb,
        form_key=submission.form_key,
        automatic=submission.automatic,
    )
    return Act(recorded, campaign, actor, submission.dice)


def earlier_result(submission: Submission) -> str | None:
    seen = Action.objects.filter(actor=submission.member, form_key=submission.form_key)
    return seen.values_list("result", flat=True).first()


def check_pace(own_actions: QuerySet[Action]) -> None:
    limit = settings.WRITES_PER_MINUTE
    if own_actions.filter(at__gt=timezone.now() - timedelta(minutes=1)).count() >= limit:
        message = _("The limit is %(limit)d changes a minute. Wait a moment and send it again.")
        raise Refused(message % {"limit": limit})
