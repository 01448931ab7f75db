"""Time when the site was down counts against nobody: each decision gets back the time that it had left.

It is recorded for all campaigns at once and given back to one at a time, so that no transaction is long, and a
crash in between neither loses it nor gives it twice.
"""

from datetime import datetime

from django.db import transaction
from django.db.models import QuerySet

from rolnegro.campaigns.write_path import lock, reissue
from rolnegro.pace.models import Downtime
from rolnegro.scenes.models import Prompt


def record(began: datetime, ended: datetime) -> None:
    campaigns = _running(began, ended).values_list("scene__campaign", flat=True).distinct()
    Downtime.objects.bulk_create(Downtime(campaign_id=one, began=began, ended=ended) for one in campaigns)


def give_back() -> None:
    """No deadline may fire until this has returned."""
    for downtime in Downtime.objects.order_by("pk"):
        _move_deadlines(downtime)


@transaction.atomic
def _move_deadlines(downtime: Downtime) -> None:
    campaign = lock(downtime.campaign_id)
    is_ours, _ = downtime.delete()  # Another server may have got here first.
    if not is_ours:
        return
    running = _running(downtime.began, downtime.ended).filter(scene__campaign=campaign)
    prompts = list(running.select_related("action"))
    for prompt in prompts:
        assert prompt.due_at
        # With the clock stopped and the pages still served, it may have been asked in the meantime.
        left = campaign.pace.between(max(downtime.began, prompt.action.at), prompt.due_at)
        prompt.due_at = max(prompt.due_at, campaign.pace.after(downtime.ended, left))
    Prompt.unfiltered.bulk_update(prompts, ["due_at"])
    reissue(campaign)


def _running(began: datetime, ended: datetime) -> QuerySet[Prompt]:
    """The prompts whose time was running at some moment between the two."""
    return Prompt.unfiltered.filter(closed_by=None, missed_by=None, due_at__gt=began, action__at__lt=ended)
