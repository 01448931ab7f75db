"""A campaign's cover: its synopsis, pace and cast."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from rolnegro.campaigns.models import Role
from rolnegro.campaigns.queries import seats
from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Character
from rolnegro.characters.page_access import for_members
from rolnegro.characters.queries import visible


@require_safe
@for_members
def cover(request: HttpRequest, reader: Reader) -> HttpResponse:
    listed = visible(reader).filter(listed=True, status=Character.Status.APPROVED)
    context = {
        "directors": [seat.name for seat in seats(reader.campaign).filter(role=Role.GM)],
        "cast": sorted(listed, key=lambda one: (one.player_id is None, one.name.casefold())),
    }
    return render(request, "campaigns/cover.html", context)
