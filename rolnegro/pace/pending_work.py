"""Where the driver may have something to do, found in one query and with no lock.

The query may find too much, but never too little: it must cover each prompt that the driver would take a step
for, and each that `update_deadlines` would change.
"""

from datetime import date, datetime, timedelta

from django.db.models import Exists, OuterRef, Q, QuerySet

from rolnegro.characters.models import Cause, LedgerLine
from rolnegro.common.prepared import prepared
from rolnegro.encounters.models import Encounter
from rolnegro.pace.unable_to_answer import offstage, unplayed
from rolnegro.scenes.models import AWAITED, Prompt, Stuck


def has_pending_work(campaign_id: int, now: datetime) -> bool:
    return bool(_pending_in(campaign_id, now, *_days_around(now)))


def campaigns_with_pending_work(now: datetime) -> list[int]:
    """The ids of the campaigns that the driver should look at. Paused ones are left out."""
    return sorted(set(_pending_anywhere(now, *_days_around(now))))


def _days_around(now: datetime) -> tuple[date, date]:
    """Yesterday and tomorrow. In any campaign's zone, today is one of these or lies between them."""
    return now.date() - timedelta(days=1), now.date() + timedelta(days=1)


@prepared
def _pending_in(campaign_id: int, now: datetime, yesterday: date, tomorrow: date) -> QuerySet[Prompt, int]:
    return (
        _pending(now, yesterday, tomorrow)
        .filter(scene__campaign=campaign_id)
        .values_list("pk", flat=True)[:1]
    )


@prepared
def _pending_anywhere(now: datetime, yesterday: date, tomorrow: date) -> QuerySet[Prompt, int]:
    in_play = _pending(now, yesterday, tomorrow).filter(scene__campaign__paused_at=None)
    return in_play.values_list("scene__campaign", flat=True)


def _pending(now: datetime, yesterday: date, tomorrow: date) -> QuerySet[Prompt]:
    asker = Encounter.objects.filter(key=OuterRef("topic"))
    has_pace = Q(scene__campaign__pace_hours__gt=0)
    is_paused = Q(scene__campaign__paused_at__isnull=False) | Exists(asker.filter(paused_at__isnull=False))
    needs_timing = (
        (Q(paced=True) & ~has_pace)
        | (is_paused & Q(due_at__isnull=False))
        | (~is_paused & Q(due_at=None) & (has_pace | Q(time_left__isnull=False)))
    )
    missed = Prompt.unfiltered.filter(topic=OuterRef("topic"), missed_by=OuterRef("character__player"))
    others = Prompt.unfiltered.filter(AWAITED, topic=OuterRef("topic")).exclude(pk=OuterRef("pk"))
    may_be_answered = (
        Q(Exists(asker.filter(has_plans=True)), stuck=Stuck.NO)
        | Q(Exists(asker.filter(advances=True)), ~Exists(others), character=None)
        | Q(character__player__away_from__lte=tomorrow, character__player__away_until__gte=yesterday)
        | Q(character__player__isnull=False, due_at__lte=now)
        | Exists(missed)
    )
    is_live = ~is_paused & Q(stuck__in=(Stuck.NO, Stuck.PLAN))
    is_marked = Q(stuck=Stuck.OFFSTAGE)
    changes_hands = (offstage() & ~is_marked) | (~offstage() & is_marked)
    since_asked = LedgerLine.unfiltered.filter(
        character=OuterRef("character"), sequence__gt=OuterRef("sequence")
    )
    may_be_dropped = ~Exists(asker) & (is_marked | unplayed() | Exists(since_asked))
    meanwhile = LedgerLine.unfiltered.filter(
        character=OuterRef(OuterRef("character")), sequence__gt=OuterRef("began")
    )
    elsewhere = meanwhile.exclude(cause=Cause.ENCOUNTER, reason=OuterRef("title"))
    may_have_fallen = Exists(asker.filter(Exists(elsewhere)))
    cannot_be_answered = changes_hands | may_be_dropped | may_have_fallen
    return Prompt.unfiltered.filter(AWAITED, needs_timing | cannot_be_answered | (is_live & may_be_answered))
