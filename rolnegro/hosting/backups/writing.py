"""Making a backup, while the site runs."""

import sqlite3
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from django.conf import settings
from django.core.management import CommandError
from django.db import DatabaseError
from django.utils import timezone

from rolnegro.hosting.backups import databases, layout, scratch_folders, uploads
from rolnegro.hosting.backups.manifest import BackupManifest
from rolnegro.hosting.backups.pool import UploadPool
from rolnegro.hosting.environment import DATABASE_FILE


def stamp() -> str:
    return f"{timezone.now():%Y-%m-%d-%H%M%S}"


def write(path: Path, *, pool: UploadPool | None = None) -> list[str]:
    """Writes a backup, with the uploads in the `pool` or else inside it. Gives the names of those left out."""
    made_at = timezone.now()
    try:
        with scratch_folders.inside(path.parent) as scratch:
            database, draft = scratch / DATABASE_FILE, scratch / "backup"
            databases.snapshot(database)
            if pool:
                uploads.forget_exports(database)
            names = list(uploads.named_in(database))
            with ZipFile(draft, "w", ZIP_DEFLATED, compresslevel=3) as backup:
                backup.writestr(layout.KEY, settings.SECRET_KEY)
                backup.write(database, DATABASE_FILE)
                beside = pool.fill(names, scratch) if pool else {}
                missing = (
                    [name for name in names if name not in beside] if pool else uploads.pack(names, backup)
                )
                BackupManifest(made_at, uploads=pool is None, beside=beside, left_out=len(missing)).write(
                    backup
                )
            layout.put_in_place(draft, path)
    except (OSError, sqlite3.Error, DatabaseError) as error:
        reason = getattr(error, "strerror", None) or error
        raise CommandError(f"Cannot write the backup {path}: {reason}.") from error
    return missing
