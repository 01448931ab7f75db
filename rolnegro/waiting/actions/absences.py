"""Going away and coming back. A member does it for themselves, and the GM for anyone who plays."""

from datetime import date, timedelta

from django.db import transaction
from django.http import Http404
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from rolnegro.campaigns.models import Membership, Role
from rolnegro.campaigns.queries import seats
from rolnegro.campaigns.refusals import Refused
from rolnegro.campaigns.write_path import Act, Submission, action
from rolnegro.characters import gaps
from rolnegro.scenes.models import Stuck
from rolnegro.waiting.deadlines import awaited

YEAR = timedelta(days=366)


def absentee(actor: Membership, key: str) -> Membership:
    seat = get_object_or_404(seats(actor.campaign).exclude(role=Role.SPECTATOR), key=key)
    if not (actor.is_gm or seat == actor):
        raise Http404
    return seat


@action("member.go_away")
def go_away(act: Act, key: str, first: date, last: date) -> None:
    """The first day may be past, for someone who left without a word."""
    seat, today = absentee(act.actor, key), act.campaign.date_of(act.action.at)
    if last < first:
        raise Refused(_("The last day comes before the first."), field="last")
    if last < today:
        raise Refused(_("The last day has already gone by."), field="last")
    if first < today - YEAR:
        raise Refused(_("The first day is more than a year ago. Check the year."), field="first")
    if last > today + YEAR:
        raise Refused(_("The last day is more than a year from now. Check the year."), field="last")
    if not (seat.is_away(today) and first <= today):  # Otherwise it is the same absence, with other dates.
        gaps.keep_absence(seat, act.action.at)
    _set(seat, first, last)
    awaited(act.campaign.pk).filter(character__player=seat, stuck=Stuck.GM).update(stuck=Stuck.NO)


@action("member.come_back")
def come_back(act: Act, key: str) -> None:
    """It also calls off an absence that has not begun."""
    seat = absentee(act.actor, key)
    gaps.keep_absence(seat, act.action.at)
    _set(seat, None, None)


@transaction.atomic
def go_away_everywhere(sent: Submission, first: date, last: date) -> str:
    for seat in own_seats(sent.member):
        go_away(Submission(seat, sent.form_key), seat.key, first, last)
    return ""


@transaction.atomic
def come_back_everywhere(sent: Submission) -> str:
    for seat in own_seats(sent.member):
        if seat.away_until:
            come_back(Submission(seat, sent.form_key), seat.key)
    return ""


def own_seats(member: Membership) -> list[Membership]:
    """By campaign, so that two people who write to several take the locks in the same order."""
    playing = Membership.objects.filter(user=member.user_id, active=True).exclude(role=Role.SPECTATOR)
    return list(playing.order_by("campaign_id"))


def _set(seat: Membership, first: date | None, last: date | None) -> None:
    seat.away_from, seat.away_until = first, last
    seat.save(update_fields=["away_from", "away_until"])
