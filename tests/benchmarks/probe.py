"""The one middleware that the benchmark adds to the site. It leaves alone a request with no `X-Probe` header.

Any other gets the same dice each time, and is answered with the number of its queries. The header may also hold:

- `forget`, to first drop all that the worker remembers of any game.
- `undo`, to do at once any long work that the request queues, and then roll everything back.
"""

import os
import random
import sys
from contextlib import contextmanager, nullcontext
from functools import cache
from unittest import mock

from django.core.files.storage import FileSystemStorage
from django.db import connection, transaction

from rolnegro.campaigns import dice
from rolnegro.jobs.models import Job
from rolnegro.jobs.running import run_waiting

OURS = ("rolnegro.", "combat.", "sombra.", "chases.")
KEEPS_ONLY_SQL = "rolnegro.common.prepared"
NO_QUERIES = ("SAVEPOINT", "RELEASE", "BEGIN")
WRITES = ("INSERT", "UPDATE", "DELETE")


@cache
def memories():
    """Our functions that remember their results. One with no bound holds something fixed, such as the starter deck."""
    return [
        one
        for name, module in list(sys.modules.items())
        if name.startswith(OURS) and name != KEEPS_ONLY_SQL
        for one in vars(module).values()
        if isinstance(one, type(memories)) and one.cache_parameters()["maxsize"]
    ]


def _keep(_storage, _name):
    pass


@contextmanager
def undone():
    """No rollback would bring back a file, so none is deleted."""
    with transaction.atomic(), mock.patch.object(FileSystemStorage, "delete", _keep):
        yield
        transaction.set_rollback(True)


def probe(get_response):
    def middleware(request):
        if (asked := request.headers.get("X-Probe")) is None:
            return get_response(request)
        statements, undoes = [], "undo" in asked

        def note(execute, sql, *arguments):
            statements.append(sql)
            return execute(sql, *arguments)

        dice.randbelow = random.Random(os.environ["BENCH_SEED"]).randrange
        for one in memories() if "forget" in asked else ():
            one.cache_clear()
        with undone() if undoes else nullcontext(), connection.execute_wrapper(note):
            response = get_response(request)
            if response.streaming:
                response.streaming_content = [response.getvalue()]
            if undoes and response.get("Location", "").startswith("/tasks/"):
                run_waiting()
                job = Job.objects.latest("pk")
                assert job.state == Job.State.DONE, job.failure
        response["X-Queries"] = sum(not sql.startswith(NO_QUERIES) for sql in statements)
        response["X-Writes"] = sum(sql.startswith(WRITES) for sql in statements)
        return response

    return middleware
