"""Going away and coming back. A member does it for themselves, and the GM for anyone who plays."""

from datetime import date, timedelta

from django.http import Http404
from django.shortcuts import get_object_or_404
from django.utils import timezone
from django.utils.translation import gettext as _

from rolnegro.campaigns.models import Membership, Role
from rolnegro.campaigns.queries import seats
from rolnegro.campaigns.write_path import Act, Submission, action
from rolnegro.characters import missed_stretches
from rolnegro.common.outages.batches import with_rests
from rolnegro.common.refusals import Refused
from rolnegro.pace.deadlines import awaited_in
from rolnegro.scenes.models import Stuck

YEAR = timedelta(days=366)


def absentee(actor: Membership, key: str) -> Membership:
    seat = get_object_or_404(seats(actor.campaign).exclude(role=Role.SPECTATOR), key=key)
    if not (actor.is_gm or seat == actor):
        raise Http404
    return seat


@action("member.go_away")
def go_away(act: Act, key: str, first: date, last: date) -> None:
    """Notes an absence. The first day may be past, for someone who left without a word."""
    seat, today = absentee(act.actor, key), act.campaign.date_of(act.action.at)
    _check_days(first, last, today)
    if not (seat.is_away(today) and first <= today):  # Otherwise it is the same absence, with other dates.
        missed_stretches.keep_absence(seat, act.action.at)
    _set(seat, first, last)
    awaited_in(act.campaign.pk).filter(character__player=seat, stuck=Stuck.GM).update(stuck=Stuck.NO)


@action("member.come_back")
def come_back(act: Act, key: str) -> None:
    """Ends an absence, or calls off one that has not begun."""
    seat = absentee(act.actor, key)
    missed_stretches.keep_absence(seat, act.action.at)
    _set(seat, None, None)


def go_away_everywhere(sent: Submission, first: date, last: date) -> str:
    """Notes an absence in each of a person's campaigns in turn. If that is cut short, the same form finishes it."""
    own = own_seats(sent.member)
    for seat in own:  # Today depends on the campaign's zone, and days that one refuses are saved in none.
        _check_days(first, last, seat.campaign.date_of(timezone.now()))
    for seat in with_rests(own):
        go_away(Submission(seat, sent.form_key), seat.key, first, last)
    return ""


def come_back_everywhere(sent: Submission) -> str:
    for seat in with_rests(own_seats(sent.member)):
        if seat.away_until:
            come_back(Submission(seat, sent.form_key), seat.key)
    return ""


def own_seats(member: Membership) -> list[Membership]:
    playing = Membership.objects.filter(user=member.user_id, active=True).exclude(role=Role.SPECTATOR)
    return list(playing.select_related("campaign").order_by("campaign_id"))


def _check_days(first: date, last: date, today: date) -> None:
    if last < first:
        raise Refused(_("The last day comes before the first."), field="last")
    if last < today:
        raise Refused(_("The last day has already gone by."), field="last")
    if first < today - YEAR:
        raise Refused(_("The first day is more than a year ago. Check the year."), field="first")
    if last > today + YEAR:
        raise Refused(_("The last day is more than a year from now. Check the year."), field="last")


def _set(seat: Membership, first: date | None, last: date | None) -> None:
    seat.away_from, seat.away_until = first, last
    seat.save(update_fields=["away_from", "away_until"])
