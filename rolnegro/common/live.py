"""Pages that refresh themselves. A poll asks for the page's own address, with the cursor that it last saw.

The answer is the whole `live` block, so an undo, a handover or a change of cast needs no case of its own.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string

NEVER_STORED = {"Cache-Control": "no-store, private"}


@dataclass(frozen=True)
class LivePage:
    """A page to draw for a poll. Take its cursor before reading it, so that the next poll sees a write in between."""

    template: str
    cursor: str
    context: Callable[[], dict[str, Any]]


def render_live(request: HttpRequest, live: LivePage) -> HttpResponse:
    """A poll gets 204 if nothing is new for its reader, and otherwise the template's `live` block."""
    seen = seen_cursor(request)
    if seen == live.cursor:
        return nothing_new()
    page = render_to_string(
        live.template, {"cursor": live.cursor, "is_poll": bool(seen), **live.context()}, request
    )
    return HttpResponse(page, headers=NEVER_STORED)


def seen_cursor(request: HttpRequest) -> str | None:
    return request.GET.get("seen") if request.headers.get("HX-Request") else None


def nothing_new() -> HttpResponse:
    return HttpResponse(status=204, headers=NEVER_STORED)
