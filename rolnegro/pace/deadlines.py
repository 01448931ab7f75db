"""Giving prompts their deadlines, and stopping their clocks while play is paused."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import Any

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from rolnegro.campaigns.models import Campaign
from rolnegro.campaigns.write_path import lock, renew_edition
from rolnegro.characters.sheets import selecting_sheets, with_sheets
from rolnegro.common.outages.batches import batches, with_rests
from rolnegro.common.prepared import prepared
from rolnegro.encounters.models import Encounter
from rolnegro.pace import unable_to_answer
from rolnegro.pace.automatic_steps import AwaitedPrompt
from rolnegro.scenes.models import AWAITED, Prompt


def awaited_in(campaign_id: int) -> QuerySet[Prompt]:
    return Prompt.unfiltered.filter(AWAITED, scene__campaign=campaign_id)


def all_awaited(campaign: Campaign, now: datetime, *only: Q) -> list[AwaitedPrompt]:
    prompts = with_sheets(_in_full(campaign.pk).filter(*only) if only else _all_in_full(campaign.pk))
    asking = {one.key: one for one in _asking(campaign.pk)} if prompts else {}
    return [
        AwaitedPrompt(campaign, prompt, asking.get(prompt.topic), now, prompt.unseen) for prompt in prompts
    ]


def _in_full(campaign_id: int) -> QuerySet[Any]:
    found = awaited_in(campaign_id).annotate(unseen=unable_to_answer.offstage())
    return selecting_sheets(found).select_related("scene", "character__player").order_by("pk")


@prepared
def _all_in_full(campaign_id: int) -> QuerySet[Any]:
    return _in_full(campaign_id)


@prepared
def _asking(campaign_id: int) -> QuerySet[Encounter]:
    return Encounter.objects.filter(key__in=awaited_in(campaign_id).values("topic"))


@prepared
def _campaign(campaign_id: int) -> QuerySet[Campaign]:
    return Campaign.objects.filter(pk=campaign_id)


def update_all_deadlines(campaign_id: int) -> list[AwaitedPrompt]:
    """Retimes a campaign's prompts, locking it only for each batch that changes. Call it outside any transaction.

    Gives all that was awaited when it looked, without the lock.
    """
    campaign = next(iter(_campaign(campaign_id)), None)
    everything = all_awaited(campaign, timezone.now()) if campaign else []
    for ids in with_rests(batches((prompt.pk for prompt in retimed(everything)), scale=0.25)):
        with transaction.atomic():
            update_deadlines(all_awaited(lock(campaign_id), timezone.now(), Q(pk__in=ids)))
    return everything


def update_deadlines(awaited: Sequence[AwaitedPrompt]) -> None:
    if changed := retimed(awaited):
        Prompt.unfiltered.bulk_update(changed, ["due_at", "time_left", "paced", "stuck"])
        renew_edition(awaited[0].campaign)


def retimed(awaited: Iterable[AwaitedPrompt]) -> list[Prompt]:
    """Updates each prompt's timing, and whether it has passed to the GM. Gives those that changed, unsaved.

    A paused prompt holds the time that it had left, and gets a deadline again when play resumes.
    """
    changed = []
    for one in awaited:
        prompt, pace, has_changed_hands = one.prompt, one.campaign.pace, unable_to_answer.reassign(one)
        allowance = pace.allowance if prompt.time_left is None else prompt.time_left
        if prompt.paced and pace.allowance is None and not prompt.missed_by_id:
            prompt.time_left, prompt.due_at, prompt.paced = None, None, False
            changed.append(prompt)
        elif one.paused_at and prompt.due_at and prompt.due_at > one.paused_at:
            prompt.time_left, prompt.due_at = pace.between(one.paused_at, prompt.due_at), None
            changed.append(prompt)
        elif not one.paused_at and not prompt.due_at and allowance is not None:
            prompt.paced = prompt.paced or prompt.time_left is None
            prompt.time_left, prompt.due_at = None, pace.after(one.now, allowance)
            changed.append(prompt)
        elif has_changed_hands:
            changed.append(prompt)
    return changed
