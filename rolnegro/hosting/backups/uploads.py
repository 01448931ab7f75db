"""The uploaded files in a backup. They are reached through the default storage, wherever that keeps them."""

import hashlib
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import IO
from zipfile import ZipFile, ZipInfo

from django.apps import apps
from django.core.files import File
from django.core.files.storage import default_storage
from django.db.models import FileField

from rolnegro.hosting.backups.layout import UPLOADS
from rolnegro.jobs.models import Job


def named_in(database: Path) -> Iterator[str]:
    """The files that a copy of the database names, in any version of the schema.

    Each is whole, because a file is stored before its row.
    """
    with closing(sqlite3.connect(database)) as copy:
        selects = [
            f'SELECT "{field.column}" FROM "{model._meta.db_table}"'  # noqa: S608
            for model in apps.get_models()
            for field in model._meta.get_fields(include_parents=False)
            if isinstance(field, FileField) and _has_column(copy, model._meta.db_table, field.column)
        ]
        yield from (name for (name,) in copy.execute(" UNION ".join(["SELECT ''", *selects])) if name)


def forget_exports(database: Path) -> None:
    """Drops finished exports and books from a copy of the database. They repeat the images, and can be made anew."""
    table = Job._meta.db_table
    with closing(sqlite3.connect(database)) as copy, copy:
        if _has_column(copy, table, "product"):
            copy.execute(f"DELETE FROM {table} WHERE product <> ''")  # noqa: S608


def _has_column(copy: sqlite3.Connection, table: str, column: str | None) -> bool:
    return bool(copy.execute("SELECT 1 FROM pragma_table_info(?) WHERE name = ?", [table, column]).fetchone())


def pack(names: list[str], backup: ZipFile) -> list[str]:
    """Writes the named uploads into the backup, and gives the names that the storage lacks."""
    missing = []
    for name in names:
        try:
            stored = default_storage.open(name)
        except FileNotFoundError:
            missing.append(name)
            continue
        # Not compressed again: they are WebP and ZIP files.
        with stored, backup.open(ZipInfo(UPLOADS + name), "w", force_zip64=True) as entry:
            shutil.copyfileobj(stored, entry)
    return missing


def unpack(backup: ZipFile, kept: Path) -> None:
    for entry in backup.infolist():
        if entry.filename.startswith(UPLOADS) and not entry.is_dir():
            with backup.open(entry) as content:
                put_back(entry.filename.removeprefix(UPLOADS), content, entry.file_size, kept)


def put_back(name: str, content: IO[bytes], size: int, kept: Path) -> None:
    """Stores an upload. A file with the same name and other content is first moved into `kept`."""
    if default_storage.exists(name):
        with default_storage.open(name) as stored:
            if _digest(stored) == _digest(content):
                return
        content.seek(0)
        _set_aside(name, kept / UPLOADS / name)
    file = File(content, name)
    file.size = size
    default_storage.save(name, file)


def _digest(file: IO[bytes]) -> bytes:
    digest = hashlib.sha256()
    while chunk := file.read(2**16):
        digest.update(chunk)
    return digest.digest()


def _set_aside(name: str, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with default_storage.open(name) as stored, path.open("wb") as copy:
        shutil.copyfileobj(stored, copy)
    default_storage.delete(name)
