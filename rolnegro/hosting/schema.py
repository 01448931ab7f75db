"""How a database's migrations stand to this version's."""

from django.core.management import CommandError
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.migrations import Migration
from django.db.migrations.executor import MigrationExecutor


class Schema:
    def __init__(self, database: BaseDatabaseWrapper) -> None:
        self.database = database
        self.executor = MigrationExecutor(database)
        self.applied = set(self.executor.loader.applied_migrations)

    @property
    def pending(self) -> list[tuple[Migration, bool]]:
        return self.executor.migration_plan(self.executor.loader.graph.leaf_nodes())

    @property
    def unknown(self) -> list[str]:
        """The migrations that only a newer version has."""
        ours = self.executor.loader.disk_migrations
        squashed = {key for migration in ours.values() for key in migration.replaces}
        return sorted(".".join(key) for key in self.applied - set(ours) - squashed)

    def refuse_newer(self) -> None:
        if unknown := self.unknown:
            raise CommandError(
                f"The database {self.database.settings_dict['NAME']} was last used by a newer version of "
                f"Rol Negro (it has the migration {unknown[0]}), and this one could damage it. Install that "
                "version again, or go back to a backup from before the upgrade with `rolnegro restore`: "
                "with --replace on SQLite, or into an empty database on PostgreSQL. The automatic backups "
                "are in the data folder's backups/, or in ROLNEGRO_BACKUPS."
            )
