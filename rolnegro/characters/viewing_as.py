"""A GM's choice to see a campaign as one of its characters. It is kept in their session, for each seat."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django_htmx.http import HttpResponseClientRefresh

from rolnegro.campaigns.models import Membership
from rolnegro.characters.audiences import Reader, ViewAsReader
from rolnegro.characters.models import Character
from rolnegro.common.forms.resending import typed_texts

RESEND = "stop_viewing_as"
"""The button that sends a refused form again, as the GM."""


def _session_key(seat: Membership) -> str:
    return f"viewing_as:{seat.key}"


def start(request: HttpRequest, seat: Membership, character: Character) -> None:
    request.session[_session_key(seat)] = [character.key, seat.links_from]


def stop(request: HttpRequest, seat: Membership) -> None:
    request.session.pop(_session_key(seat), None)


def reader(request: HttpRequest, seat: Membership) -> Reader:
    """The seat's reader, or that of the character whom it views as. A change of role ends that choice for good."""
    if chosen := request.session.get(_session_key(seat)):
        key, since = chosen
        approved = seat.campaign.characters.filter(key=key, status=Character.Status.APPROVED)
        if seat.is_gm and since == seat.links_from and (character := approved.first()):
            return ViewAsReader(character)
        stop(request, seat)
    return Reader(seat)


def answer_mismatched_poll(request: HttpRequest, reader: Reader) -> HttpResponse | None:
    """Answer a poll from a tab that was drawn for another reader. It must never fill with this one's posts.

    A tab that was drawn for a character reloads. The GM's own waits, since it may hold a form in use.
    """
    drawn_as = request.GET.get("as", "")
    is_poll = request.headers.get("HX-Request") and "seen" in request.GET
    if not is_poll or drawn_as == (reader.viewed_as.key if reader.viewed_as else ""):
        return None
    return HttpResponseClientRefresh() if drawn_as else HttpResponse(status=204)


def refusal(request: HttpRequest, character: Character) -> HttpResponse:
    """The page for a form sent while viewing as a character. It hands it back, for the GM to send as themselves."""
    message = _("Nothing was saved, because you are viewing the campaign as %(name)s.") % {"name": character}
    if request.get_preferred_type(["text/html", "application/json"]) == "application/json":
        return JsonResponse({"error": message}, status=422)
    fields = [
        (name, value)
        for name, values in request.POST.lists()
        for value in values
        if name != "csrfmiddlewaretoken"
    ]
    context = {"message": message, "texts": typed_texts(request), "fields": fields, "resend": RESEND}
    return render(request, "characters/viewing_as/refused.html", context, status=409)


def out_of_sight(request: HttpRequest) -> HttpResponse:
    return render(request, "characters/viewing_as/out_of_sight.html", status=404)
