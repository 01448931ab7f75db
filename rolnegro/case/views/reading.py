"""The case file and its entries, as each reader knows them."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from rolnegro.case import queries, slots
from rolnegro.characters.audiences import Reader
from rolnegro.characters.page_access import for_members


@require_safe
@for_members
def case_file(request: HttpRequest, reader: Reader) -> HttpResponse:
    context = {
        "entries": queries.entries(reader).order_by("title"),
        "tools": slots.FILE_TOOLS.filled(reader),
        "above": slots.ABOVE_THE_LIST.filled(reader),
    }
    return render(request, "case/file.html", context)


@require_safe
@for_members
def entry(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    page = slots.EntryPage(reader, queries.find_entry(reader, key))
    context = {
        "entry": page.entry,
        "parts": queries.parts(reader).filter(entry=page.entry),
        "under_the_text": slots.UNDER_THE_TEXT.filled(page),
        "sections": slots.ENTRY_SECTIONS.filled(page),
    }
    return render(request, "case/entry.html", context)
