"""A release's folder: what a site of that version stored, and the facts that it held."""

import json
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from packaging.version import Version


@dataclass(frozen=True)
class Release:
    folder: Path

    def __str__(self):
        return self.folder.name

    @property
    def backup(self):
        return self.folder / "backup.zip"

    @property
    def archive(self):
        return self.folder / "campaign.zip"

    @property
    def workbook(self):
        return self.folder / "decks.xlsx"

    @property
    def facts_file(self):
        return self.folder / "facts.json"

    @cached_property
    def facts(self):
        return json.loads(self.facts_file.read_text(encoding="utf-8"))


_FOLDERS = Path(__file__).parent.glob("[0-9]*")
RELEASES = [Release(folder) for folder in sorted(_FOLDERS, key=lambda folder: Version(folder.name))]
"""Oldest first."""
