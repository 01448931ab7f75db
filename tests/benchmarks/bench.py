"""The servers that a run's parts need, built and started together."""

import json
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass

import psycopg

from tests.benchmarks import report
from tests.benchmarks.peers.peer import FORUMS, Peer
from tests.benchmarks.servers import Site
from tests.benchmarks.timing import FLOOR, USUAL
from tests.soak.cluster import Cluster

WORLDS = ("routes", "tours", "fights", "maps", "demo", "saga")
"""The modules of `worlds/`, in the order in which they are built."""
GROWING = {"routes", "saga"}
"""Those that the larger site has too."""


@dataclass(frozen=True)
class Part:
    """`measure` takes the `Bench`. One that does not `compare` the databases and sizes gets a single site."""

    measure: Callable
    worlds: tuple = ("saga",)
    peers: tuple = (FLOOR,)
    compares: bool = True
    scale: int = 1
    """That of its single site, unless the run leaves it out."""


class Bench:
    """`sites` go by such names as "sqlite-1" and "postgresql-10", and `peers` by their own."""

    def __init__(self, asked, folder, stack):
        self.asked, self.folder, self.stack = asked, folder, stack
        self.only, self.rows = asked.only, asked.rows
        self.samples, self.turns = asked.samples, 1 if asked.quick else 2
        self.sites, self.peers, self.faults = {}, {}, []
        self.ports = iter(range(asked.port, asked.port + 11))

    @property
    def usual(self):
        return self.sites[USUAL]

    @property
    def floor(self):
        return self.peers[FLOOR]

    @property
    def forums(self):
        return [self.peers[name] for name in FORUMS]

    def wants(self, name):
        """Whether to time this work or route. A kind of prompt, such as "prompt:vote", also goes by "prompt"."""
        return not self.only or {name, name.partition(":")[0]} & set(self.only)

    @contextmanager
    def town(self, size):
        """A site of its own for so many people, served while the block lasts, and the list of them."""
        site = self._owned(Site(size, self.folder / f"town-{size}", next(self.ports)))
        site.build(["town"], self.asked.keep)
        site.serve()
        yield site, json.loads((site.folder / "people.json").read_text())
        site.stop()

    def start(self, parts):
        worlds = [name for name in WORLDS if any(name in part.worlds for part in parts)]
        compared = {name for part in parts if part.compares for name in part.worlds}
        cluster = self._cluster() if compared and self.asked.postgresql else None
        grows = compared & GROWING or any(part.scale > 1 for part in parts)
        for name in dict.fromkeys(name for part in parts for name in part.peers):
            self.peers[name] = self._owned(Peer(name, self.folder / name, next(self.ports)))
        with ThreadPoolExecutor(2) as pool:
            jobs = []
            if grows and self.asked.larger:
                jobs += [self._sites(10, [name for name in worlds if name in GROWING], cluster, pool)]
            if worlds:
                jobs += [self._sites(1, worlds, cluster, pool)]
            for job in [*jobs, pool.submit(self._raise_peers)]:
                job.result()

    def _sites(self, scale, worlds, cluster, pool):
        """One on SQLite, and its copy on PostgreSQL if there is a cluster."""
        urls = {f"sqlite-{scale}": ""}
        if cluster:
            with psycopg.connect(cluster.url, autocommit=True) as connection:
                connection.execute(f"CREATE DATABASE site_{scale}")
            urls[f"postgresql-{scale}"] = f"{cluster.url.removesuffix('postgres')}site_{scale}"
        for name, url in urls.items():
            self.sites[name] = self._owned(Site(scale, self.folder / name, next(self.ports), url))
        return pool.submit(self._raise_sites, worlds, *(self.sites[name] for name in urls))

    def _raise_sites(self, worlds, site, *copies):
        site.build(worlds, self.asked.keep)
        report.say(f"Built {site.folder.name}")
        for copy in copies:
            copy.copy(site)
            # Autovacuum would do it within minutes, in the middle of a measure.
            with psycopg.connect(copy.environment["DATABASE_URL"], autocommit=True) as connection:
                connection.execute("VACUUM ANALYZE")
        for one in (site, *copies):
            one.serve("" if self.asked.remember else "forget")
            report.say(f"Serving {one.folder.name}")

    def _raise_peers(self):
        for peer in self.peers.values():
            peer.build()
            peer.serve()

    def _cluster(self):
        self.folder.chmod(0o755)  # Under root, PostgreSQL runs as another user.
        cluster = self._owned(Cluster(self.folder / "cluster", next(self.ports), self.folder / "cluster.log"))
        cluster.create()
        return cluster

    def _owned(self, server):
        self.stack.callback(server.stop)
        return server
