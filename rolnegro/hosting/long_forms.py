"""Reading a long form in little memory.

The standard library decodes a field at one go, in over 200 bytes for each escape: 600 MB for the longest form.
"""

import gc
from urllib.parse import unquote_to_bytes

from django.conf import settings
from django.core.exceptions import TooManyFieldsSent
from django.core.handlers.wsgi import WSGIHandler, WSGIRequest
from django.http import HttpRequest, HttpResponseBase, QueryDict
from django.utils.datastructures import MultiValueDict

PIECE = 64 * 1024
LARGE = 1024 * 1024


class Request(WSGIRequest):
    def _load_post_and_files(self) -> None:
        is_plain_form = self.method == "POST" and self.content_type == "application/x-www-form-urlencoded"
        is_utf8 = (self.encoding or "utf-8").lower() == "utf-8"
        if is_plain_form and is_utf8 and len(self.body) > PIECE:
            self._post, self._files = fields_in(self.body), MultiValueDict[str, object]()
        else:
            super()._load_post_and_files()


class Application(WSGIHandler):
    request_class = Request

    def get_response(self, request: HttpRequest) -> HttpResponseBase:
        """Collects garbage after a large form, whose text is held in cycles.

        The collector counts objects and not bytes, so it would be late.
        """
        response = super().get_response(request)
        length = str(request.META.get("CONTENT_LENGTH"))
        if length.isdecimal() and int(length) > LARGE:
            gc.collect()
        return response


def fields_in(body: bytes) -> QueryDict:
    if body.count(b"&") >= settings.DATA_UPLOAD_MAX_NUMBER_FIELDS:
        raise TooManyFieldsSent("The form has more than DATA_UPLOAD_MAX_NUMBER_FIELDS fields.")
    fields = QueryDict(mutable=True)
    for pair in filter(None, body.replace(b"+", b" ").split(b"&")):
        name, _, value = pair.partition(b"=")
        fields.appendlist(_unescaped(name), _unescaped(value))
    fields._mutable = False
    return fields


def _unescaped(text: bytes) -> str:
    """Decodes a field a piece at a time. Each piece ends just before an escape, so none is cut."""
    decoded, start = bytearray(), 0
    while (end := text.find(b"%", start + PIECE)) > 0:
        decoded += unquote_to_bytes(text[start:end])
        start = end
    return (decoded + unquote_to_bytes(text[start:])).decode(errors="replace")
