"""The GM's pages for writing, linking and deleting entries."""

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from rolnegro.campaigns.submitting import if_repeated, next_page, posted, render_form, submit
from rolnegro.campaigns.write_path import Submission
from rolnegro.case import learning, queries
from rolnegro.case.actions import editing
from rolnegro.case.forms.entries import EntryForm, LinkForm
from rolnegro.case.views.reading import list_context
from rolnegro.characters.audiences import Reader
from rolnegro.characters.page_access import for_gms
from rolnegro.images.attachments import attach_image


@for_gms
def write_entry(request: HttpRequest, reader: Reader, key: str | None = None) -> HttpResponse:
    entry = queries.find_entry(reader, key) if key else None
    form = EntryForm(request, reader, entry)
    attach_image(request, reader, form, "body")
    if saved := submit(request, reader, form, form.save):
        return _after_saving(request, reader, saved)
    return render_form(request, "case/entry_form.html", form, entry=entry)


def _after_saving(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    campaign, entry = reader.campaign.key, queries.find_entry(reader, key)
    if "then" in request.POST:
        messages.success(request, _("“%(name)s” is saved.") % {"name": entry.name})
    match request.POST.get("then"):
        case "another":
            return redirect(reverse("new_case_entry", args=[campaign], query={"kind": entry.kind}))
        case "more":
            return redirect(
                reverse("edit_case_entry", args=[campaign, key], query={"more": 1}, fragment="more")
            )
    return redirect(entry)


@if_repeated("case")
@for_gms
def delete_entry(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    entry, form = queries.find_entry(reader, key), forms.Form(posted(request))
    if submit(request, reader, form, lambda sent: editing.delete_entry(sent, key)) is not None:
        messages.success(request, _("“%(name)s” is deleted.") % {"name": entry.name})
        return redirect("case", reader.campaign.key)
    page = {"title": _("Delete “%(name)s”") % {"name": entry.name}, "verb": _("Delete the entry")}
    given = learning.history(reader, entry)
    facts = {"entry": entry, "given": given, "was_bought": any(one.delivery.paid_by_id for one in given)}
    return render_form(request, "case/delete.html", form, back=entry.get_absolute_url(), **facts, **page)


@for_gms
def link_entry(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    entry, form = queries.find_entry(reader, key), LinkForm(posted(request))

    def send(sent: Submission) -> str:
        data = form.cleaned_data
        return editing.link_entries(sent, key, data["other"], data["label"], gm_only=data["gm_only"])

    if submit(request, reader, form, send):
        return redirect(f"{entry.get_absolute_url()}#links")
    return render_form(request, "case/link.html", form, entry=entry, **list_context(request, reader))


@require_POST
@if_repeated("case")
@for_gms
def unlink(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    link, form = get_object_or_404(queries.links(reader), key=key), forms.Form(request.POST)
    if submit(request, reader, form, lambda sent: editing.unlink(sent, key)) is None:
        messages.error(request, " ".join(map(str, form.non_field_errors())))
    return redirect(next_page(request, link.source.get_absolute_url()))
