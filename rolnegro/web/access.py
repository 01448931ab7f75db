"""The door to every page of a campaign. Someone who may not come in gets the 404 of a missing page."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404

from rolnegro.campaigns.models import Membership
from rolnegro.characters.audiences import Reader

View = Callable[..., HttpResponse]


def reader_for(request: HttpRequest, campaign_id: int) -> Reader:
    """For a route outside a campaign's address. A 404 for someone with no seat in it."""
    return _reader(request, campaign=campaign_id)


def _reader(request: HttpRequest, **which: Any) -> Reader:
    seats = Membership.objects.filter(user=request.user.pk, active=True).select_related("campaign")
    return Reader(get_object_or_404(seats, **which))


def for_members(view: View) -> View:
    """Call `view(request, reader, ...)` for the campaign that the URL names. Templates get `reader` too."""

    @wraps(view)
    def enter(request: HttpRequest, campaign: str, **kwargs: Any) -> HttpResponse:
        reader = _reader(request, campaign__key=campaign)
        request.reader = reader  # type: ignore[attr-defined]
        return view(request, reader, **kwargs)

    return enter


def for_gms(view: View) -> View:
    @wraps(view)
    def check(request: HttpRequest, reader: Reader, **kwargs: Any) -> HttpResponse:
        if not reader.is_gm:
            raise Http404
        return view(request, reader, **kwargs)

    return for_members(check)


def with_sombra(view: View) -> View:
    """Under `for_members` or `for_gms`, for a page that only a campaign with Sistema Sombra has."""

    @wraps(view)
    def check(request: HttpRequest, reader: Reader, **kwargs: Any) -> HttpResponse:
        if not reader.campaign.uses_sombra:
            raise Http404
        return view(request, reader, **kwargs)

    return check


def seat_context(request: HttpRequest) -> dict[str, Any]:
    reader: Reader | None = getattr(request, "reader", None)
    return {"reader": reader, "campaign": reader.campaign} if reader else {}
