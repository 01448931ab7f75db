"""Slow and broken connections, against an application that only notes what it is given."""

import asyncio
import errno
import io
import tempfile
import threading

import pytest
from hypothesis import given
from hypothesis import strategies as st
from urllib3 import encode_multipart_formdata

from rolnegro.common.outages.uploads import LOST_FILES
from rolnegro.hosting.network import bodies, gateway
from rolnegro.hosting.network.exchange import PIECE
from rolnegro.hosting.network.multipart import MultipartSplitter
from tests.hosting.wire import HANG_UP, STALL, Call, form, posting, run

MEGABYTE = 1024 * 1024


class Echo:
    """Answers a POST with its body, and a GET with a file of 5 MB."""

    def __init__(self):
        self.seen, self.files, self.threads = [], [], set()
        self.gateway = gateway.Gateway(self)

    def __call__(self, environ, start_response):
        self.seen.append(environ)
        self.threads.add(threading.current_thread())
        start_response("200 OK", [])
        is_post = environ["REQUEST_METHOD"] == "POST"
        self.files.append(io.BytesIO(environ["wsgi.input"].read() if is_post else bytes(5 * MEGABYTE)))
        return environ["wsgi.file_wrapper"](self.files[-1], 0)

    def answer(self, call):
        return run(call.to(self.gateway))

    def meanwhile(self, stalling, look):
        """What `look` gives while all those calls stand still."""

        async def scene():
            tasks = []
            for call in stalling:
                tasks.append(asyncio.create_task(call.to(self.gateway)))
                await call.stalled.wait()
            try:
                return await look()
            finally:
                for task in tasks:
                    task.cancel()

        return run(scene())


@pytest.fixture
def echo(monkeypatch):
    monkeypatch.setattr(gateway, "_why_no_disk", lambda cookies: None)
    return Echo()


@pytest.fixture
def strangers(echo, monkeypatch):
    monkeypatch.setattr(gateway, "_why_no_disk", lambda cookies: PermissionError())
    monkeypatch.setattr(tempfile, "TemporaryFile", lambda **options: pytest.fail("It used the disk."))


def stalling(call):
    call.pieces[-1] = STALL
    return call


def test_200_stalled_uploads_and_200_stalled_downloads_delay_nobody(echo):
    uploads = [Call(pieces=[b"half", STALL], headers={"content-length": 8}) for _ in range(200)]
    downloads = [Call(method="GET", reads=2) for _ in range(200)]

    served = echo.meanwhile(uploads + downloads, lambda: posting("/", b"whole").to(echo.gateway))

    assert (served.status, served.body) == (200, b"whole")
    assert len(echo.threads) <= gateway.THREADS_PER_WORKER


@pytest.mark.parametrize(
    ("pieces", "headers"),
    [
        ([b"half"], {"content-length": 8}),
        ([b"half", HANG_UP], {"content-length": 8}),
        ([b"half", HANG_UP], {"transfer-encoding": "chunked"}),
        ([b"half", STALL], {"content-length": 8}),
    ],
)
def test_a_body_that_does_not_arrive_whole_is_never_acted_on(echo, monkeypatch, pieces, headers):
    monkeypatch.setattr(gateway, "STALL_TIMEOUT", 0)
    call = echo.answer(Call(pieces=list(pieces), headers=headers))

    assert (call.status, echo.seen) == (408, [])
    assert "nothing was saved" in call.text
    assert "no se ha guardado nada" in call.text


@pytest.mark.parametrize("size", [1, bodies.SMALL, bodies.SMALL + 1, 2 * PIECE, MEGABYTE + 7])
def test_a_body_of_unannounced_length_arrives_byte_for_byte(echo, size):
    body = (bytes(range(251)) * 5000)[:size]
    call = posting("/", body)
    del call.headers["content-length"]

    assert echo.answer(call).body == body
    assert echo.seen[0]["CONTENT_LENGTH"] == str(size)


def test_a_download_is_read_only_as_fast_as_it_is_taken(echo):
    async def place():
        return echo.files[0].tell()

    assert echo.meanwhile([Call(method="GET", reads=3)], place) == 6 * PIECE


def test_a_download_that_stands_still_is_dropped_and_its_file_closed(echo, monkeypatch):
    monkeypatch.setattr(gateway, "STALL_TIMEOUT", 0)
    assert len(echo.answer(Call(method="GET", reads=3)).body) == 4 * PIECE
    assert echo.files[0].closed


def test_a_download_whose_reader_has_gone_is_not_read_to_its_end(echo):
    assert len(echo.answer(Call(method="GET", pieces=[HANG_UP])).body) < MEGABYTE
    assert echo.files[0].closed


def test_the_stalled_bodies_of_members_wait_on_the_disk(echo, monkeypatch):
    monkeypatch.setattr(bodies, "SHARED_MEMORY", 0)
    calls = [stalling(posting("/", bytes(MEGABYTE))) for _ in range(3)]
    assert echo.meanwhile(calls, lambda: posting("/", bytes(MEGABYTE)).to(echo.gateway)).status == 200


def test_those_of_strangers_share_a_little_memory_and_give_it_back(echo, strangers, monkeypatch):
    monkeypatch.setattr(bodies, "SHARED_MEMORY", 2 * MEGABYTE)

    async def others():
        return [(await posting("/", bytes(size)).to(echo.gateway)).status for size in (MEGABYTE, 1000)]

    assert echo.meanwhile([stalling(posting("/", bytes(MEGABYTE))) for _ in range(2)], others) == [503, 200]
    assert run(others()) == [200, 200]


def test_a_strangers_file_is_not_kept_but_the_text_after_it_is(echo, strangers):
    call = echo.answer(form("/", [("file", ("a.png", bytes(40 * MEGABYTE))), ("body", "a" * 100_000)]))

    assert b"a" * 100_000 in call.body
    assert len(call.body) < 102_000


def test_a_file_is_cut_a_little_past_its_limit(echo, monkeypatch):
    monkeypatch.setattr(gateway, "room_for_files", lambda path: MEGABYTE)
    call = echo.answer(form("/", [("file", ("a.png", bytes(9 * MEGABYTE))), ("file", ("b.png", b"small"))]))

    assert MEGABYTE < call.body.count(0) < 1.2 * MEGABYTE
    assert b"small" in call.body


def test_text_past_its_limit_is_let_go_while_it_arrives(echo, strangers, monkeypatch):
    monkeypatch.setattr(bodies, "SHARED_MEMORY", 10 * MEGABYTE)
    huge = stalling(posting("/", bytes(30 * MEGABYTE)))
    assert echo.meanwhile([huge], lambda: posting("/", bytes(8 * MEGABYTE)).to(echo.gateway)).status == 200


def test_a_disk_that_fills_costs_the_file_and_no_text(echo, monkeypatch):
    class Filling(io.BytesIO):
        def write(self, data):
            if self.tell() >= 150_000:
                raise OSError(errno.ENOSPC, "No space left on device")
            return super().write(data[: 150_000 - self.tell()])

    monkeypatch.setattr(tempfile, "TemporaryFile", lambda **options: Filling())
    text = "".join(map(str, range(60_000)))
    call = echo.answer(form("/", [("body", text), ("file", ("a.png", bytes(MEGABYTE))), ("notes", text)]))

    assert call.text.count(text) == 2
    assert echo.seen[0][LOST_FILES].errno == errno.ENOSPC


def test_headers_are_joined_and_none_passes_for_the_proxys(echo):
    headers = {"cookie": "a=1", "Cookie": "b=2", "x-forwarded-for": "proxy", "x_forwarded_for": "forged"}
    echo.answer(Call("/a%C3%B1o", method="GET", headers=headers))

    seen = echo.seen[0]
    assert (seen["HTTP_COOKIE"], seen["HTTP_X_FORWARDED_FOR"]) == ("a=1; b=2", "proxy")
    assert seen["PATH_INFO"].encode("latin-1") == "/año".encode()


@given(st.binary(max_size=200), st.integers(1, 300))
def test_files_are_told_from_text_wherever_the_pieces_end(content, size):
    fields = [("body", 'a\r\n\r\n; filename="b"'), ("file", ("a", content)), ("notes", "c")]
    body, kind = encode_multipart_formdata(fields)
    parts, runs = MultipartSplitter(kind), []
    for start in range(0, len(body), size):
        runs += parts.split(body[start : start + size], is_last=start + size >= len(body))

    assert b"".join(run for run, _place in runs) == body
    assert b"".join(run for run, place in runs if place is not None) == content + b"\r\n"
