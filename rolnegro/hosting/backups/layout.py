"""What a backup holds. It is a ZIP file, laid out like a data folder."""

import json
import os
from pathlib import Path
from zipfile import BadZipFile, ZipFile, ZipInfo

from django.core.management import CommandError

from rolnegro.hosting.environment import DATABASE_FILE

FORMAT = 1
MANIFEST = "rolnegro-backup.json"
KEY = "secret_key"
UPLOADS = "uploads/"
POOL = "rolnegro-uploads"
"""The folder of uploads beside automatic backups. Not `uploads`, which the operator's folder may already have."""
NEWER = "It was made by a newer version of Rol Negro. Install that version, or a later one."


class UnusableBackup(CommandError):
    def __init__(self, reason: str) -> None:
        super().__init__(f"This file cannot be restored. {reason} Nothing was changed.")


def is_backup(path: Path) -> bool:
    try:
        with ZipFile(path) as file:
            return MANIFEST in file.namelist()
    except (BadZipFile, OSError):
        return False


def verify(backup: ZipFile) -> None:
    """Reads every byte, so that damage shows before anything is touched."""
    names = backup.namelist()
    if MANIFEST not in names:
        raise UnusableBackup("It is not a backup of a site. For a campaign's archive, use `rolnegro import`.")
    match json.loads(backup.read(MANIFEST)):
        case {"format": int(version)} if version > FORMAT:
            raise UnusableBackup(NEWER)
        case {"format": 1}:
            pass
        case _:
            raise UnusableBackup("It is damaged: it does not say its format.")
    for entry in backup.infolist():
        if not _belongs(entry):
            raise UnusableBackup(f"It holds a path that has no place in a backup: {entry.filename!r}.")
    for name in (DATABASE_FILE, KEY):
        if name not in names:
            raise UnusableBackup(f"It is damaged: {name} is missing.")
    if damaged := backup.testzip():
        raise UnusableBackup(f"It is damaged: {damaged} fails its checksum.")
    if not backup.read(KEY).decode().strip():
        raise UnusableBackup(f"It is damaged: {KEY} is empty.")


def _belongs(entry: ZipInfo) -> bool:
    name = entry.filename
    if name in (MANIFEST, DATABASE_FILE, KEY):
        return True
    return name.startswith(UPLOADS) and is_upload(name.removesuffix("/"))


def is_upload(name: str) -> bool:
    """Whether a path stays inside the folder that it starts from, on every system."""
    return not set(name.split("/")) & {"", ".", ".."} and not set(name) & {"\\", ":"}


def put_in_place(draft: Path, path: Path) -> None:
    """Renames a finished file to `path`, where it is private and whole, even after a power cut."""
    draft.chmod(0o600)
    with draft.open("rb+") as file:
        os.fsync(file.fileno())
    draft.replace(path)
