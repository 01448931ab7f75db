"""What the site needs of its database. One that lacks it would migrate, and then fail in the middle of play."""

import sqlite3
from contextlib import closing

from django.core.management import CommandError
from django.db import connection

OLDEST_SQLITE = (3, 35)
"""From this version on, inserting many rows gives back their ids."""
_ANOTHER_SQLITE = (
    "Install Rol Negro with a Python that brings its own SQLite, such as the one from `uv python install`, "
    "or use the Docker image, or set DATABASE_URL to a PostgreSQL database."
)


def require_fit_sqlite() -> None:
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        found, oldest = (".".join(map(str, one)) for one in (sqlite3.sqlite_version_info, OLDEST_SQLITE))
        raise CommandError(
            f"This Python has SQLite {found}, and Rol Negro needs {oldest} or newer. {_ANOTHER_SQLITE}"
        )
    with closing(sqlite3.connect(":memory:")) as probe:
        try:
            probe.execute("CREATE VIRTUAL TABLE probe USING fts5(words)")
        except sqlite3.OperationalError:
            raise CommandError(
                f"This Python's SQLite was built without FTS5, which searching needs. {_ANOTHER_SQLITE}"
            ) from None


def require_utf8() -> None:
    with connection.cursor() as cursor:
        cursor.execute("SHOW server_encoding")
        (encoding,) = cursor.fetchone()
    if encoding != "UTF8":
        raise CommandError(
            f"The database {connection.settings_dict['NAME']} is encoded in {encoding}, and Rol Negro needs UTF8. "
            "Create another with `createdb --encoding=UTF8 --locale=C --template=template0 --owner=USER NAME`, and "
            "put its name in DATABASE_URL. If this one holds a site, run `rolnegro backup` before you change "
            "DATABASE_URL, and `rolnegro restore` after."
        )
