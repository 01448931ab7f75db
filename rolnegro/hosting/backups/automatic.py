"""The backups that a site makes by itself. They keep their uploads in one pool, beside them."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError
from django.utils import timezone

from rolnegro.accounts.models import User
from rolnegro.common.outages.causes import outage_behind
from rolnegro.hosting import locks
from rolnegro.hosting.backups import scratch_folders, writing
from rolnegro.hosting.backups.pool import UploadPool
from rolnegro.hosting.schema import Schema

DAILY_KEPT = 7
UPGRADES_KEPT = 3

logger = logging.getLogger(__name__)


def daily() -> bool:
    """Makes today's backup if it is missing, and says whether all went well.

    A failure is logged, and kept for the administrator's page.
    """
    scratch_folders.sweep(settings.DATA_DIR)
    if (folder := settings.BACKUPS_DIR) is None:
        return True
    try:
        _make_todays(folder)
    except CommandError as error:
        if not outage_behind(error):
            logger.error("%s The clock will try again.", error)
        with suppress(OSError):  # The data folder may be what is full.
            _failure_file().write_text(str(error), encoding="utf-8")
        return False
    _failure_file().unlink(missing_ok=True)
    return True


def failure() -> str:
    """Why the last try at a daily backup failed, if it did."""
    try:
        return _failure_file().read_text(encoding="utf-8", errors="replace")
    except FileNotFoundError:
        return ""


def before_migrating(schema: Schema) -> None:
    if not ((folder := settings.BACKUPS_DIR) and schema.applied and schema.pending):
        return
    ending = f"-schema{len(schema.applied)}.zip"
    path = folder / f"before-upgrade-{writing.stamp()}{ending}"
    with _using(folder), locks.held("backup", folder=folder, wait=True):
        writing.write(path, pool=UploadPool(folder))
        # One for each schema, or restarts after an upgrade that fails halfway would push out the copy from before it.
        _keep(1, f"before-upgrade-*{ending}", path)
        _keep(UPGRADES_KEPT, "before-upgrade-*.zip", path)
        UploadPool(folder).prune()


def _make_todays(folder: Path) -> None:
    """Makes one backup a day, by UTC.

    A site with no accounts makes none, so that a lost database never pushes out its copies.
    """
    if not User.objects.exists():
        return
    path = folder / f"daily-{timezone.now():%Y-%m-%d}.zip"
    with _using(folder), locks.held("backup", folder=folder) as got:
        scratch_folders.sweep(folder)
        if got and not path.exists():
            writing.write(path, pool=UploadPool(folder))
            _keep(DAILY_KEPT, "daily-*.zip", path)
            UploadPool(folder).prune()


@contextmanager
def _using(folder: Path) -> Iterator[None]:
    try:
        # Without its parents, which are missing when their disk is not mounted.
        folder.mkdir(mode=0o700, exist_ok=True)
        yield
    except OSError as error:
        raise CommandError(
            f"Cannot keep backups in {folder}: {error}. Check that its disk is mounted and that the site may "
            "write there, or name another folder in ROLNEGRO_BACKUPS."
        ) from error


def _keep(count: int, pattern: str, newest: Path) -> None:
    others = sorted(set(newest.parent.glob(pattern)) - {newest}, reverse=True)
    for old in others[count - 1 :]:
        old.unlink()


def _failure_file() -> Path:
    return Path(settings.DATA_DIR, "backup-failure.txt")
