"""Signed-in people, who ask a site for pages and send its forms. Each answer says how long it took."""

import gzip
import re
import time
from dataclasses import dataclass, replace
from http.client import HTTPConnection
from urllib.parse import urlencode

CSRF_TOKEN = "a" * 32


class WrongAnswer(Exception):
    """A time counts only if the answer was right."""


@dataclass(frozen=True)
class Answer:
    status: int
    text: str
    location: str
    milliseconds: float
    queries: int = 0  # These two are counted only by the probe.
    writes: int = 0

    def require(self, condition, what):
        if not condition:
            words = " ".join(re.sub(r"<[^>]+>", " ", self.text).split())
            raise WrongAnswer(f"Expected {what}, and got {self.status}: {words[:1500]}")
        return self

    def after(self, earlier):
        """This answer, with the cost of both."""
        milliseconds, queries = self.milliseconds + earlier.milliseconds, self.queries + earlier.queries
        return replace(self, milliseconds=milliseconds, queries=queries)

    def with_status(self, status):
        return self.require(self.status == status, f"the status {status}")


class OverHttp:
    """One connection to a server on loopback, kept open as a browser keeps it. `probe` is for `probe.py`."""

    def __init__(self, port, probe=None):
        self.headers = {} if probe is None else {"X-Probe": probe}
        self.connection = HTTPConnection("127.0.0.1", port, timeout=300)
        self.used_at = 0

    def __call__(self, method, path, body, headers):
        # The server drops a connection that has been idle for long.
        if time.monotonic() - self.used_at > 5:
            self.connection.close()
            self.connection.connect()
        start = time.perf_counter()
        self.connection.request(method, path, body, self.headers | headers)
        response = self.connection.getresponse()
        content = response.read()
        elapsed = (time.perf_counter() - start) * 1000
        self.used_at = time.monotonic()
        if response.getheader("Content-Encoding") == "gzip":
            content = gzip.decompress(content)
        counts = (int(response.getheader(name, 0)) for name in ("X-Queries", "X-Writes"))
        text, location = content.decode(errors="replace"), response.getheader("Location", "")
        return Answer(response.status, text, location, elapsed, *counts)


def cookie_of(session):
    return f"rolnegro_session={session}; rolnegro_csrf={CSRF_TOKEN}"


class Visitor:
    def __init__(self, transport, cookie):
        self.transport = transport
        self.headers = {"Cookie": cookie, "Accept-Language": "es"}

    def get(self, path, headers=None):
        return self.transport("GET", path, None, self.headers | (headers or {}))

    def post(self, path, form):
        headers = {"X-CSRFToken": CSRF_TOKEN, "Content-Type": "application/x-www-form-urlencoded"}
        return self.transport("POST", path, urlencode(form, doseq=True).encode(), self.headers | headers)
