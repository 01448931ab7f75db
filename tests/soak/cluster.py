"""A throwaway PostgreSQL on loopback, which syncs its writes as a real one does."""

import os
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

# PostgreSQL refuses to run as root.
OWNER = {"user": "postgres", "group": "postgres", "extra_groups": []} if os.geteuid() == 0 else {}


def _program(name):
    debian = sorted(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"), key=lambda path: float(path.parts[4]))
    if found := debian[-1] if debian else shutil.which(name):
        return found
    raise RuntimeError(f"PostgreSQL's {name} is missing. Install it, or pass --databases sqlite.")


@dataclass
class Cluster:
    folder: Path
    port: int
    log: Path

    @property
    def url(self):
        return f"postgres://postgres@127.0.0.1:{self.port}/postgres"

    def create(self):
        self.folder.mkdir(parents=True, exist_ok=True)
        self.log.touch()
        for path in (self.folder, self.log) if OWNER else ():
            shutil.chown(path, OWNER["user"], OWNER["group"])
        self._run("initdb", "-U", "postgres", "-A", "trust", "-E", "UTF8", "--locale", "C.UTF-8", "--no-sync")
        self.start()

    def start(self):
        options = f"-h 127.0.0.1 -p {self.port} -k '' -c fsync=on"
        self._run("pg_ctl", "start", "--wait", "--log", self.log, "--options", options)

    def stop(self, mode="fast"):
        """The mode "immediate" is a crash."""
        if (self.folder / "postmaster.pid").exists():
            self._run("pg_ctl", "stop", "--wait", "--mode", mode)

    def _run(self, program, *arguments):
        command = [_program(program), "--pgdata", self.folder, *arguments]
        ended = subprocess.run(command, cwd="/", capture_output=True, text=True, timeout=120, **OWNER)
        assert ended.returncode == 0, f"{ended.stderr}\n{self.log.read_text()[-2000:]}"
