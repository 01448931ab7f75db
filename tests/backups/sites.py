"""Whole sites, each with a data folder, a database and a storage of its own, in the tests' process."""

import os
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from io import StringIO
from pathlib import Path
from unittest import mock
from urllib.parse import urlsplit

import psycopg
import time_machine
from django.apps import apps
from django.core.management import call_command
from django.db import connections

from rolnegro.hosting import environment, secret_key
from tests.hosting.server import with_empty_database
from tests.waiting import eventually


@dataclass
class Sites:
    root: Path
    settings: object

    @contextmanager
    def at(self, name, url="", *, migrated=False):
        folder = self.root / name
        self.settings.SECRET_KEY = secret_key.read_or_create(folder)
        self.settings.DATA_DIR, self.settings.MEDIA_ROOT = folder, folder / "uploads"
        self.settings.BACKUPS_DIR = folder / "backups"
        if migrated:
            with_empty_database(folder)
        with mock.patch.dict(os.environ, DATABASE_URL=url):
            chosen = connections.configure_settings({"default": environment.database(folder)})
        usual = connections["default"]
        with mock.patch.dict(connections.settings, chosen):
            connections["default"] = connections.create_connection("default")
            try:
                yield folder
            finally:
                connections["default"].close()
                connections["default"] = usual
        if url:
            _wait_until_unused(url)


def _wait_until_unused(url):
    """PostgreSQL lists a connection for a moment after it is closed, and a restore would take it for a server."""
    clients = "SELECT 1 FROM pg_stat_activity WHERE datname = %s AND usename IS NOT NULL"
    with psycopg.connect(os.environ["ROLNEGRO_TEST_POSTGRES"], autocommit=True) as server:
        assert eventually(lambda: not server.execute(clients, [urlsplit(url).path[1:]]).fetchone())


def command(*arguments):
    said = StringIO()
    call_command(*map(str, arguments), stdout=said, stderr=said)
    return said.getvalue()


def on(day):
    return time_machine.travel(datetime(2030, 1, day, tzinfo=UTC), tick=False)


def rows():
    every = apps.get_models(include_auto_created=True)
    columns = {model: [field.attname for field in model._meta.concrete_fields] for model in every}
    return {
        model._meta.label: list(model._base_manager.order_by("pk").values(*columns[model])) for model in every
    }


def files(folder):
    """The content of everything that matters in a data folder. The database must be closed."""
    found = [path for path in folder.rglob("*") if path.is_file() and path.suffix != ".lock"]
    return {str(path.relative_to(folder)): path.read_bytes() for path in found}
