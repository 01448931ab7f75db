"""Writing an archive, a row at a time."""

import json
import shutil
from array import array
from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from typing import IO, Any
from zipfile import ZIP_DEFLATED, ZipFile

from django.core.files.storage import default_storage
from django.utils import timezone
from django.utils.translation import gettext as _

from rolnegro.campaigns.archive_tables import WITHHELD, ArchiveTable
from rolnegro.campaigns.models import Campaign, Membership
from rolnegro.common.refusals import Refused
from rolnegro.transfer.archive.container import FORMAT, MANIFEST, VERSION
from rolnegro.transfer.archive.snapshot import snapshot
from rolnegro.transfer.archive.tables import all_tables, tables_with_files
from rolnegro.transfer.archive.values import written

_CHUNK = 200


def export(
    campaign: Campaign, out: IO[bytes], progress: Callable[[int, int], None], *, by: Membership | None = None
) -> None:
    """Writes an archive, which holds all that a GM may read. Whoever imports it takes over the seat `by`."""
    with ZipFile(out, "w", ZIP_DEFLATED) as archive:
        with snapshot() as database:
            ids = {table.model: _ids(table, campaign, database) for table in all_tables()}
            rows = {table.name: len(ids[table.model]) for table in all_tables()}
            archive.writestr(MANIFEST, _manifest(rows, by))
            files = list(_files(campaign, database))
            done, total = 0, sum(rows.values()) + len(files)
            for table in all_tables():
                with archive.open(table.path, "w", force_zip64=True) as file:
                    for row in _rows(table, campaign, database, ids):
                        file.write(
                            json.dumps(row, ensure_ascii=False, separators=(",", ":")).encode() + b"\n"
                        )
                        done += 1
                        progress(done, total)
        for copied, (name, path) in enumerate(files, 1):
            _copy_file(name, archive, path)
            progress(done + copied, total)


def _manifest(rows: dict[str, int], by: Membership | None) -> str:
    origin = {"exported_at": written(timezone.now()), "exported_by": by.key if by else ""}
    return json.dumps({"format": FORMAT, "version": VERSION, **origin, "rows": rows}, indent=2)


def _ids(table: ArchiveTable, campaign: Campaign, database: str) -> Sequence[int]:
    """The ids of a table's rows, in order, so that a row's ordinal is its place here."""
    return array("q", table.rows(campaign.pk).using(database).values_list("pk", flat=True).iterator())


def _rows(
    table: ArchiveTable, campaign: Campaign, database: str, ids: dict[Any, Sequence[int]]
) -> Iterator[dict[str, Any]]:
    by_ordinal = {
        name: ids[field.related_model]
        for name, field in table.fields.items()
        if field.is_relation and field.target_field.primary_key
    }
    for row in table.rows(campaign.pk).using(database).values(*table.fields).iterator(_CHUNK):
        for withhold in WITHHELD[table.model]:
            row.update(withhold(row))
        yield {
            name: _ordinal(by_ordinal[name], value) if name in by_ordinal and value else written(value)
            for name, value in row.items()
        }


def _ordinal(ids: Sequence[int], pk: int) -> int:
    place = bisect_left(ids, pk)
    if place == len(ids) or ids[place] != pk:
        raise LookupError(f"a row refers to {pk}, which is in another campaign")
    return place + 1


def _files(campaign: Campaign, database: str) -> Iterator[tuple[str, str]]:
    """Each upload's name in the storage, and its path in the archive."""
    for table in tables_with_files():
        names = table.rows(campaign.pk).using(database).values_list("file", flat=True)
        yield from ((name, table.file_path(ordinal)) for ordinal, name in enumerate(names, 1))


def _copy_file(name: str, archive: ZipFile, path: str) -> None:
    try:
        with default_storage.open(name) as stored, archive.open(path, "w") as file:
            shutil.copyfileobj(stored, file)
    except FileNotFoundError:
        message = _(
            "The file %(name)s is missing from this server. Whoever runs it can restore it from a backup."
        )
        raise Refused(message % {"name": name}) from None
