"""Set-up that many tests share is run once in each process. The others get a copy of all that it left."""

from copy import deepcopy
from dataclasses import dataclass
from pathlib import Path

import time_machine
from django.apps import apps
from django.conf import settings
from django.db import connection
from django.utils import timezone, translation

from rolnegro.accounts.models import User
from rolnegro.campaigns.models import Campaign

MADE_BY_MIGRATE = {"auth", "contenttypes"}

_recordings = {}


@dataclass(frozen=True)
class Recording:
    result: object
    rows: dict[tuple[str, str], list[tuple]]
    files: dict[Path, bytes]

    def replay(self):
        with connection.cursor() as cursor:
            for (table, columns), rows in self.rows.items():
                blanks = ", ".join(["%s"] * len(rows[0]))
                cursor.executemany(f'INSERT INTO "{table}" ({columns}) VALUES ({blanks})', rows)
        for path, content in self.files.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
        return deepcopy(self.result)


def stored_rows():
    """Without the columns that the database works out, which cannot be inserted."""
    found = {}
    with connection.cursor() as cursor:
        for model in apps.get_models(include_auto_created=True):
            if model._meta.app_label not in MADE_BY_MIGRATE:
                columns = ", ".join(
                    f'"{one.column}"' for one in model._meta.concrete_fields if not one.generated
                )
                table = model._meta.db_table
                found[table, columns] = cursor.execute(f'SELECT {columns} FROM "{table}"').fetchall()
    return {table: rows for table, rows in found.items() if rows}


def _uploads():
    return {path for path in Path(settings.MEDIA_ROOT).rglob("*") if path.is_file()}


def replayed(build, *arguments):
    """What `build(*arguments)` gives, with its rows and uploads. It must depend on no patch or setting.

    The rows keep their ids, so they are only copied into an empty database, in a test that is rolled back.
    """
    if not connection.in_atomic_block or User.objects.exists() or Campaign.objects.exists():
        return build(*arguments)
    moment = time_machine.escape_hatch.is_travelling() and timezone.now()
    case = (build, arguments, translation.get_language(), moment)
    if case in _recordings:
        return _recordings[case].replay()
    earlier = _uploads()
    result = build(*arguments)
    files = {path: path.read_bytes() for path in _uploads() - earlier}
    _recordings[case] = Recording(deepcopy(result), stored_rows(), files)
    return result
