"""The one way out for a push or a webhook: one POST to an allowed host, bounded in time and size.

`http.client` follows no redirect, and takes the host that was checked without parsing the address again.
"""

import math
import socket
import threading
from collections.abc import Mapping
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import timedelta
from email.message import Message
from http.client import HTTPConnection, HTTPException, HTTPSConnection

from django.utils import timezone
from django.utils.http import parse_http_date_safe

from rolnegro.notifications.destinations import AllowedHosts

SECONDS = 10.0
"""The time allowed to connect, and as long again for the whole exchange."""
ANSWER_BYTES = 16 * 1024
LONGEST_WAIT = timedelta(days=1)


class NoAnswer(Exception):
    """The host is down, too slow, or does not speak HTTP."""


@dataclass(frozen=True)
class HttpAnswer:
    status: int
    headers: Message
    body: bytes

    @property
    def accepted(self) -> bool:
        return 200 <= self.status < 300

    @property
    def may_pass(self) -> bool:
        """Whether the same request could succeed later."""
        return self.status in {408, 429} or self.status >= 500

    @property
    def retry_after(self) -> timedelta | None:
        """The wait that the header asks for, which it gives as seconds or as a date."""
        value = self.headers.get("Retry-After", "")
        date = parse_http_date_safe(value)
        return wait_of(value if date is None else date - timezone.now().timestamp())


def wait_of(seconds: object) -> timedelta | None:
    """The wait that a service asks for, if it is a number."""
    try:
        number = float(str(seconds))
    except ValueError:
        return None
    if math.isnan(number):
        return None
    return timedelta(seconds=min(max(number, 0), LONGEST_WAIT.total_seconds()))


def post(address: str, allowed: AllowedHosts, body: bytes, headers: Mapping[str, str]) -> HttpAnswer:
    """Sends one POST. It raises `NotAllowed` before it looks the host up, and `NoAnswer`."""
    place = allowed.check(address)
    connect = HTTPSConnection if place.scheme == "https" else HTTPConnection
    with closing(connect(place.host, place.port, timeout=SECONDS)) as connection:
        try:
            connection.connect()
            # The socket's timeout starts again with each byte, so a trickle would never reach it.
            limit = threading.Timer(SECONDS, _hang_up, [connection.sock])
            limit.start()
            try:
                connection.request("POST", place.target, body, headers)
                with connection.getresponse() as answer:
                    return HttpAnswer(answer.status, answer.headers, answer.read(ANSWER_BYTES))
            finally:
                limit.cancel()
        except (OSError, HTTPException) as error:
            raise NoAnswer(type(error).__name__) from None


def _hang_up(line: socket.socket) -> None:
    with suppress(OSError):
        line.shutdown(socket.SHUT_RDWR)
