"""Django's engine, with a limit on waiting for locks and a health check that costs no round trip."""

import selectors

from django.db.backends.postgresql import base

from rolnegro.common.outages import lock_timeouts


class DatabaseWrapper(base.DatabaseWrapper):
    def init_connection_state(self) -> None:
        super().init_connection_state()
        with self.wrap_database_errors:
            self.connection.execute(lock_timeouts.lock_wait(self.vendor, lock_timeouts.USUAL))

    def is_usable(self) -> bool:
        """Whether the connection works. A server that stops says so, or hangs up, so a quiet one is not asked."""
        if self.connection is None or self.connection.closed:
            return False
        with selectors.DefaultSelector() as selector:
            selector.register(self.connection.fileno(), selectors.EVENT_READ)
            is_quiet = not selector.select(timeout=0)
        return (is_quiet and not self.errors_occurred) or super().is_usable()
