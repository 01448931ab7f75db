"""Copying the site's database to a SQLite file, and from one."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import islice
from pathlib import Path
from typing import Any

from django.core.management import CommandError
from django.core.management.color import no_style
from django.db import DEFAULT_DB_ALIAS, DatabaseError, connections, models, transaction
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.backends.sqlite3.base import DatabaseWrapper

from rolnegro.hosting.schema import Schema

ROWS_AT_ONCE = 200
ASIDE = "backup"


def site() -> BaseDatabaseWrapper:
    return connections[DEFAULT_DB_ALIAS]


@contextmanager
def opened(path: Path, alias: str = ASIDE) -> Iterator[BaseDatabaseWrapper]:
    """A scratch SQLite file as one of this thread's databases. To be migrated, it must stand in for the default."""
    chosen = {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": path,
        "OPTIONS": {"init_command": "PRAGMA synchronous=OFF"},
    }
    usual = site()
    database = DatabaseWrapper(connections.configure_settings({"default": chosen})["default"], alias)
    connections[alias] = database
    try:
        yield database
    finally:
        database.close()
        del connections[alias]
        connections[DEFAULT_DB_ALIAS] = usual


def check(path: Path) -> None:
    with closing(sqlite3.connect(path)) as database:
        (verdict,) = database.execute("PRAGMA quick_check(1)").fetchone()
    if verdict != "ok":
        raise sqlite3.DatabaseError(verdict)


def snapshot(path: Path) -> None:
    """Writes the database as it was at one instant. It only reads, so no writer waits for it."""
    if site().vendor == "sqlite":
        _snapshot_sqlite(path)
    else:
        _snapshot_postgres(path)
    check(path)


def _snapshot_sqlite(path: Path) -> None:
    live = sqlite3.connect(site().settings_dict["NAME"], timeout=30)
    with closing(live), closing(sqlite3.connect(path)) as copy:
        # In one step, which is one read transaction. In several, each write would start it again.
        live.backup(copy)
        copy.execute("PRAGMA journal_mode=DELETE")


def _snapshot_postgres(path: Path) -> None:
    schema = Schema(site())
    schema.refuse_newer()
    with opened(path, DEFAULT_DB_ALIAS) as copy:
        blank = Schema(copy)
        plan = [step for step in blank.pending if (step[0].app_label, step[0].name) in schema.applied]
        blank.executor.migrate(None, plan=plan)
    with opened(path) as copy, transaction.atomic(), site().cursor() as cursor:
        cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
        copy_rows(site(), copy)


def copy_rows(source: BaseDatabaseWrapper, target: BaseDatabaseWrapper) -> None:
    """Replaces all the rows of a database with the same migrations, or none. Its search index follows them."""
    loader = Schema(source).executor.loader
    state = loader.project_state([key for key in loader.applied_migrations if key in loader.graph.nodes])
    tables = [
        model
        for model in state.apps.get_models(include_auto_created=True)
        if model._meta.managed and not model._meta.proxy
    ]
    # Foreign keys are checked at the commit, so the tables can go in any order.
    with transaction.atomic(using=target.alias), target.cursor() as cursor:
        for statement in target.ops.sql_flush(no_style(), [model._meta.db_table for model in tables]):
            cursor.execute(statement)
        for model in tables:
            try:
                _copy_table(model, source, target)
            except DatabaseError as error:
                raise CommandError(f"Cannot copy the table {model._meta.db_table}: {error}") from error
        for statement in target.ops.sequence_reset_sql(no_style(), tables):
            cursor.execute(statement)


def _copy_table(model: type[models.Model], source: BaseDatabaseWrapper, target: BaseDatabaseWrapper) -> None:
    """Copies a table's rows in plain SQL. `bulk_create` would give today's date to fields that stamp themselves."""
    fields = [one for one in model._meta.local_concrete_fields if not isinstance(one, models.GeneratedField)]
    quote = target.ops.quote_name
    columns, blanks = ", ".join(quote(str(one.column)) for one in fields), ", ".join(["%s"] * len(fields))
    insert = f"INSERT INTO {quote(model._meta.db_table)} ({columns}) VALUES ({blanks})"  # noqa: S608
    stored = model._base_manager.using(source.alias).order_by("pk")
    rows = stored.values_list(*(field.attname for field in fields)).iterator(ROWS_AT_ONCE)
    with target.cursor() as cursor:
        while batch := list(islice(rows, ROWS_AT_ONCE)):
            values = [[_for(target, *pair) for pair in zip(fields, row, strict=True)] for row in batch]
            cursor.executemany(insert, values)


def _for(target: BaseDatabaseWrapper, field: "models.Field[Any, Any]", value: object) -> Any:
    """A value as the target database takes it. In a column that takes no NULL, None is JSON's null."""
    return None if value is None and field.null else field.get_db_prep_value(value, target)
