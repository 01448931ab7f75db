"""The Catalogue tab."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_safe

from rolnegro.characters.audiences import Reader
from rolnegro.characters.page_access import for_gms
from rolnegro.decks.sections import sections_in_use


@for_gms
@require_safe
def first_section(request: HttpRequest, reader: Reader) -> HttpResponse:
    in_use = sections_in_use(reader.campaign)
    if not in_use:
        raise Http404
    first = in_use[0][0]
    return first.view(request, reader) if first.view else redirect(first.url(reader.campaign))
