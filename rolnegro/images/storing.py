"""Keeping an upload, on the disk or in the bucket. The file comes before its row, so a row's file is always whole."""

from collections.abc import Callable

from django.core.files.base import ContentFile
from django.core.files.storage import default_storage

from rolnegro.common.keys import new_key
from rolnegro.common.outages.causes import Outage, outage_behind


def store_file(pattern: str, content: bytes, record: Callable[[str, str], str]) -> str:
    """Store a file under a name that has a new `{key}`, outside any transaction, and give its row's key.

    `record` is the action that makes the row, from the key and the name.
    """
    key = new_key()
    name = pattern.format(key=key)
    try:
        name = default_storage.save(name, ContentFile(content))
        recorded = record(key, name)
    except Exception as error:
        # A database that went away may have recorded it first. A full disk leaves part of a file.
        if outage_behind(error) is not Outage.UNREACHABLE:
            default_storage.delete(name)
        raise
    if recorded != key:  # A repeat of a form whose file is stored already.
        default_storage.delete(name)
    return recorded
