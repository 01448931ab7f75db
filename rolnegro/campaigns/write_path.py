"""The one way to write to a game.

In one transaction: lock the campaign, recheck the actor's rights, answer a form seen before with its earlier
result, do the work, and record an `Action`. An exception from the work leaves nothing behind.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

from django.conf import settings
from django.db import transaction
from django.db.models import Count, QuerySet, Subquery
from django.http import Http404
from django.utils import timezone
from django.utils.translation import gettext as _

from rolnegro.campaigns.automatic import Automatic
from rolnegro.campaigns.dice import Dice, fair
from rolnegro.campaigns.models import Action, Campaign, Membership
from rolnegro.common.keys import new_key
from rolnegro.common.outages.giving_way import having_way
from rolnegro.common.prepared import first_or_404, prepared
from rolnegro.common.refusals import Refused

P = ParamSpec("P")
Seen = TypeVar("Seen")


@dataclass(frozen=True)
class Submission:
    """Who asks for a write, and with which form."""

    member: Membership
    form_key: str = field(default_factory=new_key)
    dice: Dice = fair
    automatic: Automatic = Automatic.NO
    read_at: str = ""
    """The campaign's edition, as it was before the request read anything else of the game."""
    relies_on_reading: bool = False
    """Whether the form was checked against what the request read, so that the game must not have moved since."""


class StaleRead(Refused):
    """The game moved between a request's reading and its lock. Reading again would settle whether that matters."""


@dataclass(frozen=True)
class Act:
    """A write in progress. Its campaign and actor were read under the lock."""

    action: Action
    campaign: Campaign
    actor: Membership
    dice: Dice
    is_undisturbed: bool = False
    """Whether the game stood still between the request's first read and the lock."""
    afterwards: list[Callable[["Act"], None]] = field(default_factory=list, compare=False)
    """Steps that must wait until the work is done. They are part of the same action, and are undone with it."""

    def if_fresh(self, seen: Seen | None) -> Seen | None:
        """What the view read for this actor, if reading it again would give the same. Ask before changing anything."""
        return seen if self.is_undisturbed else None

    def finish(self) -> None:
        """Takes each step that was left for afterwards, once however often it was asked for. One can add more."""
        while self.afterwards:
            step = self.afterwards[0]
            self.afterwards[:] = [one for one in self.afterwards if one != step]
            step(self)

    @property
    def sequence(self) -> int:
        return self.action.sequence


def action(
    verb: str, *, gm_only: bool = False
) -> Callable[[Callable[Concatenate[Act, P], str | None]], Callable[Concatenate[Submission, P], str]]:
    """Turn `work(act, ...)` into `work(submission, ...)`, which returns the key of what it made, or "".

    The work takes keys and looks them up itself, as its actor: what was read before the lock is stale,
    unless `Act.if_fresh` vouches for it.
    """

    def decorate(
        work: Callable[Concatenate[Act, P], str | None],
    ) -> Callable[Concatenate[Submission, P], str]:
        @wraps(work)
        def write(submission: Submission, /, *args: P.args, **kwargs: P.kwargs) -> str:
            with transaction.atomic():
                campaign = lock(submission.member.campaign_id)
                actor = first_or_404(_actor(submission.member.pk, submission.form_key, a_minute_ago()))
                actor.campaign = campaign
                if actor.earlier_result is not None:
                    return str(actor.earlier_result)
                if gm_only and not actor.is_gm:
                    raise Http404
                if submission.relies_on_reading and campaign.edition != submission.read_at:
                    raise StaleRead(_("Too much is happening at once. Wait a moment and send it again."))
                if not submission.automatic:
                    check_write_rate(actor.recent_writes or 0)
                act = begin(campaign, actor, verb, submission)
                with having_way():
                    result = work(act, *args, **kwargs)
                    act.finish()
                if result:
                    act.action.result = result
                    act.action.save(update_fields=["result"])
                return result or ""

        return write

    return decorate


def lock(campaign_id: int) -> Campaign:
    """Lock a campaign and read it. SQLite needs no row lock: its transactions take the write lock as they begin."""
    return first_or_404(_locking(campaign_id))


@prepared
def _locking(campaign_id: int) -> QuerySet[Campaign]:
    return Campaign.objects.select_for_update().filter(pk=campaign_id)


@prepared
def _actor(member_id: int, form_key: str, since: datetime) -> QuerySet[Any]:
    """The seat, with the `earlier_result` of this form, and the number of its `recent_writes`."""
    recent = Action.objects.filter(actor=member_id, at__gt=since, automatic=Automatic.NO)
    return Membership.objects.filter(pk=member_id, active=True).annotate(
        earlier_result=Subquery(_results_of(member_id, form_key)),
        recent_writes=Subquery(recent.values("actor").annotate(count=Count("pk")).values("count")),
    )


def renew_edition(campaign: Campaign) -> None:
    """Tell open pages, and requests under way, that a locked campaign has changed with no action."""
    campaign.edition = new_key()
    campaign.save(update_fields=["edition"])


@contextmanager
def locked_batch(campaign_id: int) -> Iterator[None]:
    """Lock a campaign for one batch of work that is too long for a transaction. It records no action."""
    with transaction.atomic():
        renew_edition(lock(campaign_id))
        yield


def begin(campaign: Campaign, actor: Membership, verb: str, submission: Submission) -> Act:
    """Record the next action of a locked campaign. Founding and joining call it, having just made the seat."""
    is_undisturbed = campaign.edition == submission.read_at
    campaign.sequence, campaign.edition = campaign.sequence + 1, new_key()
    campaign.save(update_fields=["sequence", "edition"])
    recorded = Action.objects.create(
        campaign=campaign,
        sequence=campaign.sequence,
        actor=actor,
        verb=verb,
        form_key=submission.form_key,
        automatic=submission.automatic,
    )
    return Act(recorded, campaign, actor, submission.dice, is_undisturbed)


def earlier_result(submission: Submission) -> str | None:
    return next(iter(_results(submission.member.pk, submission.form_key)), None)


def _results_of(member_id: int, form_key: str) -> QuerySet[Action, str]:
    return Action.objects.filter(actor=member_id, form_key=form_key).values_list("result", flat=True)


_results = prepared(_results_of)


def a_minute_ago() -> datetime:
    return timezone.now() - timedelta(minutes=1)


def check_write_rate(writes_in_a_minute: int) -> None:
    limit = settings.WRITES_PER_MINUTE
    if writes_in_a_minute >= limit:
        message = _("The limit is %(limit)d changes a minute. Wait a moment and send it again.")
        raise Refused(message % {"limit": limit})
