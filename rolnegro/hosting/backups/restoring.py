"""Bringing a backup into whichever database and storage the site is configured with.

The backup is checked and migrated in a scratch folder. The site is touched only when that has gone well.
"""

import sqlite3
import zlib
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import mkdtemp
from zipfile import BadZipFile, ZipFile

from django.conf import settings
from django.core.files.storage import default_storage
from django.core.management import CommandError
from django.db import DEFAULT_DB_ALIAS, DatabaseError

from rolnegro.accounts.models import User
from rolnegro.hosting import locks
from rolnegro.hosting.backups import databases, layout, scratch_folders, uploads, writing
from rolnegro.hosting.backups.databases import site
from rolnegro.hosting.backups.layout import UnusableBackup
from rolnegro.hosting.backups.manifest import BackupManifest
from rolnegro.hosting.backups.pool import UploadPool
from rolnegro.hosting.environment import DATABASE_FILE
from rolnegro.hosting.migrating import migrate
from rolnegro.hosting.schema import Schema
from rolnegro.hosting.startup import require_fit_database
from rolnegro.pace import heartbeat

IN_USE = "The site is running, or something else has its database open. Stop every server, then restore."
DAMAGE = (BadZipFile, zlib.error, EOFError, ValueError, RuntimeError, sqlite3.Error, DatabaseError)


@dataclass(frozen=True)
class Restored:
    kept: Path | None
    """The folder with what was replaced."""
    missing: list[str]
    """The uploads that the storage lacks, and of which the backup has no sound copy."""


def restore(path: Path, *, replace: bool) -> Restored:
    require_fit_database()
    with ExitStack() as stack:
        if not stack.enter_context(locks.held("data")) or _has_other_clients():
            raise CommandError(IN_USE)
        if site().vendor == "postgresql":
            Schema(site()).refuse_newer()
        occupied = _is_occupied()
        if occupied and not replace:
            raise CommandError(
                f"The database {site().settings_dict['NAME']} already holds a site. Restore into an empty "
                "one, or add --replace, which sets the present one aside in the data folder."
            )
        scratch = stack.enter_context(scratch_folders.inside(settings.DATA_DIR))
        try:
            backup = stack.enter_context(ZipFile(path))
            _stage(backup, scratch)
            digests = BackupManifest.read(backup).beside
        except DAMAGE as error:
            raise UnusableBackup(f"It is damaged, or is not a backup: {error}.") from error

        kept = Path(mkdtemp(prefix=f"replaced-{writing.stamp()}-", dir=settings.DATA_DIR))
        try:
            uploads.unpack(backup, kept)
            named = list(uploads.named_in(scratch / DATABASE_FILE))
            pool, inside = UploadPool(path.resolve().parent), set(backup.namelist())
            for name in named:
                if layout.UPLOADS + name not in inside and (copy := pool.sound_copy(name, digests.get(name))):
                    with copy.open("rb") as content:
                        uploads.put_back(name, content, copy.stat().st_size, kept)
            missing = [name for name in named if not default_storage.exists(name)]
            _install(scratch, kept, occupied=occupied)
        finally:
            with suppress(OSError):
                kept.rmdir()  # Only if it is empty.
        return Restored(kept if kept.exists() else None, missing)


def _has_other_clients() -> bool:
    """Whether a server with no lock in this data folder, such as one on another machine, has the database open."""
    if site().vendor == "postgresql":
        with site().cursor() as cursor:
            cursor.execute(
                "SELECT 1 FROM pg_stat_activity WHERE datname = current_database() "
                "AND pid <> pg_backend_pid() AND usename IS NOT NULL"
            )
            return cursor.fetchone() is not None
    site().close()
    if not _sqlite_file().exists():
        return False
    try:
        with closing(sqlite3.connect(_sqlite_file(), timeout=1)) as probe:
            probe.executescript("PRAGMA locking_mode=EXCLUSIVE; BEGIN EXCLUSIVE; ROLLBACK")
    except sqlite3.DatabaseError as error:
        return error.sqlite_errorcode == sqlite3.SQLITE_BUSY
    return False


def _is_occupied() -> bool:
    """Whether the database has something to lose. One with no accounts has not, and an unreadable one may have."""
    if site().vendor == "sqlite" and not _sqlite_file().exists():
        return False
    try:
        return User._meta.db_table in site().introspection.table_names() and User.objects.exists()
    except DatabaseError:
        return True


def _stage(backup: ZipFile, scratch: Path) -> None:
    layout.verify(backup)
    backup.extractall(scratch, [DATABASE_FILE, layout.KEY])
    databases.check(scratch / DATABASE_FILE)
    with databases.opened(scratch / DATABASE_FILE, DEFAULT_DB_ALIAS) as staged:
        schema = Schema(staged)
        if schema.unknown:
            raise UnusableBackup(layout.NEWER)
        if not schema.applied:
            raise UnusableBackup("Its database holds no site.")
        migrate()
        heartbeat.mark_as_down()


def _install(scratch: Path, kept: Path, *, occupied: bool) -> None:
    key, staged = Path(settings.DATA_DIR, layout.KEY), scratch / DATABASE_FILE
    is_another_key = (scratch / layout.KEY).read_text(encoding="utf-8") != settings.SECRET_KEY
    leaves_sqlite_behind = site().vendor != "sqlite" and Path(settings.DATA_DIR, DATABASE_FILE).exists()
    if occupied or (leaves_sqlite_behind and is_another_key):
        (kept / layout.KEY).touch(mode=0o600)
        (kept / layout.KEY).write_text(settings.SECRET_KEY, encoding="utf-8")
    if site().vendor == "sqlite":
        site().close()
        # Moved and not read, since damage may be why it is replaced. Its log must not meet the new file.
        aside = kept / DATABASE_FILE if occupied else scratch / "blank"
        for suffix in ("", "-wal", "-shm", "-journal"):
            with suppress(FileNotFoundError):
                Path(f"{_sqlite_file()}{suffix}").replace(f"{aside}{suffix}")
        layout.put_in_place(staged, _sqlite_file())
    else:
        if occupied:
            databases.snapshot(kept / DATABASE_FILE)
        migrate()
        with databases.opened(staged) as source:
            databases.copy_rows(source, site())
    layout.put_in_place(scratch / layout.KEY, key)


def _sqlite_file() -> Path:
    return Path(site().settings_dict["NAME"])
