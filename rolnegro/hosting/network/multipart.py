"""Tells the content of a form's files from its text while it arrives, so that each can have its own limit."""

import re
from collections.abc import Iterator

from django.utils.http import parse_header_parameters

END_OF_HEADERS = b"\r\n\r\n"
LONGEST_HEADERS = 4096
NAMES_A_FILE = re.compile(rb';\s*filename\*?=(?!"")', re.IGNORECASE)


class MultipartSplitter:
    """Cuts a body into runs of text and of files.

    It changes no byte, and leaves the parsing to Django. A body that is not multipart is all text.
    """

    def __init__(self, content_type: str) -> None:
        kind, parameters = parse_header_parameters(content_type)
        boundary = parameters.get("boundary") if kind == "multipart/form-data" else None
        self._boundary = f"--{boundary}".encode() if boundary else None
        self._held = b""
        self._in_headers = False
        self._place: int | None = None

    def split(self, piece: bytes, *, is_last: bool) -> Iterator[tuple[bytes, int | None]]:
        """Gives runs of bytes, each with the place in its file where it starts, or with None if it is text."""
        self._held += piece
        if self._boundary:
            yield from self._runs(self._boundary)
        if is_last or not self._boundary:
            yield self._take(len(self._held))

    def _runs(self, boundary: bytes) -> Iterator[tuple[bytes, int | None]]:
        while True:
            if self._in_headers:
                headers, end, _rest = self._held[:LONGEST_HEADERS].partition(END_OF_HEADERS)
                if not end and len(headers) < LONGEST_HEADERS:
                    return
                yield self._take(len(headers + end))
                self._in_headers, self._place = False, 0 if end and NAMES_A_FILE.search(headers) else None
            if (found := self._held.find(boundary)) < 0:
                # The end of this piece may be the start of a boundary.
                yield self._take(max(0, len(self._held) - len(boundary)))
                return
            yield self._take(found)
            self._in_headers, self._place = True, None

    def _take(self, length: int) -> tuple[bytes, int | None]:
        run, self._held, place = self._held[:length], self._held[length:], self._place
        if place is not None:
            self._place = place + length
        return run, place
