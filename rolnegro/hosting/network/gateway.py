"""The ASGI application. The event loop does all the waiting, and a few threads run Django on whole requests."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from http import HTTPStatus
from typing import Any, TypeVar
from wsgiref.types import WSGIApplication

from django.conf import settings
from django.contrib.auth import SESSION_KEY
from django.core.exceptions import PermissionDenied
from django.db import Error, close_old_connections
from django.http import parse_cookie
from django.utils import translation
from django.utils.translation import gettext as _

from rolnegro.accounts.sessions import SessionStore
from rolnegro.common.outages.giving_way import give_way
from rolnegro.common.upload_limits import room_for_files
from rolnegro.hosting.network.bodies import SMALL, Body, NoRoom
from rolnegro.hosting.network.exchange import Exchange, environ_of
from rolnegro.hosting.network.garbage import Collector
from rolnegro.hosting.network.sockets import drop_those_who_stop_reading

THREADS_PER_WORKER = 3
"""Throughput follows the number of processes. A few threads keep one slow view from holding up a worker."""
STALL_TIMEOUT = 120
"""Seconds for which a transfer may stand still."""
SLOWEST = 100
"""Bytes a second. A body that arrives more slowly counts as standing still."""

Receive = Callable[[], Awaitable[Mapping[str, Any]]]
Send = Callable[[Mapping[str, Any]], Awaitable[None]]
Result = TypeVar("Result")


class CutShort(Exception):
    """The body ended before it was whole."""


class Gateway:
    def __init__(self, application: WSGIApplication) -> None:
        self._application = application
        # Its threads never end, so each keeps one connection to the database and leaves none behind.
        self._pool = ThreadPoolExecutor(THREADS_PER_WORKER)
        self._collector = Collector()

    async def __call__(self, scope: Mapping[str, Any], receive: Receive, send: Send) -> None:
        drop_those_who_stop_reading(int(scope["server"][1]), STALL_TIMEOUT)
        environ, exchange = environ_of(scope), Exchange()
        with Body(environ.get("CONTENT_TYPE", "")) as body:
            try:
                if scope["method"] not in {"GET", "HEAD"}:
                    await self._receive(body, environ, receive)
            except (CutShort, TimeoutError):
                await _refuse(HTTPStatus.REQUEST_TIMEOUT, send)
                return
            except NoRoom:
                await _refuse(HTTPStatus.SERVICE_UNAVAILABLE, send)
                return
            first = await self._in_thread(exchange.begin, self._application, environ | body.as_environ())
        await send(exchange.start)
        await send(first)
        if not exchange.is_over:
            await self._stream(exchange, receive, send)

    async def _receive(self, body: Body, environ: dict[str, Any], receive: Receive) -> None:
        announced = int(environ.get("CONTENT_LENGTH", -1))
        if not 0 <= announced <= SMALL:
            body.room_for_files = room_for_files(environ["PATH_INFO"])
            if refusal := await self._in_thread(_why_no_disk, environ.get("HTTP_COOKIE", "")):
                body.do_without_disk(refusal)
        now, is_last = asyncio.get_running_loop().time, False
        deadline = now() + STALL_TIMEOUT
        while not is_last:
            async with asyncio.timeout_at(deadline):
                message = await receive()
            if message["type"] != "http.request":
                raise CutShort
            piece, is_last = message.get("body", b""), not message.get("more_body")
            await body.add(piece, is_last=is_last)
            deadline = min(now() + STALL_TIMEOUT, deadline + len(piece) / SLOWEST)
        if body.received < announced:
            raise CutShort

    async def _stream(self, exchange: Exchange, receive: Receive, send: Send) -> None:
        """Sends the rest of a response.

        Each `send` waits until the connection has taken the one before, so little is ever in memory.
        """
        gone = asyncio.create_task(_disconnection(receive))
        try:
            with suppress(TimeoutError):
                while not (exchange.is_over or gone.done()):
                    message = await self._in_thread(exchange.next_message)
                    # A slow reader takes minutes to empty the system's buffers. Linux sees it move, and we cannot.
                    async with asyncio.timeout(10 * STALL_TIMEOUT):
                        await send(message)
        finally:
            gone.cancel()
            if not exchange.is_over:
                await self._in_thread(exchange.close)

    def _in_thread(self, function: Callable[..., Result], *arguments: Any) -> Awaitable[Result]:
        return asyncio.get_running_loop().run_in_executor(self._pool, self._in_turn, function, *arguments)

    def _in_turn(self, function: Callable[..., Any], *arguments: Any) -> Any:
        give_way()
        return self._collector.run(function, *arguments)


def _why_no_disk(cookies: str) -> Exception | None:
    """The reason why a body may not wait on the disk, or None. Only that of someone who is signed in may."""
    close_old_connections()
    try:
        is_signed_in = SESSION_KEY in SessionStore(parse_cookie(cookies).get(settings.SESSION_COOKIE_NAME))
    except Error as error:
        return error
    return None if is_signed_in else PermissionDenied()


async def _disconnection(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass


async def _refuse(status: HTTPStatus, send: Send) -> None:
    """Answers that the form did not arrive, in every language, because Django has not seen the request."""
    text = ""
    for language, _name in settings.LANGUAGES:
        with translation.override(language):
            text += (
                _("The form did not arrive whole, so nothing was saved. Go back and send it again.") + "\n\n"
            )
    headers = [(b"content-type", b"text/plain; charset=utf-8"), (b"connection", b"close")]
    await send({"type": "http.response.start", "status": status.value, "headers": headers})
    await send({"type": "http.response.body", "body": text.encode()})
