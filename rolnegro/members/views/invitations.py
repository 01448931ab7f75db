"""The page that an invitation link opens, which may be the campaign's pitch."""

from typing import Any
from urllib.parse import urlsplit

from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.forms import Form
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import Resolver404, resolve, reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from rolnegro.accounts.views.access import signed_in
from rolnegro.accounts.views.second_taps import if_password_is_set
from rolnegro.accounts.views.sign_in import SignUp
from rolnegro.campaigns import queries
from rolnegro.campaigns.models import Application, Invitation, Membership, Role
from rolnegro.characters.missed_stretches import left_with_the_gm
from rolnegro.common.refusals import Refused
from rolnegro.members.actions import applying, inviting
from rolnegro.members.forms import ApplicationForm

PAGE = "members/invitation.html"


def _enter(request: HttpRequest, token: str) -> HttpResponse:
    """Join or apply, whichever the page that was sent offered."""
    link, form = queries.invitation_by(token), ApplicationForm(request.POST)
    if link is None:
        return _dead(request)
    try:
        if not (link.pitch and "message" in request.POST):
            seat = inviting.join(signed_in(request), token)
        elif form.is_valid():
            seat = applying.apply(signed_in(request), token, form.cleaned_data["message"])
        else:
            return render(request, PAGE, _context(request, link, form), status=422)
    except inviting.DeadInvitation:
        return _dead(request)
    except Refused as refused:
        form.add_error(None, refused.message)
        return render(request, PAGE, _context(request, link, form), status=422)
    if link.seat and link.seat != seat:
        return _already_seated(request, link)
    return onward(seat) if seat.active else redirect("own_application", seat.application.key)


def onward(seat: Membership) -> HttpResponse:
    """Where someone goes who has just been seated."""
    needs_character = seat.role == Role.PLAYER and not (seat.characters.exists() or left_with_the_gm(seat))
    return redirect("new_draft" if needs_character else "campaign", seat.campaign.key)


@login_not_required
@never_cache
@if_password_is_set(_enter)
def invitation(request: HttpRequest, token: str) -> HttpResponseBase:
    """The page of a link. Only its form joins, because chat programs fetch a link in order to preview it."""
    if request.user.is_authenticated and request.method == "POST":
        return _enter(request, token)
    link = queries.invitation_by(token)
    if link is None:
        return _dead(request)
    if request.user.is_authenticated:
        return _for_an_account(request, link)
    if not link.admits(None):
        return _dead(request)
    form = ApplicationForm(request.POST if request.method == "POST" else None)
    context = _context(request, link, form)
    if context["is_full"]:
        return render(request, PAGE, context, status=422 if form.is_bound else 200)
    return SignUpAndEnter.as_view(extra_context=context)(request, token=token)


def _for_an_account(request: HttpRequest, link: Invitation) -> HttpResponse:
    seat = queries.seat_of(signed_in(request).pk, link.campaign)
    if seat and seat.active:
        if seat.is_gm and link.pitch and not link.revoked:
            return render(request, PAGE, _context(request, link, ApplicationForm()) | {"is_preview": True})
        return _already_seated(request, link)
    earlier = Application.objects.filter(seat=seat).first() if seat else None
    if not link.admits(seat):
        has_news = earlier and (earlier.is_pending or earlier.is_declined)
        return redirect("own_application", earlier.key) if earlier and has_news else _dead(request)
    form = ApplicationForm(initial={"message": earlier.message if earlier else ""})
    pending = earlier if earlier and earlier.is_pending else None
    return render(request, PAGE, _context(request, link, form) | {"pending": pending})


def _context(request: HttpRequest, link: Invitation, form: ApplicationForm) -> dict[str, Any]:
    return {
        "invitation": link,
        "application_form": form,
        "is_full": not queries.has_room_for(link),
        "free_seats": queries.free_seats(link.campaign) if link.pitch else None,
        "cover_url": request.build_absolute_uri(reverse("pitch_cover", args=[link.token])),
    }


class SignUpAndEnter(SignUp):
    """One form makes the account, and takes the seat or applies for one."""

    template_name = PAGE

    def form_valid(self, form: Form) -> HttpResponse:
        if not ApplicationForm(self.request.POST).is_valid():
            refusal: HttpResponse = self.form_invalid(form)
            return refusal
        response = super().form_valid(form)
        return _enter(self.request, self.kwargs["token"]) if self.request.user.is_authenticated else response


def holds_invitation(request: HttpRequest) -> bool:
    """Whether the visitor is on the page of a link that works, or on their way back to it."""
    return any(_invites(url) for url in (request.path, request.POST.get("next"), request.GET.get("next")))


def _invites(url: str | None) -> bool:
    try:
        route = resolve(urlsplit(url or "").path)
    except (Resolver404, ValueError):
        return False
    link = queries.invitation_by(route.kwargs["token"]) if route.url_name == "invitation" else None
    return link is not None and link.admits(None) and queries.has_room_for(link)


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
    return render(request, "members/dead_invitation.html", {"typed": request.POST.get("message")}, status=404)
