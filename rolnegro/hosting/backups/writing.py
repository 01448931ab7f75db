"""Making a backup, while the site runs."""

import json
import sqlite3
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from django.conf import settings
from django.core.management import CommandError
from django.db import DatabaseError
from django.utils import timezone

from rolnegro.hosting.backups import databases, drafts, layout, uploads
from rolnegro.hosting.environment import DATABASE_FILE


def stamp() -> str:
    return f"{timezone.now():%Y-%m-%d-%H%M%S}"


def write(path: Path, *, with_uploads: bool) -> list[str]:
    """Gives the names of the uploads that could not be found."""
    manifest = {"format": layout.FORMAT, "made_at": timezone.now().isoformat(), "uploads": with_uploads}
    try:
        with drafts.inside(path.parent) as scratch:
            database, draft = scratch / DATABASE_FILE, scratch / "backup"
            databases.snapshot(database)
            with ZipFile(draft, "w", ZIP_DEFLATED, compresslevel=3) as backup:
                backup.writestr(layout.MANIFEST, json.dumps(manifest))
                backup.writestr(layout.KEY, settings.SECRET_KEY)
                backup.write(database, DATABASE_FILE)
                missing = uploads.pack(database, backup) if with_uploads else []
            layout.put_in_place(draft, path)
    except (OSError, sqlite3.Error, DatabaseError) as error:
        reason = getattr(error, "strerror", None) or error
        raise CommandError(f"Cannot write the backup {path}: {reason}.") from error
    return missing
