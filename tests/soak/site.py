"""A real `rolnegro serve`, in a process group of its own, with this process's models on its database."""

import os
import resource
import signal
import subprocess
import time
from contextlib import suppress
from functools import cache

import dj_database_url
from django.conf import settings
from django.contrib.auth.hashers import PBKDF2PasswordHasher
from django.db import connections
from django.test import Client

from tests.factories import PASSWORD
from tests.hosting.server import MANAGE, PREPARE, environment, run, with_empty_database
from tests.processes import family
from tests.soak.browser import Browser, Unanswered

PATIENCE = 120


@cache
def _real_hash():
    hasher = PBKDF2PasswordHasher()
    return hasher.encode(PASSWORD, hasher.salt())


def use_database(configuration):
    """Point this thread's models, and those of threads yet to start, at another database."""
    connections["default"].close()
    del connections["default"]
    connections.settings.update(connections.configure_settings({"default": configuration}))


class Site:
    def __init__(self, data, port, log, cluster, variables):
        self.data, self.port, self.log, self.cluster = data, port, log, cluster
        self.variables = {"ROLNEGRO_SECRET_KEY": settings.SECRET_KEY, **variables}
        self.variables |= {"DATABASE_URL": cluster.url} if cluster else {}
        self.sqlite = data / "rolnegro.sqlite3"
        self.process = None

    def prepare(self):
        self.data.mkdir(parents=True, exist_ok=True)
        if self.cluster:
            prepared = self.command("shell", "-v0", "-c", PREPARE)
            assert prepared.returncode == 0, prepared.stderr
        else:
            with_empty_database(self.data)
        use_database(self.database)

    @property
    def database(self):
        if self.cluster:
            return dj_database_url.parse(self.cluster.url)
        options = {"transaction_mode": "IMMEDIATE", "timeout": 30}
        return {"ENGINE": "django.db.backends.sqlite3", "NAME": self.sqlite, "OPTIONS": options}

    def command(self, *arguments):
        return run(*arguments, data=self.data, **self.variables)

    def start(self, limits=None):
        """`limits` maps a `resource.RLIMIT_*` to its soft value, for each of the server's processes."""

        def limit():
            for which, value in limits.items():
                resource.setrlimit(which, (value, resource.getrlimit(which)[1]))

        # An idle connection of ours would keep SQLite from recovering as it does when the server is alone.
        connections.close_all()
        with self.log.open("a") as output:
            self.process = subprocess.Popen(
                [*MANAGE, "serve", "--port", str(self.port)],
                env=environment(self.data, self.variables),
                cwd=self.log.parent,
                stdout=output,
                stderr=subprocess.STDOUT,
                start_new_session=True,
                preexec_fn=limit if limits else None,
            )
        deadline = time.monotonic() + PATIENCE
        while self.process.poll() is None and time.monotonic() < deadline:
            with suppress(Unanswered):
                if Browser(self.port).get("/healthz").status == 200:
                    return
            time.sleep(0.05)
        raise AssertionError(f"The server never answered:\n{self.output[-3000:]}")

    def signal(self, number):
        """To the server and its workers, and to its clock, which has a group of its own."""
        processes = family(self.process.pid)
        os.killpg(self.process.pid, number)
        for process in processes:
            with suppress(ProcessLookupError):
                os.kill(process, number)

    def kill(self):
        with suppress(ProcessLookupError):
            self.signal(signal.SIGKILL)
        self.process.wait()
        self.process = None

    def stop(self):
        if self.process:
            self.process.terminate()
            with suppress(subprocess.TimeoutExpired):
                self.process.wait(timeout=20)
            self.kill()

    def close(self):
        self.stop()
        connections.close_all()

    @property
    def output(self):
        return self.log.read_text(errors="replace")

    def browser(self, user=None, *, by_password=False):
        """Signed in as `user`. A session is made here unless `by_password`: sign-ins are slow, and limited."""
        browser = Browser(self.port)
        if user:
            user.password = _real_hash()
            user.save(update_fields=["password"])
        if user and by_password:
            browser.sign_in(user.username, PASSWORD)
        elif user:
            client = Client()
            client.force_login(user)
            browser.cookies[settings.SESSION_COOKIE_NAME] = client.cookies[settings.SESSION_COOKIE_NAME].value
        return browser
