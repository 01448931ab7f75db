"""Python loads this into a server that `holds.py` times. It writes down how long each write holds its lock."""

import json
import os
import time
import traceback
from pathlib import Path

from django.db.backends.signals import connection_created

WORTH_NOTING = 0.002
PLUMBING = ("write_path.py", "batches.py", "prepared.py", "base.py", "sitecustomize.py")


class Stopwatch:
    """A hold runs from the lock's being given, or from a transaction's first write, to the end of the commit."""

    def __init__(self, connection):
        self.connection, self.began = connection, None
        for name in ("commit", "rollback"):
            setattr(connection, name, self.stopping(getattr(connection, name)))

    def __call__(self, execute, sql, *arguments):
        if not self.began and (sql == "BEGIN IMMEDIATE" or "FOR UPDATE" in sql):
            result = execute(sql, *arguments)
            self.start()
            return result
        if self.began or not sql.startswith(("INSERT", "UPDATE", "DELETE")):
            return execute(sql, *arguments)
        is_alone = not self.connection.in_atomic_block
        if is_alone and self.connection.vendor == "sqlite":  # Waiting is not holding, so that is done first.
            with self.connection.wrap_database_errors:
                self.connection.connection.executescript("BEGIN IMMEDIATE; COMMIT")
        self.start()
        return (self.stopping(execute) if is_alone else execute)(sql, *arguments)

    def start(self):
        self.began = time.monotonic(), time.thread_time()

    def stopping(self, function):
        def stopped(*arguments):
            try:
                return function(*arguments)
            finally:
                if self.began:
                    note(time.monotonic() - self.began[0], time.thread_time() - self.began[1])
                self.began = None

        return stopped


def note(seconds, of_cpu):
    if seconds > WORTH_NOTING:
        ours = [one for one in traceback.extract_stack() if "/rolnegro/" in one.filename]
        frame = [
            one for one in ours if "-packages" not in one.filename and not one.filename.endswith(PLUMBING)
        ][-1]
        where = f"{frame.filename.rpartition('/rolnegro/')[2]}:{frame.name}"
        with Path(os.environ["SOAK_HOLDS"]).open("a") as file:
            file.write(json.dumps([where, seconds, of_cpu]) + "\n")


def attach(connection, **_signal):
    if connection.vendor == "sqlite" and os.environ.get("DATABASE_URL"):
        return  # A backup of PostgreSQL is written to a SQLite file, which nobody else waits for.
    if not any(isinstance(one, Stopwatch) for one in connection.execute_wrappers):
        connection.execute_wrappers.insert(0, Stopwatch(connection))


connection_created.connect(attach)
