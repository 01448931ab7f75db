"""Compressing pages. Static files are compressed when collected, and pictures and downloads are so already.

Django's GZipMiddleware has a fixed level, which takes about three times as long, and spares no type of content.

A compressed page's length can betray a secret in it to someone who chooses other words on that page, and
watches the network through many requests (BREACH). Two things stand in the way: a page that another site
asks for with a query is sent whole, and every other is padded at random, as Django does it.
"""

import secrets
from collections.abc import Callable
from gzip import GzipFile
from io import BytesIO

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.utils.cache import patch_vary_headers

LEVEL = 1
SHORTEST = 1000  # Less than this fits in one packet anyway.
MOST_PADDING = 100

Handler = Callable[[HttpRequest], HttpResponseBase]


def compress_pages(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        if isinstance(response, HttpResponse) and _is_a_long_page(response):
            patch_vary_headers(response, ["Accept-Encoding"])
            if "gzip" in request.META.get("HTTP_ACCEPT_ENCODING", "") and not _is_led(request):
                response.content = _compressed(response.content)
                response["Content-Encoding"], response["Content-Length"] = "gzip", len(response.content)
        return response

    return middleware


def _is_a_long_page(response: HttpResponse) -> bool:
    return response.get("Content-Type", "").startswith("text/html") and len(response.content) >= SHORTEST


def _is_led(request: HttpRequest) -> bool:
    """Whether another site may have chosen words for the page to repeat, such as those of a search."""
    is_foreign = request.META.get("HTTP_SEC_FETCH_SITE") in ("cross-site", "same-site")
    return is_foreign and bool(request.META.get("QUERY_STRING"))


def _compressed(page: bytes) -> bytes:
    padding, packed = "a" * secrets.randbelow(MOST_PADDING), BytesIO()
    with GzipFile(padding, "wb", LEVEL, packed, mtime=0) as file:
        file.write(page)
    return packed.getvalue()
