"""A site as a release left it when it was stopped, with nothing yet migrated."""

from zipfile import ZipFile

from django.core.management import call_command
from django.db import connections

from rolnegro.hosting.backups import databases
from rolnegro.hosting.environment import DATABASE_FILE
from rolnegro.hosting.schema import Schema


def install(release, folder):
    """Its backup holds a data folder. PostgreSQL gets the release's own migrations, and then the rows."""
    with ZipFile(release.backup) as backup:
        backup.extractall(folder, [name for name in backup.namelist() if not name.endswith(".json")])
    site = connections["default"]
    if site.vendor == "postgresql":
        with databases.opened(folder / DATABASE_FILE) as stored:
            released, blank = Schema(stored).applied, Schema(site)
            plan = [step for step in blank.pending if (step[0].app_label, step[0].name) in released]
            blank.executor.migrate(None, plan=plan)
            call_command("createcachetable")
            databases.copy_rows(stored, site)
        (folder / DATABASE_FILE).unlink()
        assert Schema(site).applied == released
