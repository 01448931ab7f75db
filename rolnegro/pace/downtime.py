"""Time when the site was down counts against nobody: each decision gets back the time that it had left.

It is recorded for all campaigns at once and given back a batch at a time, so that no transaction is long, and a
crash in between neither loses it nor gives it twice.
"""

from datetime import datetime

from django.db import transaction
from django.db.models import QuerySet

from rolnegro.campaigns.write_path import lock, renew_edition
from rolnegro.common.outages.batches import id_batches, with_rests
from rolnegro.pace.models import Downtime
from rolnegro.scenes.models import Prompt


def record(began: datetime, ended: datetime) -> None:
    campaigns = sorted(set(_running(began, ended).values_list("scene__campaign", flat=True)))
    Downtime.objects.bulk_create(Downtime(campaign_id=one, began=began, ended=ended) for one in campaigns)


def give_back() -> None:
    """Adds all recorded downtime to the deadlines. None may fire until this has returned."""
    for downtime in Downtime.objects.order_by("pk"):
        running = _running(downtime.began, downtime.ended).filter(scene__campaign=downtime.campaign_id)
        for ids in with_rests(id_batches(running.order_by("pk"), scale=0.25)):
            _move_deadlines(downtime, running, last=ids[-1])
        downtime.delete()


@transaction.atomic
def _move_deadlines(downtime: Downtime, running: QuerySet[Prompt], last: int) -> None:
    campaign = lock(downtime.campaign_id)
    # Read again under the lock: another server may have got here first.
    behind = Downtime.objects.filter(pk=downtime.pk, given_until__lt=last)
    if (given_until := behind.values_list("given_until", flat=True).first()) is None:
        return
    behind.update(given_until=last)
    prompts = list(running.filter(pk__gt=given_until, pk__lte=last).select_related("action"))
    for prompt in prompts:
        assert prompt.due_at
        # With the clock stopped and the pages still served, it may have been asked in the meantime.
        left = campaign.pace.between(max(downtime.began, prompt.action.at), prompt.due_at)
        prompt.due_at = max(prompt.due_at, campaign.pace.after(downtime.ended, left))
    Prompt.unfiltered.bulk_update(prompts, ["due_at"])
    renew_edition(campaign)


def _running(began: datetime, ended: datetime) -> QuerySet[Prompt]:
    """The prompts whose time was running at some moment between the two."""
    return Prompt.unfiltered.filter(closed_by=None, missed_by=None, due_at__gt=began, action__at__lt=ended)
