"""One request's way through Django's WSGI application, between its ASGI scope and its ASGI messages."""

import io
import sys
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from typing import Any
from urllib.parse import unquote_to_bytes
from wsgiref.types import WSGIApplication
from wsgiref.util import FileWrapper

PIECE = 16 * 1024
"""Half of a message. The server holds about seven messages for each download that has stalled."""


def environ_of(scope: Mapping[str, Any]) -> dict[str, Any]:
    environ = {
        "REQUEST_METHOD": scope["method"],
        "PATH_INFO": unquote_to_bytes(scope["raw_path"]).decode("latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "REMOTE_ADDR": scope["client"][0],
        "SERVER_NAME": scope["server"][0],
        "SERVER_PORT": str(scope["server"][1]),
        "SERVER_PROTOCOL": f"HTTP/{scope['http_version']}",
        "wsgi.url_scheme": scope["scheme"],
        "wsgi.input": io.BytesIO(),
        "wsgi.errors": sys.stderr,
        "wsgi.file_wrapper": lambda file, _size: FileWrapper(file, PIECE),
    }
    for name, value in scope["headers"]:
        if b"_" in name:  # X_Forwarded_For would pass for the header that the proxy sets.
            continue
        key = name.decode("latin-1").upper().replace("-", "_")
        key = key if key in {"CONTENT_LENGTH", "CONTENT_TYPE"} else f"HTTP_{key}"
        earlier = environ[key] + ("; " if key == "HTTP_COOKIE" else ",") if key in environ else ""
        environ[key] = earlier + value.decode("latin-1")
    return environ


class Exchange:
    """One response, turned into ASGI messages.

    Its methods block, so they belong in a thread. A page or a small file needs only `begin`.
    """

    start: dict[str, Any]
    is_over = False
    _response: Iterable[bytes]
    _pieces: Iterator[bytes]

    def begin(self, application: WSGIApplication, environ: dict[str, Any]) -> dict[str, Any]:
        self._response = application(environ, self._start_response)
        self._pieces = iter(self._response)
        return self.next_message()

    def next_message(self) -> dict[str, Any]:
        pieces = list(islice(self._pieces, 2))
        if len(pieces) < 2:
            self.close()
        return {"type": "http.response.body", "body": b"".join(pieces), "more_body": not self.is_over}

    def close(self) -> None:
        self.is_over = True
        self._response.close()  # type: ignore[attr-defined]

    def _start_response(self, status: str, headers: list[tuple[str, str]], _error: Any = None, /) -> Any:
        encoded = [(name.encode(), value.strip().encode("latin-1")) for name, value in headers]
        self.start = {"type": "http.response.start", "status": int(status[:3]), "headers": encoded}
