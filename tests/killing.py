"""A process that dies in the middle of its work."""

from contextlib import contextmanager
from itertools import count

import pytest
from django.db import connection


class Killed(BaseException):
    pass


@contextmanager
def killed_at(nth, *beginnings):
    """It dies as it is about to run its nth statement that has one of these beginnings."""
    seen = count(1)

    def watch(execute, sql, *arguments):
        if sql.startswith(beginnings) and next(seen) == nth:
            raise Killed
        return execute(sql, *arguments)

    with connection.execute_wrapper(watch), pytest.raises(Killed):
        yield
