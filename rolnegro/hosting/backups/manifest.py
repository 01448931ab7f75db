"""What a backup says about itself."""

import json
import zlib
from dataclasses import asdict, dataclass, field
from datetime import datetime
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from rolnegro.hosting.backups import layout


@dataclass(frozen=True)
class BackupManifest:
    """A backup's own description.

    It may gain fields but must keep its format, because an upgrade is undone by the older version, which restores
    no other.
    """

    made_at: datetime
    uploads: bool
    """Whether the uploads are inside the file."""
    beside: dict[str, str] = field(default_factory=dict)
    """The name and SHA-256 of each upload that is in the pool beside the file."""
    left_out: int = 0
    """How many uploads that its database names are in neither."""

    def write(self, backup: ZipFile) -> None:
        fields = {"format": layout.FORMAT, **asdict(self), "made_at": self.made_at.isoformat()}
        backup.writestr(layout.MANIFEST, json.dumps(fields))

    @classmethod
    def read(cls, backup: ZipFile) -> "BackupManifest":
        match {"beside": {}, "left_out": 0, **json.loads(backup.read(layout.MANIFEST))}:
            case {
                "made_at": str(at),
                "uploads": bool(inside),
                "beside": dict(beside),
                "left_out": int(count),
            }:
                return cls(datetime.fromisoformat(at), inside, beside, count)
        raise ValueError(f"{layout.MANIFEST} has a field missing, or of the wrong kind")


def all_in(folder: Path) -> list[BackupManifest]:
    """The manifests of a folder's backups, whatever their names, oldest first. An unreadable file is an OSError."""
    found = []
    for path in filter(Path.is_file, folder.glob("*.zip")):
        try:
            with ZipFile(path) as backup:
                found.append(BackupManifest.read(backup))
        except (FileNotFoundError, BadZipFile, zlib.error, EOFError, KeyError, TypeError, ValueError):
            continue
    return sorted(found, key=lambda manifest: manifest.made_at)
