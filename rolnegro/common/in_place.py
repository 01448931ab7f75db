"""Answers a form that a live page sends by script with that page, so that one round trip both acts and shows.

Views know nothing of it: they redirect as they do for any browser. `static/js/sending.js` is the other half.
"""

from collections.abc import Callable
from copy import copy
from urllib.parse import urlsplit

from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase, QueryDict
from django.http.request import HttpHeaders
from django.urls import resolve

SHOWING = "Live-Page"
"""The request's header with the address of what the page shows."""
ONWARDS = "Live-Location"
"""The answer's header with the address that the view redirected to. A 204 says to go there."""

Handler = Callable[[HttpRequest], HttpResponseBase]


def answer_in_place(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        if request.method != "POST" or response.status_code != 302 or SHOWING not in request.headers:
            return response
        path, _, query = request.headers[SHOWING].partition("?")
        onwards = urlsplit(response["Location"])
        comes_back = onwards.path == path and not onwards.netloc and not onwards.query
        answer = (comes_back and _page(request, path, query)) or HttpResponse(status=204)
        answer[ONWARDS] = response["Location"]
        answer.cookies.update(response.cookies)
        return answer

    return middleware


def _page(sent: HttpRequest, path: str, query: str) -> HttpResponse | None:
    """The page as a refresh would find it, with its view's own checks of access. None if it is no longer there."""
    if not sent.user.is_authenticated:
        return None
    request = copy(sent)
    request.method, request.path, request.path_info = "GET", path, path
    request.GET, request.POST = QueryDict(query), QueryDict()
    request.META = sent.META | {"QUERY_STRING": query, "HTTP_HX_REQUEST": "true"}
    request.headers = HttpHeaders(request.META)
    try:
        match = request.resolver_match = resolve(path)
        page: HttpResponse = match.func(request, *match.args, **match.kwargs)
    except Http404:
        return None
    return page if page.status_code == 200 else None
