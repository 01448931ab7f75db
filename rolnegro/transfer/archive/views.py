"""Asking for a campaign's export, and for an import. The clock does the work."""

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from rolnegro.accounts.views.access import signed_in
from rolnegro.campaigns.submitting import form_key, posted, render_form
from rolnegro.characters import viewing_as
from rolnegro.characters.audiences import Reader
from rolnegro.characters.page_access import for_gms
from rolnegro.common.refusals import Refused
from rolnegro.jobs.running import queue
from rolnegro.transfer.archive.forms import ArchiveForm


@for_gms
@require_http_methods(["GET", "HEAD", "POST"])
def export_campaign(request: HttpRequest, reader: Reader) -> HttpResponse:
    form = forms.Form(posted(request))
    if form.is_valid():
        try:
            job = queue(signed_in(request), "export", form_key(request), member=reader.member)
            return redirect("job", job.key)
        except Refused as refused:
            form.add_error(None, refused.message)
    title, back = _("Export the campaign"), reverse("members", args=[reader.campaign.key])
    return render_form(request, "transfer/archive/export.html", form, title=title, verb=title, back=back)


@require_http_methods(["GET", "HEAD", "POST"])
def import_campaign(request: HttpRequest) -> HttpResponse:
    form = ArchiveForm(posted(request), request.FILES or None)
    if form.is_bound:
        try:
            _refuse_while_viewing_as(request)
            if form.is_valid():
                job = queue(signed_in(request), "import", form_key(request), source=form.cleaned_data["file"])
                return redirect("job", job.key)
        except Refused as refused:
            form.add_error(None, refused.message)
    return render_form(request, "transfer/archive/import.html", form)


def _refuse_while_viewing_as(request: HttpRequest) -> None:
    for seat in signed_in(request).memberships.filter(active=True).select_related("campaign"):
        if character := viewing_as.reader(request, seat).viewed_as:
            message = _("You are viewing “%(title)s” as %(name)s. Go back to your own view there first.")
            raise Refused(message % {"title": seat.campaign, "name": character})
