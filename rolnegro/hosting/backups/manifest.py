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
    """An upgrade is undone by the older version, which restores only its own format, and ignores new fields."""

    made_at: datetime
    uploads: bool
    """Whether they are inside the file."""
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
    """Of the backups in a folder, whatever their names, oldest first. A file that cannot be read is an OSError."""
    found = []
    for path in filter(Path.is_file, folder.glob("*.zip")):
        try:
            with ZipFile(path) as backup:
                found.append(BackupManifest.read(backup))
        except (FileNotFoundError, BadZipFile, zlib.error, EOFError, KeyError, TypeError, ValueError):
            continue
    return sorted(found, key=lambda manifest: manifest.made_at)
