"""An application, as its sender and the GM each see it."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from rolnegro.accounts.views.access import signed_in
from rolnegro.campaigns import queries
from rolnegro.campaigns.models import Application
from rolnegro.campaigns.submitting import next_page, posted, render_form, submit
from rolnegro.campaigns.write_path import Submission
from rolnegro.characters.audiences import Reader
from rolnegro.characters.page_access import for_gms
from rolnegro.common.refusals import Refused
from rolnegro.members.actions import applying
from rolnegro.members.forms import AnswerForm
from rolnegro.members.views.invitations import onward


@never_cache
def own_application(request: HttpRequest, key: str) -> HttpResponse:
    """All that an applicant reads of a campaign, besides its pitch. Its form withdraws the application."""
    user = signed_in(request)
    application = get_object_or_404(queries.own_applications(user.pk), key=key)
    if application.seat.active:
        messages.success(request, _("The GM has accepted your application. Welcome to the table."))
        return onward(application.seat)
    if request.method != "POST":
        return render(request, "members/own_application.html", {"application": application})
    try:
        applying.withdraw(user, key)
    except Refused as refused:
        messages.error(request, refused.message)
    return redirect("own_application", key)


@for_gms
def answer(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    theirs = Application.objects.filter(seat__campaign=reader.campaign)
    application, form = get_object_or_404(theirs, key=key), AnswerForm(posted(request))

    def decide(sent: Submission) -> str:
        if form.accepts:
            return applying.accept(sent, key)
        return applying.decline(sent, key, form.cleaned_data["reply"])

    if submit(request, reader, form, decide) is None:
        application.refresh_from_db(fields=["state"])
        free = queries.free_seats(reader.campaign)
        return render_form(
            request, "members/application.html", form, application=application, free_seats=free
        )
    told = (
        _("%(name)s now sits at the table.")
        if form.accepts
        else _("You have declined the application of %(name)s.")
    )
    messages.success(request, told % {"name": application.name})
    return redirect(next_page(request, reverse("members", args=[reader.campaign.key])))
