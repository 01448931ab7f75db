"""The answer in an outage. It asks nothing of the database, so it knows no session, user or campaign."""

import re
import sys
from dataclasses import dataclass

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.utils.cache import add_never_cache_headers
from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _
from django.views import defaults

from rolnegro.outages.causes import Outage, noticed
from rolnegro.outages.uploads import chosen_files
from rolnegro.web.forms.stories import words_of
from rolnegro.web.submitting import INCIDENTAL, was_stored
from rolnegro.web.views.errors import TEXT_FIELDS, typed_texts, unreadable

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
UNTYPED = {*INCIDENTAL, "form_key", "sources"}
CHOSEN = re.compile(r"[a-z0-9_:.-]*")
"""A key, a code or a number. The form sends it again, and it would mean nothing to whoever copied it."""


@dataclass(frozen=True)
class Unsent:
    """A form as it came. Its token is the one that was sent, so a forged form gains nothing by coming back."""

    fields: list[tuple[str, str]]
    files: list[tuple[str, str]]
    texts: list[str]
    other_values: list[str]


def server_error(request: HttpRequest) -> HttpResponse:
    outage = noticed(sys.exception())
    return _unavailable(request, outage) if outage else defaults.server_error(request)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    """Django takes a session that could not be saved for one that was ended."""
    outage = noticed(exception)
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
    """Or Django would add a line, and a traceback, for each request."""
    response._has_been_logged = True  # type: ignore[attr-defined]
    return response


def _page(request: HttpRequest, outage: Outage) -> str:
    context = {
        "LANGUAGE_CODE": get_language(),
        "cause": CAUSES[outage],
        "remedy": REMEDIES[outage],
        "was_stored": was_stored(request),
        "unsent": _unsent(request),
        "address": "/" + request.get_full_path().lstrip("/"),
    }
    return render_to_string("errors/outage.html", context)


def _unsent(request: HttpRequest) -> Unsent | None:
    """A password is never written into a page, so its form is filled in again."""
    if not request.POST or any("password" in name for name in request.POST):
        return None
    fields = [(name, value) for name, values in request.POST.lists() for value in values]
    others = [words_of(value) for name, value in fields if name not in UNTYPED and name not in TEXT_FIELDS]
    return Unsent(
        fields=fields,
        files=chosen_files(request),
        texts=typed_texts(request),
        other_values=[value for value in others if not CHOSEN.fullmatch(value.strip())],
    )
