"""Keeping an upload, on the disk or in the bucket. The file comes before its row, so a row's file is always whole."""

from collections.abc import Callable, Mapping
from typing import IO

from django.core.files.base import File
from django.core.files.storage import default_storage

from rolnegro.common.keys import new_key
from rolnegro.common.outages.causes import Outage, outage_behind


def store_files(contents: Mapping[str, IO[bytes]], record: Callable[..., str]) -> str:
    """Store a row's files under names that have a new `{key}`, outside any transaction, and give the row's key.

    `record` is the action that makes the row, from the key and each file's name.
    """
    key = new_key()
    names = [pattern.format(key=key) for pattern in contents]
    try:
        for place, content in enumerate(contents.values()):
            names[place] = default_storage.save(names[place], File(content))
        recorded = record(key, *names)
    except Exception as error:
        # A database that went away may have recorded it first. A full disk leaves part of a file.
        if outage_behind(error) is not Outage.UNREACHABLE:
            _delete(names)
        raise
    if recorded != key:  # A repeat of a form whose files are stored already.
        _delete(names)
    return recorded


def _delete(names: list[str]) -> None:
    for name in names:
        default_storage.delete(name)
