"""Servers on loopback, each with a folder of its own, and Rol Negro as one of them."""

import os
import shutil
import socket
import subprocess
import sys
import time
from pathlib import Path

from tests.benchmarks.visitors import OverHttp
from tests.benchmarks.works import Works

ROOT = Path(__file__).resolve().parents[2]
SECONDS_TO_START = 600


class Server:
    def __init__(self, folder, port, environment):
        self.folder, self.port, self.environment = folder, port, environment
        self.origin = f"http://127.0.0.1:{port}"
        self.log, self.process = folder.with_suffix(".log"), None

    def run(self, *command):
        return subprocess.check_output(command, cwd=ROOT, env=self.environment, text=True)

    def start(self, *command):
        if self._answers():
            sys.exit(f"The port {self.port} is taken. Choose others with --port.")
        with self.log.open("w") as log:
            self.process = subprocess.Popen(command, cwd=ROOT, env=self.environment, stdout=log, stderr=log)
        deadline = time.monotonic() + SECONDS_TO_START
        while not self._answers():
            if self.process.poll() is not None or time.monotonic() > deadline:
                sys.exit(f"The server in {self.folder} did not start:\n{self.log.read_text()}")
            time.sleep(0.1)

    def stop(self):
        if self.process:
            self.process.terminate()
            self.process.wait()

    def _answers(self):
        with socket.socket() as caller:
            return caller.connect_ex(("127.0.0.1", self.port)) == 0


class Site(Server):
    """`rolnegro serve` as it comes: deaf to the developer's configuration, and with nowhere to send alerts.

    It makes no daily backup, which would fall in the middle of a measure.
    """

    def __init__(self, scale, folder, port, database_url=""):
        kept = {name: value for name, value in os.environ.items() if not name.startswith("ROLNEGRO_")}
        own = {"ROLNEGRO_DATA": str(folder), "DATABASE_URL": database_url}
        own |= {"DJANGO_SETTINGS_MODULE": "rolnegro.settings"}
        quiet = dict.fromkeys(("ROLNEGRO_PUSH_HOSTS", "ROLNEGRO_WEBHOOK_HOSTS", "ROLNEGRO_BACKUPS"), "none")
        super().__init__(folder, port, kept | own | quiet)
        self.scale = scale

    def build(self, worlds, store):
        """With a `store`, a site that it holds is copied, and a new one is left there."""
        kept = store and store / "-".join([os.environ["BENCH_SEED"], str(self.scale), *worlds])
        if kept and kept.exists():
            shutil.copytree(kept, self.folder)
            return
        self.run(sys.executable, "-m", "tests.benchmarks.worlds", str(self.scale), *worlds)
        if kept:
            shutil.copytree(self.folder, kept)

    def copy(self, other):
        """Takes all that is in another site, the way that a host moves to PostgreSQL."""
        backup = self.folder.with_suffix(".zip")
        other.run(sys.executable, "manage.py", "backup", backup)
        self.run(sys.executable, "manage.py", "restore", backup)
        for path in (*other.folder.glob("*.json"), *other.folder.glob("*.pickle")):
            shutil.copy(path, self.folder)

    def serve(self, probe=None):
        """`probe` is what the probe does to each request that is timed."""
        self.start(sys.executable, "-m", "tests.benchmarks.serving", "serve", "--port", str(self.port))
        self.probe = probe
        if (self.folder / "world.json").exists():
            self.works = Works(self.folder, OverHttp(self.port, probe))
