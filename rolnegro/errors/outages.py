"""The answer in an outage. It asks nothing of the database, so it knows no session, user or campaign."""

import re
import sys

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.utils.cache import add_never_cache_headers
from django.utils.translation import gettext_lazy as _
from django.views import defaults

from rolnegro.campaigns.submitting import INCIDENTAL, was_stored
from rolnegro.common.forms.resending import TEXT_FIELDS, carried, typed_texts
from rolnegro.common.forms.stories import words_of
from rolnegro.common.outages.causes import Outage, outage_behind
from rolnegro.errors.views import unreadable

RETRY_AFTER = 15
CAUSES = {
    Outage.DISK_FULL: _("The server's disk is full"),
    Outage.BUSY: _("The database is busy"),
    Outage.UNREACHABLE: _("The database is not answering"),
}
REMEDIES = {
    Outage.DISK_FULL: _("Nothing can be saved until whoever runs the site frees some space. Let them know."),
    Outage.BUSY: _("Try again in a moment. If it lasts, tell whoever runs the site."),
    Outage.UNREACHABLE: _(
        "It may be restarting. Try again in a minute, and if it lasts, tell whoever runs the site."
    ),
}
UNLISTED = {*INCIDENTAL, *TEXT_FIELDS, "sources"}
CHOSEN = re.compile(r"[a-z0-9_:.-]*")
"""A key, a code or a number. The form sends it again, and it would mean nothing to whoever copied it."""


def server_error(request: HttpRequest) -> HttpResponse:
    outage = outage_behind(sys.exception())
    return _unavailable(request, outage) if outage else defaults.server_error(request)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    """The handler of a 400. It may be an outage: Django takes a session that could not be saved for an ended one."""
    outage = outage_behind(exception)
    return _unavailable(request, outage) if outage else unreadable(request, exception)


def _unavailable(request: HttpRequest, outage: Outage) -> HttpResponse:
    if request.headers.get("HX-Request"):
        response = HttpResponse(status=503)
    elif request.headers.get("Accept") == "application/json":
        response = JsonResponse({"error": f"{CAUSES[outage]}. {REMEDIES[outage]}"}, status=503)
    else:
        response = HttpResponse(_page(request, outage), status=503)
    response["Retry-After"] = RETRY_AFTER
    add_never_cache_headers(response)
    return already_logged(response)


def already_logged(response: HttpResponse) -> HttpResponse:
    """Mark a response as logged, or Django would add a line, and a traceback, for each request."""
    response._has_been_logged = True  # type: ignore[attr-defined]
    return response


def _page(request: HttpRequest, outage: Outage) -> str:
    """The outage's page. Its form keeps the token that it came with, so a forged one gains nothing by coming back."""
    form = carried(request)
    context = {
        "cause": CAUSES[outage],
        "remedy": REMEDIES[outage],
        "was_stored": was_stored(request),
        "carried": form,
        "texts": typed_texts(request) if form else [],
        "other_values": _other_values(request) if form else [],
        "address": "/" + request.get_full_path().lstrip("/"),
    }
    return render_to_string("errors/outage.html", context)


def _other_values(request: HttpRequest) -> list[str]:
    typed = [value for name, values in request.POST.lists() if name not in UNLISTED for value in values]
    return [words for words in map(words_of, typed) if not CHOSEN.fullmatch(words.strip())]
