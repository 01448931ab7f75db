"""The case file and its entries, as each reader knows them: as pages, and in a scene's drawer."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from rolnegro.case import learning, new_marks, queries, slots
from rolnegro.case.forms.filtering import FilterForm
from rolnegro.case.in_scenes import may_give_in
from rolnegro.characters.audiences import Reader
from rolnegro.characters.page_access import for_members
from rolnegro.characters.queries import visible
from rolnegro.scenes.access import access_to_scene


@require_safe
@for_members
def case_file(request: HttpRequest, reader: Reader) -> HttpResponse:
    context = {"tools": slots.FILE_TOOLS.filled(reader), "above": slots.ABOVE_THE_LIST.filled(reader)}
    return render(request, "case/file.html", context | list_context(request, reader))


@require_safe
@for_members
def entry(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    page = slots.EntryPage(reader, queries.find_entry(reader, key))
    context = {
        "sections": slots.ENTRY_SECTIONS.filled(page),
        "has_a_page": page.entry.character and visible(reader).filter(pk=page.entry.character.pk).exists(),
        "may_give": not reader.is_spectator,
    }
    return render(request, "case/entry.html", context | _entry_context(page))


@require_safe
@for_members
def file_at_hand(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    access = access_to_scene(reader, key)
    context = {"scene": access.scene, "may_give": reader.is_gm and may_give_in(access)}
    return render(request, "case/at_hand/file.html", context | list_context(request, reader))


@require_safe
@for_members
def entry_at_hand(request: HttpRequest, reader: Reader, key: str, entry_key: str) -> HttpResponse:
    access, page = (
        access_to_scene(reader, key),
        slots.EntryPage(reader, queries.find_entry(reader, entry_key)),
    )
    context = {"scene": access.scene, "may_give": may_give_in(access)}
    return render(request, "case/at_hand/entry.html", context | _entry_context(page))


@require_POST
@for_members
def mark_all_opened(request: HttpRequest, reader: Reader) -> HttpResponse:
    new_marks.mark_opened(reader)
    return redirect("case", reader.campaign.key)


def list_context(request: HttpRequest, reader: Reader) -> dict[str, Any]:
    filters = FilterForm(reader, request.GET)
    return {"filters": filters, "listing": filters.listing()}


def _entry_context(page: slots.EntryPage) -> dict[str, Any]:
    """Showing an entry clears its marks as new."""
    reader, entry = page.reader, page.entry
    history = learning.history(reader, entry)
    return {
        "entry": entry,
        "history": history,
        "parts": learning.known_parts(reader, entry, history),
        "links": queries.links_of(reader, entry),
        "under_the_text": slots.UNDER_THE_TEXT.filled(page),
        "new": new_marks.mark_opened(reader, entry),
    }
