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
    """`rolnegro serve` as it comes: deaf to the developer's configuration, and with nowhere to send alerts."""

    def __init__(self, scale, folder, port):
        kept = {name: value for name, value in os.environ.items() if not name.startswith("ROLNEGRO_")}
        kept.pop("DATABASE_URL", None)
        own = {"ROLNEGRO_DATA": str(folder), "DJANGO_SETTINGS_MODULE": "rolnegro.settings"}
        quiet = {"ROLNEGRO_PUSH_HOSTS": "none", "ROLNEGRO_WEBHOOK_HOSTS": "none"}
        super().__init__(folder, port, kept | own | quiet)
        self.scale = scale

    def build(self, store):
        """With a `store`, a site that it holds is copied, and a new one is left there."""
        kept = store and store / self.folder.name
        if kept and kept.exists():
            shutil.copytree(kept, self.folder)
            return
        self.run(sys.executable, "-m", "tests.benchmarks.world", str(self.scale))
        if kept:
            shutil.copytree(self.folder, kept)

    def workers_and_threads(self):
        serve = "import rolnegro.hosting.network.gateway as s"
        code = f"import django; django.setup(); {serve}; print(s.settings.WORKERS, s.THREADS_PER_WORKER)"
        return [int(number) for number in self.run(sys.executable, "-c", code).split()]

    def serve(self):
        self.start(sys.executable, "manage.py", "serve", "--port", str(self.port))
        self.works = Works(self.folder, OverHttp(self.port))
