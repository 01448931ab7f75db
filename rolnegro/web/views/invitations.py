"""The page that an invitation link opens."""

from urllib.parse import urlsplit

from django.http import HttpRequest
from django.urls import Resolver404, resolve

from rolnegro.campaigns import queries


def holds_invitation(request: HttpRequest) -> bool:
    """Whether the visitor is on the page of a link that works, or on their way back to it."""
    return any(_invites(url) for url in (request.path, request.POST.get("next"), request.GET.get("next")))


def _invites(url: str | None) -> bool:
    try:
        route = resolve(urlsplit(url or "").path)
    except (Resolver404, ValueError):
        return False
    invitation = queries.invitation_by(route.kwargs["token"]) if route.url_name == "invitation" else None
    return invitation is not None and invitation.admits(None)
