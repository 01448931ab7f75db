"""The ZIP file, read with suspicion. Nothing in it is ever unpacked to a path."""

import json
import math
import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from typing import IO, Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from django.utils.translation import gettext as _

from rolnegro.campaigns.archive_checks import require
from rolnegro.campaigns.archive_tables import ArchiveTable
from rolnegro.common.refusals import Refused
from rolnegro.common.zip_directories import directory_size
from rolnegro.transfer.archive.tables import CAMPAIGN, all_tables
from rolnegro.transfer.archive.values import YEARS

FORMAT = "rolnegro-campaign"
VERSION = 2
MANIFEST = "manifest.json"

MEGABYTE = 1024 * 1024
MOST_UNPACKED = 2048 * MEGABYTE
LONGEST_LINE = 4 * MEGABYTE
MOST_ROWS = 2_000_000
LONGEST_DIRECTORY = 8 * MEGABYTE
"""Room for about 100,000 images."""

_BROKEN = (BadZipFile, zlib.error, EOFError, OSError, NotImplementedError, ValueError, OverflowError)
_ESCAPING = re.compile(r"^/|^[A-Za-z]:|\\|(^|/)\.\.(/|$)")
_UNSTORABLE = re.compile(r"(?<!\\)(?:\\\\)*\\u0000|[\ud800-\udfff]")


@dataclass(frozen=True)
class ArchiveManifest:
    version: int
    exported_at: datetime
    exported_by: str
    rows: dict[str, int]


def damaged(where: str) -> Refused:
    """The refusal of a damaged archive. `where` is a file, and perhaps a line and a field, in no language."""
    message = _("The archive is damaged at %(where)s. Export the campaign again.")
    return Refused(message % {"where": where})


class Container:
    def __init__(self, source: IO[bytes]) -> None:
        try:
            _check_directory(source)
            self._zip = ZipFile(source)
        except _BROKEN:
            raise Refused(_("That file is not a ZIP archive, or it is incomplete.")) from None
        self._check_entries()
        self.manifest = self._manifest()

    def rows(self, table: ArchiveTable) -> Iterator[tuple[int, dict[str, Any], int]]:
        """A table's rows, with the fields of the archive's own version, each with its ordinal and its size in bytes."""
        if table.since > self.manifest.version:
            if table.split_from:
                source, split = table.split_from
                for ordinal, whole, size in self.rows(source):
                    yield from ((ordinal, part, size) for part in split(ordinal, whole))
            return
        ordinal, expected = 0, self.manifest.rows[table.name]
        names = table.names_in(self.manifest.version)
        with self._opened(table.path) as file:
            while line := file.readline(LONGEST_LINE + 1):
                ordinal += 1
                row = _parsed(line, f"{table.path}:{ordinal}")
                if ordinal > expected or row.keys() != names:
                    raise damaged(f"{table.path}:{ordinal}")
                yield ordinal, row, len(line)
        if ordinal != expected:
            raise damaged(table.path)

    def path_of(self, table: ArchiveTable) -> str:
        """The file that holds the table's rows in this archive."""
        is_split = table.since > self.manifest.version
        return table.split_from[0].path if table.split_from and is_split else table.path

    def size_of(self, folder: str) -> int:
        """The bytes of a folder's files, once unpacked."""
        return sum(one.file_size for one in self._zip.infolist() if one.filename.startswith(f"{folder}/"))

    def file(self, path: str, most_megabytes: int) -> bytes:
        """An upload's content, held in memory. None that the site exports is past its limit."""
        with self._opened(path) as file:
            content = file.read(most_megabytes * MEGABYTE + 1)
        if len(content) > most_megabytes * MEGABYTE:
            message = _("The limit for such a file in an archive is %(limit)d MB, and %(where)s is larger.")
            raise Refused(message % {"limit": most_megabytes, "where": path})
        return content

    @contextmanager
    def _opened(self, path: str) -> Iterator[IO[bytes]]:
        try:
            with self._zip.open(path) as file:
                yield file
        except (KeyError, *_BROKEN):
            raise damaged(path) from None

    def _check_entries(self) -> None:
        """Refuses unsafe entries, and too large a total.

        Declared sizes can be trusted: `zipfile` stops reading there, and a false one fails its checksum.
        """
        entries = self._zip.infolist()
        for entry in entries:
            name = ascii(entry.filename[:80])[1:-1]
            if _ESCAPING.search(entry.filename):
                raise Refused(_("The archive holds a path that leads outside it: %(path)s") % {"path": name})
            # The other methods unpack without bound, whatever size is asked for. The flag is for a password.
            is_readable = entry.compress_type in (ZIP_STORED, ZIP_DEFLATED) and not entry.flag_bits & 1
            if not is_readable or self._zip.getinfo(entry.filename) is not entry:
                raise damaged(name)
        if sum(entry.file_size for entry in entries) > MOST_UNPACKED:
            raise Refused(_("The limit for an archive is 2 GB unpacked, and this one is larger."))

    def _manifest(self) -> ArchiveManifest:
        found: dict[str, Any] = {}
        if MANIFEST in self._zip.namelist():
            with self._opened(MANIFEST) as file:
                found = _parsed(file.read(LONGEST_LINE + 1), MANIFEST)
        if found.get("format") != FORMAT:
            raise Refused(_("That ZIP file is not a campaign exported from Rol Negro."))
        if type(found.get("version")) is int and found["version"] > VERSION:
            raise Refused(
                _("The archive comes from a newer version of Rol Negro. Upgrade this server first.")
            )
        try:
            version, rows, at = found["version"], found["rows"], datetime.fromisoformat(found["exported_at"])
            require(type(version) is int and version >= 1 and at.tzinfo and at.year in YEARS)
            require(rows.keys() == {table.name for table in all_tables() if table.since <= version})
            require(rows[CAMPAIGN.name] == 1)
            require(all(type(count) is int and count >= 0 for count in rows.values()))
            require(type(found["exported_by"]) is str)
        except (KeyError, TypeError, ValueError, AttributeError):
            raise damaged(MANIFEST) from None
        if sum(rows.values()) > MOST_ROWS:
            raise Refused(_("The limit for an archive is %(limit)d rows.") % {"limit": MOST_ROWS})
        return ArchiveManifest(version, at, found["exported_by"], rows)


def _check_directory(source: IO[bytes]) -> None:
    if directory_size(source) > LONGEST_DIRECTORY:
        message = _("The archive holds too many files. The limit for their list is %(limit)d MB.")
        raise Refused(message % {"limit": LONGEST_DIRECTORY // MEGABYTE})


def _parsed(line: bytes, where: str) -> dict[str, Any]:
    """A line's JSON object.

    It may hold no NUL, half of a surrogate pair or infinite number, as PostgreSQL stores none.
    """
    if len(line) > LONGEST_LINE:
        message = _("The limit for a line of an archive is %(limit)d MB, and %(where)s is longer.")
        raise Refused(message % {"limit": LONGEST_LINE // MEGABYTE, "where": where})
    try:
        found: dict[str, Any] = json.loads(line.decode(), parse_float=_finite, parse_constant=_finite)
        require(isinstance(found, dict))
        require(b"\\u" not in line or not _UNSTORABLE.search(json.dumps(found, ensure_ascii=False)))
    except (ValueError, RecursionError):
        raise damaged(where) from None
    return found


def _finite(number: str) -> float:
    require(math.isfinite(float(number)))
    return float(number)
