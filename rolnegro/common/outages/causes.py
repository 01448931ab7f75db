"""Tells an outage from a bug, and logs it in one line."""

import errno
import logging
import sqlite3
import time
from enum import Enum

from django.db import InterfaceError, OperationalError

LOG_EVERY = 60
"""Seconds between two lines about one outage, which every poll and every pass of the clock meets."""

logger = logging.getLogger("rolnegro.common.outages")


class Outage(Enum):
    """A kind of outage. Its value is the log's message to the operator."""

    DISK_FULL = "The disk is full. Free some space"
    BUSY = "The database is busy. If it lasts, end the program that holds its lock"
    UNREACHABLE = "The database cannot be reached. Check that it is running"


_SQLITE = {
    sqlite3.SQLITE_FULL: Outage.DISK_FULL,
    sqlite3.SQLITE_IOERR_SHMSIZE: Outage.DISK_FULL,
    sqlite3.SQLITE_BUSY: Outage.BUSY,
    sqlite3.SQLITE_CANTOPEN: Outage.UNREACHABLE,
    sqlite3.SQLITE_IOERR: Outage.UNREACHABLE,
}
_POSTGRESQL = {
    "53100": Outage.DISK_FULL,  # disk_full
    "53300": Outage.BUSY,  # too_many_connections
    "55P03": Outage.BUSY,  # lock_not_available
    "57P01": Outage.UNREACHABLE,  # admin_shutdown
    "57P02": Outage.UNREACHABLE,  # crash_shutdown
    "57P03": Outage.UNREACHABLE,  # cannot_connect_now
    None: Outage.UNREACHABLE,  # The driver's own: no server answered.
}
_logged_at: dict[Outage, float] = {}


def outage_behind(error: BaseException | None, expected: Outage | None = None) -> Outage | None:
    """The outage behind an error, however it was wrapped. It is logged, unless `expected` or it has just been."""
    while error is not None:
        if outage := _outage(error):
            if outage is not expected:
                _log(outage, error)
            return outage
        error = error.__cause__ or error.__context__
    return None


def _outage(error: BaseException) -> Outage | None:
    if isinstance(error, OSError):
        return Outage.DISK_FULL if error.errno in {errno.ENOSPC, errno.EDQUOT} else None
    if code := getattr(error, "sqlite_errorcode", None):
        return _SQLITE.get(code) or _SQLITE.get(code & 0xFF)  # The low byte is the family of a finer code.
    if isinstance(error, OperationalError | InterfaceError):
        return _POSTGRESQL.get(getattr(error.__cause__, "sqlstate", ""))
    return None


def _log(outage: Outage, error: BaseException) -> None:
    now = time.monotonic()
    if outage not in _logged_at or now - _logged_at[outage] >= LOG_EVERY:
        _logged_at[outage] = now
        detail = " ".join(str(error).partition("\n")[0].split())
        logger.error("%s: the site then recovers by itself. (%s)", outage.value, detail)
