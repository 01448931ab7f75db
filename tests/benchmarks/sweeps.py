"""Timing a list of requests that a world left ready. Each is rolled back, so every time is its first."""

import pickle
from dataclasses import dataclass, field
from functools import partial

from tests.benchmarks.timing import ENOUGH_MILLISECONDS, FLOOR, USUAL, compare
from tests.benchmarks.visitors import CSRF_TOKEN, OverHttp, WrongAnswer, cookie_of


@dataclass(frozen=True)
class Request:
    """A request, and what its answer must be."""

    title: str
    route: str
    session: str
    path: str
    body: bytes | None = None
    headers: dict = field(default_factory=dict)
    status: int = 200
    wanted: tuple = ()
    secrets: tuple = ()
    writes: bool = False

    @property
    def is_action(self):
        return self.body is not None

    def send(self, transport):
        headers = {"Cookie": cookie_of(self.session), "Accept-Language": "es", "X-CSRFToken": CSRF_TOKEN}
        answer = transport("POST" if self.is_action else "GET", self.path, self.body, headers | self.headers)
        text = answer.with_status(self.status).text
        answer.require("?next=" not in answer.location, "to be signed in")
        answer.require(text or self.status != 200, "something to show")
        answer.require(("<html" in text) == ("</html>" in text), "a whole page")
        answer.require(all(words in text for words in self.wanted), self.wanted)
        shown = [secret for secret in self.secrets if secret in text and secret not in self.path]
        answer.require(not shown, f"no secret, such as {shown}")
        return answer.require(answer.writes or not self.writes, "a change to the database")


@dataclass(frozen=True)
class Prepared:
    """What a world leaves in its site's folder: its requests, and any figures that it took as it was built."""

    requests: list
    facts: dict = field(default_factory=dict)

    def save(self, folder, world):
        (folder / f"{world}.pickle").write_bytes(pickle.dumps(self))

    @staticmethod
    def load(folder, world):
        path = folder / f"{world}.pickle"
        return pickle.loads(path.read_bytes()) if path.exists() else None


def prepared(bench, world):
    """By the name of each site that has that world."""
    return {name: one for name, site in bench.sites.items() if (one := Prepared.load(site.folder, world))}


class Timed:
    """A request on every site that has it, and its `timing`."""

    def __init__(self, request, contenders, samples):
        self.request, self.contenders, self.samples = request, contenders, samples
        self.timing = compare(request.title, contenders, samples)

    def take(self, samples):
        """Times it afresh, unless it has had as many samples already, or is too slow for more."""
        if samples > self.samples and max(self.timing.ms.values()) < ENOUGH_MILLISECONDS:
            self.timing, self.samples = compare(self.request.title, self.contenders, samples), samples


def sweep(bench, world, keep=lambda request: True, samples=1):
    """A request that is answered wrongly is left out, and joins `bench.faults`."""
    lists = {name: one.requests for name, one in prepared(bench, world).items()}
    transports = {name: OverHttp(bench.sites[name].port, f"undo {bench.sites[name].probe}") for name in lists}
    timed = []
    for twins in zip(*lists.values(), strict=True):
        by_site = dict(zip(lists, twins, strict=True))
        if keep(request := by_site[USUAL]) and bench.wants(request.route):
            senders = {name: partial(one.send, transports[name]) for name, one in by_site.items()}
            try:
                timed.append(Timed(request, {FLOOR: bench.floor.last_page} | senders, samples))
            except WrongAnswer as wrong:
                bench.faults.append(f"{request.title}: {wrong}")
    return timed
