"""Drives the gateway as granian does, with no socket, and with its threads' work done on the test's database."""

import asyncio
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field
from unittest import mock

from django.conf import settings
from django.core import signals
from django.db import close_old_connections, connections
from urllib3 import encode_multipart_formdata

from rolnegro.hosting.network import gateway
from rolnegro.wsgi import application

PLAIN = "application/x-www-form-urlencoded"
TOKEN = "t" * 32
STALL, HANG_UP = object(), object()


class OnOurConnection(Executor):
    """Django keeps a connection for each thread, and only this one sees the test's rows."""

    def __init__(self, pool):
        self.pool, self.connection = pool, connections["default"]

    def submit(self, function, *arguments):
        def work():
            connections["default"] = self.connection
            return function(*arguments)

        return self.pool.submit(work)


@contextmanager
def site():
    """The real gateway before the real site. Like Django's test client, it closes no connection."""
    entrance = gateway.Gateway(application)
    entrance._pool = lent = OnOurConnection(entrance._pool)
    lent.connection.inc_thread_sharing()
    for signal in (signals.request_started, signals.request_finished):
        signal.disconnect(close_old_connections)
    try:
        with lent.pool, mock.patch.object(gateway, "close_old_connections"):
            yield entrance
    finally:
        lent.connection.dec_thread_sharing()
        for signal in (signals.request_started, signals.request_finished):
            signal.connect(close_old_connections)


@dataclass
class Call:
    """`pieces` are the body's bytes, and may end in STALL or HANG_UP. It reads `reads` messages of the answer."""

    path: str = "/"
    pieces: list = field(default_factory=list)
    headers: dict = field(default_factory=dict)
    method: str = "POST"
    reads: int = 10_000

    def __post_init__(self):
        self.sent, self.stalled = [], asyncio.Event()

    async def to(self, entrance):
        scope = {
            "method": self.method,
            "raw_path": self.path.encode(),
            "query_string": b"",
            "client": ("127.0.0.1", "1"),
            "server": ("127.0.0.1", "0"),
            "http_version": "1.1",
            "scheme": "http",
            "headers": [(name.encode(), str(value).encode()) for name, value in self.headers.items()],
        }
        await entrance(scope, self._receive, self._send)
        return self

    @property
    def status(self):
        return self.sent[0]["status"]

    @property
    def body(self):
        return b"".join(message["body"] for message in self.sent[1:])

    @property
    def text(self):
        return self.body.decode()

    async def _receive(self):
        if not self.pieces:
            await asyncio.Future()
        piece = self.pieces.pop(0)
        if piece is STALL:
            await self._stall()
        if piece is HANG_UP:
            return {"type": "http.disconnect"}
        return {"type": "http.request", "body": piece, "more_body": bool(self.pieces)}

    async def _send(self, message):
        if len(self.sent) >= self.reads:
            await self._stall()
        self.sent.append(message)

    async def _stall(self):
        self.stalled.set()
        await asyncio.Future()


def form(path, fields, client=None):
    """A multipart form with a good token, from the session of a test `client`. A file is its name and its bytes."""
    body, kind = encode_multipart_formdata([("csrfmiddlewaretoken", TOKEN), *fields])
    return posting(path, body, kind, client)


def posting(path, body, kind=PLAIN, client=None):
    cookies = f"{settings.CSRF_COOKIE_NAME}={TOKEN}"
    if client:
        cookies += f"; {settings.SESSION_COOKIE_NAME}={client.session.session_key}"
    headers = {"host": "testserver", "accept-language": "en", "cookie": cookies}
    pieces = [body[start : start + 100_000] for start in range(0, len(body), 100_000)]
    return Call(path, pieces, headers | {"content-type": kind, "content-length": len(body)})


def run(coroutine):
    """In a thread of its own, because Playwright leaves an event loop running in this one."""
    with ThreadPoolExecutor(1) as apart:
        return apart.submit(asyncio.run, asyncio.wait_for(coroutine, 60)).result()


def answer(call):
    with site() as entrance:
        return run(call.to(entrance))
