from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import CommandError, CommandParser
from django.db import DatabaseError

from rolnegro.common.commands import PublicCommand
from rolnegro.hosting import secret_key
from rolnegro.hosting.backups import layout, scratch_folders
from rolnegro.hosting.backups.restoring import restore


class Command(PublicCommand):
    help = "Brings a backup into the configured database and storage. Stop the site first."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, help="a file from `rolnegro backup`, or an automatic backup")
        parser.add_argument(
            "--replace",
            action="store_true",
            help="restore over a site, which is set aside in the data folder",
        )

    def handle(self, *, file: Path, replace: bool, **options: Any) -> None:
        try:
            with scratch_folders.deleted_on_termination():
                restored = restore(file, replace=replace)
        except (OSError, DatabaseError) as error:
            raise CommandError(f"Cannot restore {file}: {error}") from error
        if restored.missing:
            self.stderr.write(
                f"Uploads that are missing or damaged: {len(restored.missing)}, such as {restored.missing[0]}. "
                f"An automatic backup keeps them beside it, in {layout.POOL}/. If that folder was left "
                "behind, copy it too, and restore again with --replace."
            )
        if secret_key.given() not in ("", secret_key.read_or_create(settings.DATA_DIR)):
            self.stderr.write(
                "ROLNEGRO_SECRET_KEY is not the backup's key, so everyone will be signed out. "
                f"To avoid that, set it to the content of {settings.DATA_DIR / 'secret_key'}."
            )
        if restored.kept:
            self.stdout.write(f"What was replaced is in {restored.kept}. Delete it when you are sure.")
        self.stdout.write(f"Restored {file}. Start the site with `rolnegro serve`.")
