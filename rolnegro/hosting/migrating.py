"""Bringing the database up to date, in steps that a kill leaves either whole or not begun."""

from contextlib import nullcontext

from django.core.management import call_command
from django.db import DEFAULT_DB_ALIAS, DatabaseError, connections, transaction
from django.db.migrations import Migration
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.state import ProjectState


def migrate() -> None:
    executor = _Executor(connections[DEFAULT_DB_ALIAS])
    if executor.migration_plan(latest := executor.loader.graph.leaf_nodes()):
        executor.migrate(latest)
    # No migration is left for it, but it adds the content types and permissions that are missing.
    call_command("migrate", interactive=False, verbosity=0)
    call_command("createcachetable", verbosity=0)


class _Executor(MigrationExecutor):
    """Commits each migration together with its record.

    Django's own records one that adds an index only after committing it, and may be killed in between.
    """

    def apply_migration(
        self, state: ProjectState, migration: Migration, fake: bool = False, fake_initial: bool = False
    ) -> ProjectState:
        before = state.clone()
        with_its_record = transaction.atomic() if migration.atomic else nullcontext()
        try:
            # SQLite cannot switch its foreign keys off inside a transaction. Each migration checks them at its end.
            with self.connection.constraint_checks_disabled(), with_its_record:
                return super().apply_migration(state, migration, fake, fake_initial)
        except DatabaseError:
            # Release 0.1.0 had that gap. If all that the migration adds is there, only its record is missing.
            after = migration.mutate_state(before)
            added = _columns(after) - _columns(before)
            if not (added and added <= self._existing_columns()):
                raise
            self.recorder.record_applied(migration.app_label, migration.name)
            return after

    def _existing_columns(self) -> set[tuple[str, str]]:
        database = self.connection.introspection
        with self.connection.cursor() as cursor:
            return {
                (table, column.name)
                for table in database.table_names(cursor)
                for column in database.get_table_description(cursor, table)
            }


def _columns(state: ProjectState) -> set[tuple[str, str | None]]:
    tables = [model._meta for model in state.apps.get_models(include_auto_created=True)]
    return {(table.db_table, field.column) for table in tables for field in table.local_concrete_fields}
