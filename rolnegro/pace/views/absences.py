"""Saying when a member is away."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import timezone
from django.utils.translation import gettext as _

from rolnegro.campaigns.submitting import posted, render_form, submit
from rolnegro.campaigns.write_path import Submission
from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Character
from rolnegro.characters.page_access import for_members
from rolnegro.pace.actions import absences
from rolnegro.pace.forms.absences import AbsenceForm, ReturnForm
from rolnegro.pace.models import StandingOrders
from rolnegro.pace.wording.standing_orders import word_orders


@for_members
def away(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    seat, campaign = absences.absentee(reader.member, key), reader.campaign
    today, is_own, returns = campaign.date_of(timezone.now()), seat == reader.member, "back" in request.POST
    has_others = is_own and len(absences.own_seats(seat)) > 1
    is_set = bool(seat.away_until and seat.away_until >= today)
    dates = {"first": seat.away_from, "last": seat.away_until} if is_set else {"first": today}
    going = AbsenceForm(None if returns else posted(request), initial=dates, has_others=has_others)
    coming = ReturnForm(request.POST if returns else None, auto_id="back_%s", has_others=has_others)
    form = coming if returns else going

    def send(sent: Submission) -> str:
        data = form.cleaned_data
        everywhere = data.get("everywhere")
        if returns:
            return absences.come_back_everywhere(sent) if everywhere else absences.come_back(sent, key)
        if everywhere:
            return absences.go_away_everywhere(sent, data["first"], data["last"])
        return absences.go_away(sent, key, data["first"], data["last"])

    if submit(request, reader, form, send) is not None:
        messages.success(request, _("The absence is over.") if returns else _("The absence is noted."))
        return redirect("campaign" if returns and is_own else "members", campaign.key)
    played = seat.characters.filter(status=Character.Status.APPROVED).order_by("pk")
    standing = StandingOrders.objects.filter(character__in=played)
    said = {one.character_id: word_orders(one.orders, campaign) for one in standing}
    return render_form(
        request,
        "pace/away/absence.html",
        form,
        seat=seat,
        going=going,
        coming=coming if is_set or returns else None,
        has_begun=seat.is_away(today),
        played=[(one, said.get(one.pk)) for one in played],
    )
