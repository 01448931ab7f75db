"""Pages left open on one worker. Each polls as a scene's page does, while its reader opens others and writes.

One event loop plays them all over bare sockets, because it shares the cores with the server.
"""

import asyncio
import gzip
import html
import json
import re
import resource
import secrets
import time
from collections import defaultdict
from statistics import median, quantiles
from urllib.parse import urlencode

from tests.benchmarks import report
from tests.benchmarks.prose import as_html, prose, seeded
from tests.benchmarks.report import at_least, at_most, figure
from tests.benchmarks.visitors import CSRF_TOKEN, WrongAnswer, cookie_of
from tests.processes import megabytes, processor_seconds

PAGES, FLOORS, SHARE, MOST_MB = 1000, 20, 95, 500
"""Of so many open pages, this share in a hundred must come within so many times the floor's time."""
POLL_EVERY, RESTING_POLL_EVERY = 5, 20
"""Seconds, to which a browser test holds the real page."""
ONE_RESTING_IN = 3
"""Nobody touches the pages of one campaign in so many. The pages of the others never rest."""
OPENS_EVERY, POSTS_EVERY = (seconds * (1 - 1 / ONE_RESTING_IN) for seconds in (60, 600))
"""Over all the pages, resting or not, one is opened a minute and a post is written every ten."""
TYPING, SAVES_EVERY = 60, 10
"""A post takes a minute to type, and its draft is saved at each pause."""
PATIENCE = 60
OPENED, EMPTY_POLL, REFRESH = (
    "A page that is opened",
    "A poll that finds nothing",
    "A poll that brings the page",
)
POST, DRAFT = "A post, with the page that shows it", "Saving a draft, or asking for one"


class Tab:
    """One person's open scene, on a connection of its own. `times` collects milliseconds, by the kind of request."""

    def __init__(self, seat, person, times, *, is_resting):
        self.person, self.times, self.is_resting = person, times, is_resting
        self.cookie = cookie_of(person["session"])
        self.random, self.draft_key = seeded("tab", seat), secrets.token_hex(8)

    async def arrive(self, port):
        """It then hangs up: the server would drop a connection that lay idle while all the others arrive."""
        self.port, self.writer = port, None
        await self.open_scene()
        self.leave()

    def leave(self):
        if self.writer:
            self.writer.close()
        self.writer = None

    async def stay(self, until):
        start = time.monotonic()
        for at, act in sorted(self._agenda(start, until), key=lambda item: item[0]):
            # A browser drops a poll that falls due while it awaits the server.
            if start <= at < until and (act != self.poll or at > time.monotonic()):
                await asyncio.sleep(at - time.monotonic())
                await act()

    def _agenda(self, start, until):
        """Everyone has been here for a while, so some are in the middle of typing."""
        if self.is_resting:
            yield from ((at, self.poll) for at in self._every(RESTING_POLL_EVERY, start, until))
            return
        yield from ((at, self.poll) for at in self._every(POLL_EVERY, start, until))
        yield from ((at, self.browse) for at in self._at_random(OPENS_EVERY, start, until))
        for at in self._at_random(POSTS_EVERY, start, until + TYPING):
            yield at, self.post
            yield from ((one, self.save) for one in self._every(SAVES_EVERY, at - TYPING, at))

    async def poll(self):
        status, page, ms = await self._ask(self.poll_address, {"HX-Request": "true"}, expecting=(200, 204))
        self.times[REFRESH if status == 200 else EMPTY_POLL].append(ms)
        if status == 200:
            self._show(page)

    async def browse(self):
        """Half of the pages are the scene. The others open in another tab, so that the scene goes on polling."""
        if path := self.random.choice([None, None, "/", self.person["campaign"]]):
            self.times[OPENED].append((await self._ask(path))[2])
        else:
            await self.open_scene()

    async def open_scene(self):
        _status, page, ms = await self._ask(self.person["scene"])
        self.times[OPENED].append(ms)
        self._show(page)
        await self._ask_for_drafts()

    async def save(self):
        values = json.dumps({"body": [prose(self.random.random())]})
        place = {"form": self.person["new_post"], "page": self.person["scene"]}
        draft = {**self._stamp(), **place, "values": values}
        self.times[DRAFT].append((await self._ask(self.person["draft_copies"], {}, draft, (200, 204)))[2])

    async def post(self):
        text, key = prose(self.random.random()), secrets.token_hex(8)
        form = {
            "body": as_html(text),
            "speaker": self.person["speaker"],
            "reach": "everyone",
            "form_key": key,
        }
        in_place = {"Live-Page": self.person["scene"]}
        _status, page, ms = await self._ask(self.person["new_post"], in_place, form | self._stamp())
        self.times[POST].append(ms)
        self._show(page, text[:200])
        self.draft_key = secrets.token_hex(8)
        await self._ask_for_drafts()

    async def _ask_for_drafts(self):
        query = urlencode({"form": self.person["new_post"]})
        self.times[DRAFT].append((await self._ask(f"{self.person['draft_copies']}?{query}"))[2])

    def _stamp(self):
        return {"draft_key": self.draft_key, "draft_at": time.time_ns() // 10**6}

    def _show(self, compressed, words=""):
        page = gzip.decompress(compressed).decode()
        address = re.search(r'hx-get="([^"]*seen=[^"]+)"', page)
        if not address or words not in page:
            raise WrongAnswer(f"Expected a live scene with {words!r}, and got: {page[-3000:]}")
        self.poll_address = html.unescape(address[1])

    async def _ask(self, path, headers=None, form=None, expecting=(200,)):
        """The answer's status and body, and the milliseconds that it took."""
        body = urlencode(form or {}).encode()
        usual = {"Host": f"127.0.0.1:{self.port}", "Accept-Encoding": "gzip", "Accept-Language": "es"}
        headers = usual | {"Cookie": self.cookie} | (headers or {})
        if form:
            kind = "application/x-www-form-urlencoded"
            headers |= {"X-CSRFToken": CSRF_TOKEN, "Content-Type": kind, "Content-Length": len(body)}
        lines = [f"{'POST' if form else 'GET'} {path} HTTP/1.1", *(f"{k}: {v}" for k, v in headers.items())]
        start = time.perf_counter()
        async with asyncio.timeout(PATIENCE):
            if not self.writer:
                self.reader, self.writer = await asyncio.open_connection("127.0.0.1", self.port)
            self.writer.write("\r\n".join([*lines, "", ""]).encode() + body)
            head = await self.reader.readuntil(b"\r\n\r\n")
            length = re.search(rb"content-length: (\d+)", head, re.IGNORECASE)
            content = await self.reader.readexactly(int(length[1]) if length else 0)
        if (status := int(head.split()[1])) not in expecting:
            raise WrongAnswer(f"Expected {expecting} from {path}, and got: {head.decode()}")
        return status, content, (time.perf_counter() - start) * 1000

    def _every(self, seconds, start, until):
        at = start + self.random.uniform(0, seconds)
        while at < until:
            yield at
            at += seconds

    def _at_random(self, mean, at, until):
        while (at := at + self.random.expovariate(1 / mean)) < until:
            yield at


def measure(bench):
    """The floor is timed alone, before the load and after it."""
    seconds = 30 * bench.turns
    _soft, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    with bench.town(bench.asked.open) as (site, people):
        floors = [bench.floor.last_page().milliseconds for _ in range(50)]
        times, server, own, memory = asyncio.run(_leave_open(site, people, seconds))
    floors += [bench.floor.last_page().milliseconds for _ in range(50)]
    limit, rows = FLOORS * median(floors), []
    for kind in (OPENED, EMPTY_POLL, REFRESH, POST, DRAFT):
        if len(taken := times[kind]) > 1:
            share = at_least(100 * sum(ms <= limit for ms in taken) / len(taken), SHARE, "%")
            slow = quantiles(taken, n=20, method="inclusive")[-1]
            rows.append([kind, figure(len(taken) / seconds), figure(median(taken)), figure(slow), share])
            if kind == OPENED:
                report.headline(
                    f"With {len(people):,} left open, pages within {FLOORS} times the floor", share
                )
    headings = ["Request", "A second", "Median, ms", "95th percentile", f"Within {limit:.0f} ms"]
    report.table(f"{len(people):,} open pages, against {FLOORS} times the floor's time", headings, rows)
    costs = [[figure(server), figure(own), at_most(memory, MOST_MB, " MB")]]
    report.table("What they cost", ["Cores for the server", "For the visitors", "The server's memory"], costs)


async def _leave_open(site, people, seconds):
    times = defaultdict(list)
    resting = list(dict.fromkeys(person["campaign"] for person in people))[1::ONE_RESTING_IN]
    tabs = [Tab(seat, one, times, is_resting=one["campaign"] in resting) for seat, one in enumerate(people)]
    for tab in tabs:
        await tab.arrive(site.port)
    times.clear()
    start, server, own = time.monotonic(), processor_seconds(site.process.pid), time.process_time()
    await asyncio.gather(*(tab.stay(start + seconds) for tab in tabs))
    server, own = processor_seconds(site.process.pid) - server, time.process_time() - own
    elapsed, (memory, _rss) = time.monotonic() - start, megabytes(site.process.pid)
    for tab in tabs:
        tab.leave()
    return times, server / elapsed, own / elapsed, memory
