"""The case in the story's order, and in the order in which it was learned."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from rolnegro.case.learning import as_learned
from rolnegro.case.timeline import queries
from rolnegro.characters.audiences import Reader
from rolnegro.characters.page_access import for_members

TO_A_PAGE = 40


@require_safe
@for_members
def happened(request: HttpRequest, reader: Reader) -> HttpResponse:
    page = Paginator(queries.events(reader), TO_A_PAGE).get_page(request.GET.get("page"))
    context = {"page": page, "events": [queries.told(event) for event in page], "is_timeline": True}
    return render(request, "case/timeline/happened.html", context)


@require_safe
@for_members
def learned(request: HttpRequest, reader: Reader) -> HttpResponse:
    page = Paginator(queries.discoveries(reader), TO_A_PAGE).get_page(request.GET.get("page"))
    context = {"page": page, "history": as_learned(reader, list(page)), "is_timeline": True}
    return render(request, "case/timeline/learned.html", context)
