"""The Table: who sits at it, and the GM's links."""

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from rolnegro.campaigns import queries
from rolnegro.campaigns.submitting import if_repeated, posted, render_form, submit
from rolnegro.characters.audiences import Reader
from rolnegro.characters.page_access import for_gms, for_members
from rolnegro.characters.queries import visible
from rolnegro.members.actions import inviting, seating
from rolnegro.members.forms import RemovalForm, RoleForm


@for_members
@require_safe
def members(request: HttpRequest, reader: Reader) -> HttpResponse:
    return _table(request, reader, forms.Form())


@for_gms
@require_POST
def invite(request: HttpRequest, reader: Reader) -> HttpResponse:
    form = RoleForm(request.POST)
    if submit(request, reader, form, lambda sent: inviting.invite(sent, form.cleaned_data["role"])):
        return redirect(f"{_back(reader)}#invitations")
    return _table(request, reader, form)


@for_gms
@require_POST
def invite_to_seat(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    form = forms.Form(request.POST)
    if made := submit(request, reader, form, lambda sent: inviting.invite_to_seat(sent, key)):
        return redirect(f"{_back(reader)}#invitation-{made}")
    return _table(request, reader, form)


@for_gms
@require_POST
def revoke_invitation(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    form = forms.Form(request.POST)
    if submit(request, reader, form, lambda sent: inviting.revoke(sent, key)) is None:
        return _table(request, reader, form)
    messages.success(request, _("The link no longer works. Those who joined by it keep their seats."))
    return redirect(_back(reader))


@if_repeated("members")
@for_gms
def member(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    seat = get_object_or_404(queries.seats(reader.campaign), key=key)
    form = RoleForm(posted(request), initial={"role": seat.role})
    done = submit(request, reader, form, lambda sent: seating.change_role(sent, key, **form.cleaned_data))
    if done is not None:
        return redirect(_back(reader))
    return render_form(
        request,
        "members/member.html",
        form,
        seat=seat,
        title=seat.name,
        verb=_("Change the role"),
        back=_back(reader),
    )


@if_repeated("members")
@for_gms
def remove_member(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    seat = get_object_or_404(queries.seats(reader.campaign), key=key)
    form = RemovalForm(posted(request))
    if submit(request, reader, form, lambda sent: seating.remove(sent, key, **form.cleaned_data)) is not None:
        messages.success(request, _("%(name)s no longer sits at the table.") % {"name": seat.name})
        return redirect("home" if seat == reader.member else _back(reader))
    return render_form(
        request,
        "common/form_page.html",
        form,
        title=_("Remove %(name)s?") % {"name": seat.name},
        intro=_(
            "They will read nothing more of this campaign. Their posts stay, and their characters pass to the GM "
            "until you hand them on."
        ),
        verb=_("Remove from the table"),
        back=_back(reader),
    )


@if_repeated("members")
@for_members
def leave(request: HttpRequest, reader: Reader) -> HttpResponse:
    form = forms.Form(posted(request))
    if submit(request, reader, form, seating.leave) is not None:
        messages.success(request, _("You have left “%(title)s”.") % {"title": reader.campaign.title})
        return redirect("home")
    return render_form(
        request,
        "common/form_page.html",
        form,
        title=_("Leave the table?"),
        intro=_(
            "You will read nothing more of this campaign, and will need an invitation to come back. Your posts "
            "stay, and your characters pass to the GM."
        ),
        verb=_("Leave the table"),
        back=_back(reader),
    )


def _table(request: HttpRequest, reader: Reader, form: forms.Form) -> HttpResponse:
    played = [character for character in visible(reader) if character.is_approved]
    seats = sorted(queries.seats(reader.campaign), key=lambda seat: (not seat.is_gm, seat.is_spectator))
    return render_form(
        request,
        "members/members.html",
        form,
        seats=[(seat, [one for one in played if one.player_id == seat.pk]) for seat in seats],
        links=[
            (invitation, request.build_absolute_uri(reverse("invitation", args=[invitation.token])))
            for invitation in queries.open_invitations(reader.member)
        ],
        applications=queries.pending_applications(reader.campaign) if reader.is_gm else None,
        has_unclaimed=any(seat.is_unclaimed for seat in seats),
        may_leave=not queries.is_last_gm(reader.member),
    )


def _back(reader: Reader) -> str:
    return reverse("members", args=[reader.campaign.key])
