"""What the editor suggests after an @, and all the places where an entry was mentioned."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from rolnegro.case.mentions.entries import suggestions
from rolnegro.case.mentions.places import places_of
from rolnegro.case.models import LONGEST_TITLE
from rolnegro.case.queries import find_entry
from rolnegro.characters.audiences import Reader
from rolnegro.characters.page_access import for_members
from rolnegro.search.views import page_number


@require_safe
@never_cache
@for_members
def entries_to_mention(request: HttpRequest, reader: Reader) -> HttpResponse:
    return JsonResponse(suggestions(reader, request.GET.get("q", "")[:LONGEST_TITLE]), safe=False)


@require_safe
@for_members
def entry_mentions(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    entry, number = find_entry(reader, key), page_number(request)
    context = {"entry": entry, "places": places_of(reader, entry, page=number), "number": number}
    return render(request, "case/mentions/page.html", context)
