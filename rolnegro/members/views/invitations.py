"""The page that an invitation link opens."""

from urllib.parse import urlsplit

from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.forms import Form
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import Resolver404, resolve
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from rolnegro.accounts.views.access import signed_in
from rolnegro.accounts.views.second_taps import if_password_is_set
from rolnegro.accounts.views.sign_in import SignUp
from rolnegro.campaigns import queries
from rolnegro.campaigns.models import Invitation, Role
from rolnegro.members.actions import inviting

PAGE = "members/invitation.html"


def _join(request: HttpRequest, token: str) -> HttpResponse:
    try:
        seat = inviting.join(signed_in(request), token)
    except inviting.DeadInvitation:
        return _dead(request)
    if (link := queries.invitation_by(token)) and link.seat and link.seat != seat:
        return _already_seated(request, link)
    needs_character = seat.role == Role.PLAYER and not seat.characters.exists()
    return redirect("new_draft" if needs_character else "campaign", seat.campaign.key)


@login_not_required
@never_cache
@if_password_is_set(_join)
def invitation(request: HttpRequest, token: str) -> HttpResponseBase:
    """The page of a link. Only its form joins, because chat programs fetch a link in order to preview it."""
    if request.user.is_authenticated and request.method == "POST":
        return _join(request, token)
    link = queries.invitation_by(token)
    if link is None:
        return _dead(request)
    seat = queries.seat_of(signed_in(request).pk, link.campaign) if request.user.is_authenticated else None
    if seat and seat.active:
        return _already_seated(request, link)
    if not link.admits(seat):
        return _dead(request)
    if request.user.is_authenticated:
        return render(request, PAGE, {"invitation": link})
    return SignUpAndJoin.as_view(extra_context={"invitation": link})(request, token=token)


class SignUpAndJoin(SignUp):
    """One form makes the account and takes the seat."""

    template_name = PAGE

    def form_valid(self, form: Form) -> HttpResponse:
        response = super().form_valid(form)
        return _join(self.request, self.kwargs["token"]) if self.request.user.is_authenticated else response


def holds_invitation(request: HttpRequest) -> bool:
    """Whether the visitor is on the page of a link that works, or on their way back to it."""
    return any(_invites(url) for url in (request.path, request.POST.get("next"), request.GET.get("next")))


def _invites(url: str | None) -> bool:
    try:
        route = resolve(urlsplit(url or "").path)
    except (Resolver404, ValueError):
        return False
    link = queries.invitation_by(route.kwargs["token"]) if route.url_name == "invitation" else None
    return link is not None and link.admits(None)


def _already_seated(request: HttpRequest, link: Invitation) -> HttpResponse:
    if link.seat and link.admits(None):
        told = _(
            "You already sit at this table. To take this other seat, leave yours and open the link again."
        )
    else:
        told = _("You already sit at this table.")
    messages.info(request, told)
    return redirect("campaign", link.campaign.key)


def _dead(request: HttpRequest) -> HttpResponse:
    return render(request, "members/dead_invitation.html", status=404)
