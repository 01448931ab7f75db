from pathlib import Path
from typing import Any

from django.core.management import CommandError, CommandParser

from rolnegro.common.commands import PublicCommand
from rolnegro.hosting import locks
from rolnegro.hosting.backups import layout, scratch_folders, writing
from rolnegro.hosting.startup import require_a_site


class Command(PublicCommand):
    help = "Writes the database, the uploads and the secret key to one file. The site can keep running."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "file", nargs="?", type=Path, default=Path(), help="a file, or a folder for one named by the time"
        )

    def handle(self, *, file: Path, **options: Any) -> None:
        path = file / f"rolnegro-{writing.stamp()}.zip" if file.is_dir() else file
        if path.exists() and not layout.is_backup(path):
            raise CommandError(f"{path} exists, and is not an earlier backup. Choose another name.")
        with locks.data_in_use(), scratch_folders.deleted_on_termination():
            require_a_site()
            missing = writing.write(path)
        for name in missing:
            self.stderr.write(f"Left out, because the storage does not have it: {name}")
        self.stdout.write(f"Wrote {path.absolute()}. It holds every secret of the site: keep it private.")
