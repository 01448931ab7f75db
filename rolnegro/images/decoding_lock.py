"""One image is decoded at a time, among all the processes that share a data folder."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.core.files import locks
from django.utils.translation import gettext as _

from rolnegro.common.refusals import Refused

MOST_IN_LINE = 2
"""Images in one process, with the one being decoded: fewer than its threads, so that pages are still served."""

_line = threading.BoundedSemaphore(MOST_IN_LINE)


class Busy(Refused):
    """Too many images are waiting to be decoded. The same one will do in a moment."""


@contextmanager
def turn_to_decode() -> Iterator[None]:
    if not _line.acquire(blocking=False):
        raise Busy(_("The server is busy with other images. Wait a moment and send it again."))
    try:
        with (settings.DATA_DIR / "images.lock").open("ab") as file:
            locks.lock(file, locks.LOCK_EX)
            yield
    finally:
        _line.release()
