"""Starting and ending a look at the campaign through a character's eyes. Neither changes the game."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from rolnegro.campaigns.submitting import next_page
from rolnegro.characters import queries, viewing_as
from rolnegro.characters.audiences import Reader
from rolnegro.characters.namesakes import named
from rolnegro.characters.numbered_names import in_order
from rolnegro.characters.page_access import as_themselves


@as_themselves
@require_http_methods(["GET", "HEAD", "POST"])
def view_as(request: HttpRequest, reader: Reader) -> HttpResponse:
    if not reader.is_gm:
        raise Http404
    approved = {one.key: one for one in in_order(queries.visible(reader)) if one.is_approved}
    if request.method == "POST":
        if (character := approved.get(request.POST.get("character", ""))) is None:
            raise Http404
        viewing_as.start(request, reader.member, character)
        return redirect(_back(request, reader))
    sections = [
        (_("The players’ characters"), named(one for one in approved.values() if one.player_id)),
        (_("The GM’s characters"), named(one for one in approved.values() if not one.player_id)),
    ]
    context = {"sections": [section for section in sections if section[1]], "way_out": _back(request, reader)}
    return render(request, "characters/viewing_as/choose.html", context)


@require_POST
@as_themselves
def stop_viewing_as(request: HttpRequest, reader: Reader) -> HttpResponse:
    viewing_as.stop(request, reader.member)
    return redirect(_back(request, reader))


def _back(request: HttpRequest, reader: Reader) -> str:
    return next_page(request, reverse("campaign", args=[reader.campaign.key]))
