"""Where a visitor lands after changing seats."""

from copy import copy
from http import HTTPStatus
from urllib.parse import urlsplit

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, QueryDict
from django.urls import resolve, reverse

from rolnegro.accounts.models import User
from rolnegro.campaigns.models import Membership
from rolnegro.characters.audiences import Reader
from rolnegro.encounters.queries import encounters
from rolnegro.scenes.access import access_to_all_scenes
from rolnegro.scenes.unread import news


def same_page(request: HttpRequest, address: str) -> str | None:
    """The path of a page of this site, or None if it does not open for the request's user.

    The page's own view is asked, so that no rule of access is repeated here. A HEAD marks no post as read.
    """
    try:
        parts = urlsplit(address)
    except ValueError:
        return None
    visit = copy(request)
    visit.method, visit.path, visit.path_info = "HEAD", parts.path, parts.path
    visit.GET, visit.POST = QueryDict(parts.query), QueryDict()
    try:
        match = visit.resolver_match = resolve(parts.path)
        response = match.func(visit, *match.args, **match.kwargs)
    except (Http404, PermissionDenied):
        return None
    return parts._replace(scheme="", netloc="").geturl() if response.status_code == HTTPStatus.OK else None


def best_page(user: User) -> str:
    """The address of a scene that waits for the user, or else of one with an encounter, or of their campaign."""
    member = Membership.objects.filter(user=user, active=True).order_by("pk").first()
    if member is None:
        return reverse("home")
    accesses = access_to_all_scenes(Reader(member))
    waiting = news.owed(accesses)
    fighting = (access.scene for access in accesses if encounters(access).filter(ended=None).exists())
    if scene := next((access.scene for access in accesses if access.scene in waiting), None) or next(
        fighting, None
    ):
        return reverse("scene", args=[member.campaign.key, scene.key])
    return reverse("campaign", args=[member.campaign.key])
