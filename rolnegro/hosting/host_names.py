"""Turns away a request for a host name that is not ours, before it can be redirected to HTTPS."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse


def refuse_others(respond: Callable[[HttpRequest], HttpResponse]) -> Callable[[HttpRequest], HttpResponse]:
    def middleware(request: HttpRequest) -> HttpResponse:
        request.get_host()  # Raises DisallowedHost, which becomes a 400.
        return respond(request)

    return middleware
