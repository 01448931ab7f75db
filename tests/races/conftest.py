import os
import uuid
from contextlib import contextmanager
from unittest import mock
from urllib.parse import urlsplit

import psycopg
import pytest
from django.core.management import call_command
from django.db import connections

from rolnegro.hosting import environment
from tests.hosting.server import with_empty_database


@contextmanager
def empty_postgres():
    server, name = os.environ["ROLNEGRO_TEST_POSTGRES"], f"rolnegro_races_{uuid.uuid4().hex}"
    with psycopg.connect(server, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name}")
    try:
        yield urlsplit(server)._replace(path=f"/{name}").geturl()
    finally:
        with psycopg.connect(server, autocommit=True) as connection:
            connection.execute(f"DROP DATABASE {name} WITH (FORCE)")


@contextmanager
def site_database(folder, url=""):
    """Stands in for the test database, with the very options that a site gets."""
    with mock.patch.dict(os.environ, DATABASE_URL=url):
        chosen = connections.configure_settings({"default": environment.database(folder)})
    usual = connections["default"]
    with mock.patch.dict(connections.settings, chosen):
        connections["default"] = connections.create_connection("default")
        try:
            call_command("migrate", verbosity=0)
            yield
        finally:
            connections["default"].close()
            connections["default"] = usual


@pytest.fixture(scope="module", params=["sqlite", pytest.param("postgresql", marks=pytest.mark.postgres)])
def shared_database(request, tmp_path_factory, django_db_blocker):
    """What is written here is committed, and stays for the file's other tests: each founds its own campaign."""
    folder = tmp_path_factory.mktemp("races")
    with django_db_blocker.unblock():
        if request.param == "sqlite":
            with site_database(with_empty_database(folder)):
                yield
        else:
            with empty_postgres() as url, site_database(folder, url):
                assert connections["default"].vendor == "postgresql"
                yield
