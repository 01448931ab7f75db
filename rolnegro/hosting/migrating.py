"""Bringing the database up to date, in steps that a kill leaves either whole or not begun."""

from contextlib import nullcontext
from copy import copy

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
    """Django's own records a migration that adds an index only after committing it, and may be killed in between."""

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
            # Release 0.1.0 had that gap. If all the tables and columns are there, only the record is missing.
            as_if_initial = copy(migration)
            # Django looks only for the work of an initial migration.
            as_if_initial.initial = True  # type: ignore[misc]
            is_applied, after = self.detect_soft_applied(before, as_if_initial)
            if not is_applied:
                raise
            self.recorder.record_applied(migration.app_label, migration.name)
            return after
