"""A ZIP file's list of entries, which `zipfile` reads whole as it opens one, in ten times its size of memory."""

import zipfile
from typing import IO


def directory_size(source: IO[bytes]) -> int:
    """The list's size in bytes, without reading it. The declared count is no bound: `zipfile` ignores it."""
    # Private, but a reader of our own could be made to find another directory than the one that is then opened.
    end = zipfile._EndRecData(source)  # type: ignore[attr-defined]
    return int(end[zipfile._ECD_SIZE]) if end else 0  # type: ignore[attr-defined]
