from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from rolnegro.case.board.queries import board_of
from rolnegro.characters.audiences import Reader
from rolnegro.characters.page_access import for_members


@require_safe
@for_members
def board(request: HttpRequest, reader: Reader) -> HttpResponse:
    centre, query = request.GET.get("centre", ""), request.GET.get("q", "").strip()
    shown = board_of(reader, centre, query)
    context = {"board": shown.board, "centres": shown.centres, "total": shown.total}
    return render(request, "case/board/page.html", {**context, "centre": centre, "query": query})
