"""The uploads of the automatic backups: one copy of each, in a folder beside them, whichever of them need it.

An upload's name is random and its content never changes, so it is fetched from the storage only once.
"""

import hashlib
import logging
import shutil
from collections.abc import Iterable
from pathlib import Path

from django.core.files.storage import default_storage

from rolnegro.hosting.backups import layout, manifest

SPARE = 200_000_000
"""Bytes that the pool leaves free, or a tenth of a smaller disk. The site may be on the same one."""
MOST_FAILURES = 5
"""After this many failures in a row the storage is taken to be down, and is not waited for again."""

logger = logging.getLogger(__name__)


class UploadPool:
    def __init__(self, backups: Path) -> None:
        self.backups, self.folder = backups, backups / layout.POOL

    def sound_copy(self, name: str, digest: str | None) -> Path | None:
        """The pool's copy, unless it is missing or differs from a `digest` that is known."""
        found = self._digest(name)
        return self.folder / name if found and digest in {found, None} else None

    def fill(self, names: Iterable[str], scratch: Path) -> dict[str, str]:
        """Copies the named uploads in, and gives the digest of each that it now has. One that fails is left out."""
        known = self._needed()
        kept: dict[str, str] = {}
        failures = 0
        for name in names:
            digest = self._digest(name)
            if digest and digest == known.get(name, digest):
                kept[name] = digest
            elif failures < MOST_FAILURES:
                try:
                    kept[name], failures = self._fetch(name, scratch / "upload"), 0
                except FileNotFoundError:
                    logger.warning("The backup leaves out %s, which the storage does not have", name)
                except Exception as error:  # A bucket's errors are those of a library that is optional.
                    logger.warning("The backup leaves out %s, and the next will try again: %s", name, error)
                    failures += 1
        return kept

    def prune(self) -> None:
        """Deletes what no backup beside it needs."""
        needed = self._needed()
        for path in self.folder.rglob("*"):
            if path.is_file() and path.relative_to(self.folder).as_posix() not in needed:
                path.unlink()

    def _needed(self) -> dict[str, str]:
        return {name: digest for one in manifest.all_in(self.backups) for name, digest in one.beside.items()}

    def _digest(self, name: str) -> str | None:
        try:
            return _sha256(self.folder / name) if layout.is_upload(name) else None
        except OSError:
            return None

    def _fetch(self, name: str, draft: Path) -> str:
        with default_storage.open(name) as stored:
            disk = shutil.disk_usage(self.backups)
            if disk.free - stored.size < min(SPARE, disk.total // 10):
                raise OSError(f"the disk of {self.backups} is nearly full")
            with draft.open("wb") as copy:
                shutil.copyfileobj(stored, copy)
        path = self.folder / name
        self.folder.mkdir(mode=0o700, exist_ok=True)
        path.parent.mkdir(parents=True, exist_ok=True)
        layout.put_in_place(draft, path)
        return _sha256(path)


def _sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
