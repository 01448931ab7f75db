"""Pages that refresh themselves. A poll asks for the page's own address, with the cursor that it last saw.

The answer is the whole `live` partial, so an undo, a handover or a change of cast needs no case of its own.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string

from rolnegro.characters.audiences import Reader
from rolnegro.web.caches.pages import CURSORS, PAGES, Drawn, cursor_key, page_key

NEVER_STORED = {"Cache-Control": "no-store, private"}


@dataclass(frozen=True)
class Live:
    """The cursor is taken before the page is read, so that a write in between is caught by the next poll."""

    template: str
    cursor: str
    context: Callable[[], dict[str, Any]]


def render_live(request: HttpRequest, live: Live) -> HttpResponse:
    """A poll gets 204 if nothing is new for its reader, and otherwise the template's `live` partial."""
    seen = _seen(request)
    if seen == live.cursor:
        return _nothing_new()
    name = f"{live.template}#live" if seen else live.template
    page = render_to_string(name, {"cursor": live.cursor, **live.context()}, request)
    return HttpResponse(page, headers=NEVER_STORED)


def render_game(
    request: HttpRequest,
    reader: Reader,
    look: Callable[[], Live],
    is_plain: Callable[[], bool] = lambda: True,
) -> HttpResponse:
    """As `render_live`, for a page of a game: it does not `look` again while nothing has changed in the campaign.

    `look` checks the reader's access. `is_plain` says whether the page shows nothing personal, such as unread marks.
    """
    seen, place = _seen(request), cursor_key(request, reader)
    if seen and seen == CURSORS.recall(place):
        return _nothing_new()
    key = None if "HX-Request" in request.headers else page_key(request, reader, is_plain)
    if key and (drawn := PAGES.recall(key)):
        return HttpResponse(drawn.for_request(request), headers=NEVER_STORED)
    live = look()
    CURSORS.keep(place, live.cursor)
    response = render_live(request, live)
    if key:
        PAGES.keep(key, Drawn.of(response.content))
    return response


def _seen(request: HttpRequest) -> str | None:
    return request.GET.get("seen") if request.headers.get("HX-Request") else None


def _nothing_new() -> HttpResponse:
    return HttpResponse(status=204, headers=NEVER_STORED)
