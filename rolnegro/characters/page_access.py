"""Who may open a campaign's pages. Anyone else gets the 404 of a missing page."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404

from rolnegro.campaigns.models import Membership
from rolnegro.campaigns.write_path import StaleRead
from rolnegro.characters import viewing_as
from rolnegro.characters.audiences import Reader
from rolnegro.common.prepared import first_or_404, prepared
from rolnegro.common.routes import View


def reader_for(request: HttpRequest, campaign_id: int) -> Reader:
    """The request's reader, for a route outside a campaign's address. It is a 404 for someone with no seat."""
    return viewing_as.reader(request, get_object_or_404(_seats(request.user.pk), campaign=campaign_id))


def _seats(user_id: int | None) -> QuerySet[Membership]:
    if user_id is None:  # It would match the seats that nobody has claimed.
        raise Http404
    return Membership.objects.filter(user=user_id, active=True).select_related("campaign")


@prepared
def _seats_in(user_id: int | None, campaign_key: str) -> QuerySet[Membership]:
    return _seats(user_id).filter(campaign__key=campaign_key)


def _seat(request: HttpRequest, campaign_key: str) -> Membership:
    return first_or_404(_seats_in(request.user.pk, campaign_key))


def for_members(view: View) -> View:
    """Call `view(request, reader, ...)` for the campaign that the URL names. Templates get `reader` too.

    For a GM who is viewing as a character, the reader is that character's, and every form is refused.
    A form that raises `StaleRead` is read and checked again from the start.
    """

    @wraps(view)
    def keep_trying(request: HttpRequest, campaign: str, **kwargs: Any) -> HttpResponse:
        request.tries = getattr(request, "tries", 0) + 1  # type: ignore[attr-defined]
        try:
            return enter(request, campaign, **kwargs)
        except StaleRead:
            return keep_trying(request, campaign, **kwargs)

    def enter(request: HttpRequest, campaign: str, **kwargs: Any) -> HttpResponse:
        seat, writes = _seat(request, campaign), request.method not in {"GET", "HEAD"}
        if writes and seat.is_gm and viewing_as.RESEND in request.POST:
            viewing_as.stop(request, seat)
        reader = request.reader = viewing_as.reader(request, seat)  # type: ignore[attr-defined]
        if answer := viewing_as.answer_mismatched_poll(request, reader):
            return answer
        if reader.viewed_as is None:
            return view(request, reader, **kwargs)
        if writes:
            return viewing_as.refusal(request, reader.viewed_as)
        try:
            return view(request, reader, **kwargs)
        except Http404:
            return viewing_as.out_of_sight(request)

    return keep_trying


def as_themselves(view: View) -> View:
    """Like `for_members`, but the reader is always the member: for the pages that start and stop viewing as."""

    @wraps(view)
    def enter(request: HttpRequest, campaign: str) -> HttpResponse:
        seat = _seat(request, campaign)
        request.reader = viewing_as.reader(request, seat)  # type: ignore[attr-defined]
        return view(request, Reader(seat))

    return enter


def for_gms(view: View) -> View:
    @wraps(view)
    def check(request: HttpRequest, reader: Reader, **kwargs: Any) -> HttpResponse:
        if not reader.is_gm:
            raise Http404
        return view(request, reader, **kwargs)

    return for_members(check)


def with_system(code: str) -> Callable[[View], View]:
    """Make a view a 404 unless the campaign uses this rule system. It goes under `for_members` or `for_gms`."""

    def decorate(view: View) -> View:
        @wraps(view)
        def check(request: HttpRequest, reader: Reader, **kwargs: Any) -> HttpResponse:
            if code not in reader.campaign.rule_systems:
                raise Http404
            return view(request, reader, **kwargs)

        return check

    return decorate


def reader_context(request: HttpRequest) -> dict[str, Any]:
    reader: Reader | None = getattr(request, "reader", None)
    return {"reader": reader, "campaign": reader.campaign} if reader else {}
