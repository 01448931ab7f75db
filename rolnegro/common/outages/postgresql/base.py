"""Django's engine, with a limit on waiting for locks, plans that are kept, and a health check with no round trip."""

import selectors
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import psycopg
from django.db.backends.postgresql import base, operations

from rolnegro.common.outages import lock_timeouts

PLAN_AFTER = 2
"""How many times a connection runs a statement before it asks the server to keep it."""


class DatabaseOperations(operations.DatabaseOperations):
    def last_executed_query(self, cursor: Any, sql: str, params: Any) -> Any:
        """For the log of queries. A cursor has no text of a statement that the server had kept."""
        if isinstance(cursor, psycopg.ClientCursor):
            return super().last_executed_query(cursor, sql, params)
        return self.compose_sql(sql, params)


class DatabaseWrapper(base.DatabaseWrapper):
    ops_class = DatabaseOperations
    keeps_plans = False

    @contextmanager
    def keeping_plans(self) -> Iterator[None]:
        """Lets the server keep the plans of the queries made inside, which cost more to make than to follow.

        That takes binding on the server, which is not for every query: it allows only 65,535 parameters, for one.
        """
        self.keeps_plans = True
        try:
            yield
        finally:
            self.keeps_plans = False

    def create_cursor(self, name: str | None = None) -> Any:
        return psycopg.Cursor(self.connection) if self.keeps_plans else super().create_cursor(name)

    def get_connection_params(self) -> dict[str, Any]:
        return super().get_connection_params() | {"prepare_threshold": PLAN_AFTER}

    def init_connection_state(self) -> None:
        super().init_connection_state()
        with self.wrap_database_errors:
            self.connection.execute(lock_timeouts.lock_wait(self.vendor, lock_timeouts.USUAL))
            # The planner overrates the filters of secrets, and would spend half a second compiling a quick query.
            self.connection.execute("SET jit = off")

    def is_usable(self) -> bool:
        """Whether the connection works. A server that stops says so, or hangs up, so a quiet one is not asked."""
        if self.connection is None or self.connection.closed:
            return False
        with selectors.DefaultSelector() as selector:
            selector.register(self.connection.fileno(), selectors.EVENT_READ)
            is_quiet = not selector.select(timeout=0)
        return (is_quiet and not self.errors_occurred) or super().is_usable()
