"""Cards, foes and hazards, out to spreadsheets and in from them."""

from collections.abc import Sequence
from typing import IO, Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from rolnegro.campaigns.submitting import posted, render_form, submit
from rolnegro.characters.audiences import Reader
from rolnegro.characters.page_access import for_gms
from rolnegro.common.spreadsheets import downloads
from rolnegro.common.spreadsheets.files import grids_in
from rolnegro.common.spreadsheets.forms import ImportForm, RereadForm, UploadForm, packed
from rolnegro.common.spreadsheets.grids import Grid, Unreadable
from rolnegro.common.spreadsheets.limits import SHOWN_PROBLEMS
from rolnegro.systems.gumshoe.spreadsheets.actions import import_sheets
from rolnegro.systems.gumshoe.spreadsheets.columns import LAYOUTS
from rolnegro.systems.gumshoe.spreadsheets.entries import DeckEntry
from rolnegro.systems.gumshoe.spreadsheets.import_plans import EntryChange, plan_for
from rolnegro.systems.gumshoe.spreadsheets.vocabulary import Vocabulary
from rolnegro.systems.gumshoe.spreadsheets.wording import word_replacements
from rolnegro.systems.gumshoe.spreadsheets.writing import tables_for
from rolnegro.systems.gumshoe.system import gumshoe_rules


@for_gms
def spreadsheets(request: HttpRequest, reader: Reader) -> HttpResponse:
    if "carried" in request.POST:
        return _reread(request, reader)
    form = UploadForm(posted(request), request.FILES or None)
    if form.is_valid():
        try:
            return _read(request, reader, form.cleaned_data["file"])
        except Unreadable as refusal:
            form.add_error("file", refusal.message)
    words = _words(reader)
    return render_form(
        request,
        "systems/gumshoe/spreadsheets/page.html",
        form,
        section="spreadsheets",
        layouts=LAYOUTS.values(),
        triggers=words.triggers.labels.values(),
        effects=words.consequences.labels.values(),
    )


@for_gms
@require_POST
def confirm(request: HttpRequest, reader: Reader) -> HttpResponse:
    form = ImportForm(request.POST)
    data = form.cleaned_data if form.is_valid() else {}
    if (
        submit(request, reader, form, lambda sent: import_sheets(sent, data["cells"], data["previewed"]))
        is not None
    ):
        messages.success(request, _("The file is imported."))
        return redirect("spreadsheets", reader.campaign.key)
    refusals = [error for errors in form.errors.values() for error in errors]
    if data:
        return _preview(request, reader, data["cells"], refusals=refusals)
    return _refusal(request, refusals=refusals)


@for_gms
@require_safe
def workbook(request: HttpRequest, reader: Reader) -> HttpResponse:
    tables = {str(layout.name): table for layout, table in tables_for(reader.member).items()}
    return downloads.as_xlsx(tables, _stem(reader))


@for_gms
@require_safe
def sheet(request: HttpRequest, reader: Reader, code: str) -> HttpResponse:
    if code not in LAYOUTS:
        raise Http404
    layout = LAYOUTS[code]
    table = tables_for(reader.member, [layout])[layout]
    return downloads.as_csv(table, f"{_stem(reader)}-{slugify(layout.name)}")


def _reread(request: HttpRequest, reader: Reader) -> HttpResponse:
    form = RereadForm(request.POST)
    if form.is_valid():
        try:
            return _read(request, reader, form.cleaned_data["carried"], form.cleaned_data["encoding"])
        except Unreadable as refusal:
            form.add_error("encoding", refusal.message)
    return _refusal(request, reread=form)


def _read(request: HttpRequest, reader: Reader, file: IO[bytes], encoding: str = "") -> HttpResponse:
    grids = grids_in(file, LAYOUTS.values(), encoding)
    encoding = grids[0].encoding if grids else ""
    return _preview(request, reader, grids, reread=RereadForm.of(file, encoding) if encoding else None)


def _preview(request: HttpRequest, reader: Reader, grids: Sequence[Grid], **context: object) -> HttpResponse:
    words = _words(reader)
    plan = plan_for(reader.member, grids, words)
    context |= {"section": "spreadsheets", "plan": plan}
    if plan.problems:
        more = max(0, len(plan.problems) - SHOWN_PROBLEMS)
        return _refusal(request, problems=plan.problems[:SHOWN_PROBLEMS], more=more, **context)
    context |= {"cells": packed(grids), "replacements": word_replacements(plan, reader.campaign, words)}
    context |= {"cards": _added(plan.cards), "foes": _added(plan.foes), "hazards": _added(plan.hazards)}
    return render(
        request,
        "systems/gumshoe/spreadsheets/import_preview.html",
        context,
        status=422 if "refusals" in context else 200,
    )


def _added(changes: Sequence[EntryChange[Any, Any]]) -> list[DeckEntry]:
    return [change.entry for change in changes if change.namesake is None]


def _refusal(request: HttpRequest, **context: object) -> HttpResponse:
    context |= {"section": "spreadsheets", "form": UploadForm()}
    return render(request, "systems/gumshoe/spreadsheets/import_problems.html", context, status=422)


def _words(reader: Reader) -> Vocabulary:
    return Vocabulary(gumshoe_rules(reader.campaign).all_abilities.values())


def _stem(reader: Reader) -> str:
    return slugify(reader.campaign.title) or "rolnegro"
