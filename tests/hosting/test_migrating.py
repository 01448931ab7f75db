"""A start finishes whatever an earlier one was killed in, and migrates no database that would fail later."""

import os
import sqlite3
from contextlib import nullcontext
from unittest import mock
from urllib.parse import urlsplit

import psycopg
import pytest
from django.core.management import CommandError, call_command
from django.db import DatabaseError, connection

from rolnegro.hosting.schema import Schema
from rolnegro.hosting.startup import prepare_database
from tests.backups.sites import Sites
from tests.races.conftest import empty_postgres
from tests.releases.release import RELEASES


class Killed(BaseException):
    """As with a real kill, what was committed stays and the rest is rolled back."""


def killed_at(*words):
    def execute_or_die(execute, sql, params, many, context):
        if all(word in f"{sql} {params}" for word in words):
            raise Killed
        return execute(sql, params, many, context)

    return connection.execute_wrapper(execute_or_die)


def killed_recording(app, name):
    return killed_at('INSERT INTO "django_migrations"', app, name)


def tables():
    return set(connection.introspection.table_names())


@pytest.fixture
def sites(tmp_path, settings, django_db_blocker):
    with django_db_blocker.unblock():
        yield Sites(tmp_path, settings)


@pytest.fixture
def _empty_site(sites):
    """On the kind of database that the suite is using."""
    database = empty_postgres() if connection.vendor == "postgresql" else nullcontext("")
    with database as url, sites.at("site", url):
        yield


@pytest.mark.database
@pytest.mark.usefixtures("_empty_site")
def test_a_start_finishes_what_earlier_ones_were_killed_in():
    # Django's own command, which release 0.1.0 used, commits a migration before it records it.
    with killed_recording("auth", "0001"), pytest.raises(Killed):
        call_command("migrate", verbosity=0)
    assert "auth_permission" in tables()

    with killed_recording("accounts", "0001"), pytest.raises(Killed):
        prepare_database()
    assert "accounts_user" not in tables()

    with killed_recording("characters", "0002"), pytest.raises(Killed):
        call_command("migrate", "characters", verbosity=0)

    with killed_at("CREATE INDEX", "cache_expires"), pytest.raises(Killed):
        prepare_database()
    assert "cache" not in tables()

    prepare_database()
    assert not Schema(connection).pending
    assert "cache" in tables()


@pytest.mark.database
@pytest.mark.usefixtures("_empty_site")
def test_a_migration_that_really_fails_is_not_recorded():
    with connection.cursor() as cursor:
        cursor.execute("CREATE TABLE auth_group (stranger integer)")
    with pytest.raises(DatabaseError, match="already exists"):
        prepare_database()
    assert ("auth", "0001_initial") not in Schema(connection).applied


def test_a_sqlite_before_3_35_is_refused_before_it_is_opened(sites):
    refusal = r"has SQLite 3\.34\.1, and Rol Negro needs 3\.35 or newer.*uv python install.*DATABASE_URL"
    with (
        sites.at("site") as folder,
        mock.patch.object(sqlite3, "sqlite_version_info", (3, 34, 1)),
        pytest.raises(CommandError, match=refusal),
    ):
        prepare_database()
    assert not list(folder.glob("*.sqlite3"))


def test_a_sqlite_with_no_full_text_search_is_refused(sites):
    with sites.at("site"), mock.patch.object(sqlite3, "connect") as connect:
        connect.return_value.execute.side_effect = sqlite3.OperationalError("no such module: fts5")
        with pytest.raises(CommandError, match="without FTS5"):
            prepare_database()


@pytest.mark.postgres
@pytest.mark.parametrize("encoding", ["LATIN1", "SQL_ASCII"])
def test_a_postgresql_that_is_not_utf8_is_refused_and_left_empty(sites, encoding):
    with empty_postgres() as url:
        name = urlsplit(url).path.lstrip("/")
        with psycopg.connect(os.environ["ROLNEGRO_TEST_POSTGRES"], autocommit=True) as server:
            server.execute(f"DROP DATABASE {name}")
            server.execute(f"CREATE DATABASE {name} ENCODING {encoding} LOCALE 'C' TEMPLATE template0")
        with sites.at("site", url):
            with pytest.raises(CommandError, match=f"encoded in {encoding}.*createdb --encoding=UTF8"):
                prepare_database()
            with pytest.raises(CommandError, match=f"encoded in {encoding}"):
                call_command("restore", RELEASES[0].backup)
            assert not tables()
