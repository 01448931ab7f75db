"""One trial on one database: its scratch folder, its sites, and what it counted and found."""

import random
import shutil
import tempfile
import threading
from collections import Counter
from contextlib import ExitStack
from pathlib import Path

from tests.hosting.server import free_port
from tests.soak.cluster import Cluster
from tests.soak.site import Site


class Trial(ExitStack):
    """Whatever it starts ends with it."""

    def __init__(self, database, options):
        super().__init__()
        self.database, self.options = database, options
        self.random = random.Random(options.seed)
        self.counts, self.faults = Counter(), []
        self._counting = threading.Lock()
        self.folder = Path(tempfile.mkdtemp(prefix="rolnegro-soak-"))
        self.folder.chmod(0o755)  # PostgreSQL may run as another user.
        if not options.keep:
            self.callback(shutil.rmtree, self.folder, ignore_errors=True)

    def count(self, what, amount=1):
        with self._counting:
            self.counts[what] += amount

    def check(self, holds, fault):
        if not holds:
            self.faults.append(fault)
        return bool(holds)

    def port(self, offset):
        return self.options.port + offset if self.options.port else free_port()

    def site(self, *, data=None, cluster=None, **variables):
        """A migrated, empty site, which the models of this process now read and write. It is not yet serving.

        `data` and `cluster` choose the folders of the site and of PostgreSQL. The rest is its environment.
        """
        folder, postgres = Path(tempfile.mkdtemp(dir=self.folder)), None
        folder.chmod(0o755)
        if self.database == "postgres":
            postgres = Cluster(cluster or folder / "postgres", self.port(1), folder / "postgres.log")
            self.callback(postgres.stop, "immediate")
            postgres.create()
        site = Site(data or folder / "data", self.port(0), folder / "server.log", postgres, variables)
        self.callback(site.close)
        site.prepare()
        return site
