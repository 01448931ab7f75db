"""Runs the real commands in processes of their own, and visits them as a browser without JavaScript would."""

import os
import re
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from urllib.error import HTTPError
from urllib.parse import urlencode, urljoin
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener

ROOT = Path(__file__).resolve().parents[2]
MANAGE = [sys.executable, str(ROOT / "manage.py")]
PREPARE = "from rolnegro.hosting.startup import prepare_database; prepare_database()"
PASSWORD = "lluvia sobre el puerto"


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def environment(data, variables):
    inherited = {k: v for k, v in os.environ.items() if not k.startswith(("DJANGO_", "PYTHON"))}
    return inherited | {"ROLNEGRO_DATA": str(data)} | variables


def run(*arguments, data, program=MANAGE, **variables):
    """A command that is expected to end by itself."""
    return subprocess.run(
        [*program, *arguments], env=environment(data, variables), capture_output=True, text=True, timeout=300
    )


@cache
def _migrated():
    folder = Path(os.environ["ROLNEGRO_DATA"], "migrated")
    prepared = run("shell", "-v0", "-c", PREPARE, data=folder)
    assert prepared.returncode == 0, prepared.stderr
    return folder / "rolnegro.sqlite3"


def with_empty_database(folder):
    """A data folder that need not be migrated, which takes seconds."""
    shutil.copy(_migrated(), folder)
    return folder


@dataclass
class Page:
    status: int
    url: str
    headers: dict
    body: bytes

    @property
    def text(self):
        return self.body.decode()


class Visitor:
    def __init__(self, origin):
        self.origin = origin
        self.opener = build_opener(ProxyHandler({}), HTTPCookieProcessor())

    def get(self, path, data=None, **headers):
        headers = {"Accept-Language": "en"} | {k.replace("_", "-").title(): v for k, v in headers.items()}
        try:
            response = self.opener.open(Request(urljoin(self.origin, path), data, headers), timeout=60)
        except HTTPError as error:
            response = error
        with response:
            return Page(response.status, response.url, response.headers, response.read())

    def submit(self, path, **fields):
        token = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', self.get(path).text)[1]
        return self.get(path, urlencode(fields | {"csrfmiddlewaretoken": token}).encode())

    def become_administrator(self, link):
        return self.submit(link, username="Ángela", password1=PASSWORD, password2=PASSWORD)


@dataclass
class Site:
    port: int
    log: Path
    process: subprocess.Popen

    @property
    def output(self):
        return self.log.read_text()

    @property
    def first_run_link(self):
        found = re.search(r"http\S+/first-run/\S+", self.output)
        return found and found[0]

    def visitor(self):
        return Visitor(f"http://127.0.0.1:{self.port}")

    def wait_until_healthy(self):
        for _ in range(3000):
            assert self.process.poll() is None, self.output
            try:
                page = self.visitor().get("/healthz")
            except OSError:
                time.sleep(0.1)
            else:
                assert (page.status, page.text) == (200, "ok\n"), self.output
                return
        raise AssertionError(f"The server never answered:\n{self.output}")


@contextmanager
def serving(*arguments, data, program=MANAGE, **variables):
    port = free_port()
    address = [str(port)] if arguments[0] == "runserver" else ["--port", str(port)]
    with tempfile.TemporaryDirectory() as folder, (log := Path(folder, "log")).open("w") as output:
        process = subprocess.Popen(
            [*program, *arguments, *address],
            env=environment(data, variables),
            cwd=folder,
            stdout=output,
            stderr=subprocess.STDOUT,
        )
        try:
            site = Site(port, log, process)
            site.wait_until_healthy()
            yield site
        finally:
            process.terminate()
            process.wait(timeout=60)
