"""Keeps the demo's database in step with the schema. It is rebuilt, never migrated."""

import hashlib
import inspect
from pathlib import Path

from django.conf import settings
from django.db import connections
from django.db.migrations.loader import MigrationLoader
from django.utils.module_loading import import_string

from rolnegro.hosting.environment import DATABASE_FILE
from rolnegro.hosting.startup import prepare_database


def schema_fingerprint() -> str:
    """A digest of every migration's name and text, since an unreleased one may be edited in place."""
    digest = hashlib.sha256()
    for name, migration in sorted(MigrationLoader(None).disk_migrations.items()):
        digest.update(repr(name).encode())
        digest.update(Path(inspect.getfile(type(migration))).read_bytes())
    return digest.hexdigest()


def is_current() -> bool:
    stamp, database = _stamp(), settings.DATA_DIR / DATABASE_FILE
    return database.exists() and stamp.exists() and stamp.read_text() == schema_fingerprint()


def rebuild() -> None:
    """Builds the demo anew. Its stamp goes first and comes back last, so a build that is cut short starts again."""
    if not settings.DEMO:
        raise RuntimeError("Only the demo's database may be rebuilt.")
    _stamp().unlink(missing_ok=True)
    connections.close_all()
    for suffix in ("", "-wal", "-shm"):
        (settings.DATA_DIR / f"{DATABASE_FILE}{suffix}").unlink(missing_ok=True)
    prepare_database()
    import_string("rolnegro.demo.build.build")()
    _stamp().write_text(schema_fingerprint())


def _stamp() -> Path:
    return settings.DATA_DIR / "built_for_schema"
