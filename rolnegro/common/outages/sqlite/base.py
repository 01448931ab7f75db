"""Django's engine, with cursors that close when the database fails them.

Django never closes the cursor of a BEGIN. One that times out is kept by its traceback, until any thread collects
garbage. On Python 3.11 that thread must then reset its statement, which waits for the cursor's connection. If that
connection is waiting for the write lock, and the collecting thread holds it, both stop until the wait runs out.
"""

import sqlite3
from typing import Any

from django.db.backends.sqlite3 import base


class Cursor(base.SQLiteCursorWrapper):
    def execute(self, query: str, params: Any = None) -> Any:
        try:
            return super().execute(query, params)
        except sqlite3.OperationalError:
            self.close()
            raise


class DatabaseWrapper(base.DatabaseWrapper):
    def create_cursor(self, name: str | None = None) -> Any:
        return self.connection.cursor(factory=Cursor)
