"""Pages that refresh themselves. A poll asks for the page's own address, with the cursor that it last saw."""

from collections.abc import Callable
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.cache import add_never_cache_headers


def render_live(
    request: HttpRequest, template: str, cursor: str, context: Callable[[], dict[str, Any]]
) -> HttpResponse:
    """A poll gets 204 if nothing is new for its reader, and otherwise the template's `live` partial.

    Take the cursor before reading the page, so that a write in between is caught by the next poll.
    """
    seen = request.GET.get("seen") if request.headers.get("HX-Request") else None
    if seen == cursor:
        response = HttpResponse(status=204)
    else:
        name = f"{template}#live" if seen else template
        response = render(request, name, {"cursor": cursor, **context()})
    add_never_cache_headers(response)
    return response
