"""Uploading a sheet of entries, confirming its preview, and downloading the template."""

from collections.abc import Sequence

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from rolnegro.campaigns.submitting import posted, render_form, submit
from rolnegro.case.importing import columns
from rolnegro.case.importing.actions import import_entries
from rolnegro.case.importing.columns import ENTRIES
from rolnegro.case.importing.plans import plan_for
from rolnegro.case.models import Entry
from rolnegro.characters.audiences import Reader
from rolnegro.characters.page_access import for_gms
from rolnegro.common.spreadsheets import downloads
from rolnegro.common.spreadsheets.files import grids_in
from rolnegro.common.spreadsheets.forms import ImportForm, RereadForm, UploadForm, packed
from rolnegro.common.spreadsheets.grids import Grid, Unreadable
from rolnegro.common.spreadsheets.limits import MOST_ENTRIES, SHOWN_PROBLEMS

SHOWN_ENTRIES = 100


@for_gms
def upload(request: HttpRequest, reader: Reader) -> HttpResponse:
    is_reread = "carried" in request.POST
    form = RereadForm(request.POST) if is_reread else UploadForm(posted(request), request.FILES or None)
    if form.is_valid():
        file = form.cleaned_data["carried" if is_reread else "file"]
        try:
            grids = grids_in(file, [ENTRIES], form.cleaned_data.get("encoding", ""))
            encoding = grids[0].encoding if grids else ""
            return _preview(request, reader, grids, RereadForm.of(file, encoding) if encoding else None)
        except Unreadable as refusal:
            form.add_error("encoding" if is_reread else "file", refusal.message)
    if is_reread:
        return _refusal(request, reread=form)
    return render_form(request, "case/importing/upload.html", form, most=MOST_ENTRIES)


@for_gms
@require_POST
def confirm(request: HttpRequest, reader: Reader) -> HttpResponse:
    form = ImportForm(request.POST)
    if submit(request, reader, form, lambda sent: import_entries(sent, form.cleaned_data["cells"])) is None:
        refusals = [error for errors in form.errors.values() for error in errors]
        context = {"form": UploadForm(), "refusals": refusals, "most": MOST_ENTRIES}
        return render(request, "case/importing/upload.html", context, status=422)
    messages.success(request, _("The file is imported. Players see an entry only when you deliver it."))
    return redirect("case", reader.campaign.key)


@for_gms
@require_safe
def template(request: HttpRequest, reader: Reader, ending: str) -> HttpResponse:
    name = str(ENTRIES.name)
    match ending:
        case "xlsx":
            return downloads.as_xlsx({name: columns.template()}, slugify(name))
        case "csv":
            return downloads.as_csv(columns.template(), slugify(name))
    raise Http404


def _preview(
    request: HttpRequest, reader: Reader, grids: Sequence[Grid], reread: RereadForm | None
) -> HttpResponse:
    plan = plan_for(reader, grids)
    if plan.problems:
        shown, more = plan.problems[:SHOWN_PROBLEMS], len(plan.problems[SHOWN_PROBLEMS:])
        return _refusal(request, plan=plan, problems=shown, more=more, reread=reread)
    context = {
        "plan": plan,
        "shown": [
            (one, Entry(kind=one.kind, when=one.when, day=one.day, hour=one.hour))
            for one in plan.new[:SHOWN_ENTRIES]
        ],
        "more": len(plan.new[SHOWN_ENTRIES:]),
        "cells": packed(grids),
        "reread": reread,
    }
    return render(request, "case/importing/preview.html", context)


def _refusal(request: HttpRequest, **context: object) -> HttpResponse:
    return render(request, "case/importing/problems.html", context | {"form": UploadForm()}, status=422)
