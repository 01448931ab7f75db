"""The backups that a site on SQLite makes by itself. They leave out the uploads, which stay in their storage."""

from pathlib import Path

from django.conf import settings
from django.db import connection
from django.utils import timezone

from rolnegro.accounts.models import User
from rolnegro.hosting import locks
from rolnegro.hosting.backups import drafts, writing
from rolnegro.hosting.schema import Schema

DAILY_KEPT = 7
UPGRADES_KEPT = 3


def daily() -> None:
    """One for each day, by UTC. A site with no accounts makes none, so a lost database never pushes out its copies."""
    drafts.sweep(settings.DATA_DIR)
    drafts.sweep(_folder())
    path = _folder() / f"daily-{timezone.now():%Y-%m-%d}.zip"
    if not _applies() or path.exists() or not User.objects.exists():
        return
    with locks.held("backup") as got:
        if got and not path.exists():
            _write(path)
            _keep(DAILY_KEPT, "daily-*.zip", path)


def before_migrating(schema: Schema) -> None:
    if not (_applies() and schema.applied and schema.pending):
        return
    ending = f"-schema{len(schema.applied)}.zip"
    path = _folder() / f"before-upgrade-{writing.stamp()}{ending}"
    with locks.held("backup", wait=True):
        _write(path)
        # One for each schema, or restarts after an upgrade that fails halfway would push out the copy from before it.
        _keep(1, f"before-upgrade-*{ending}", path)
        _keep(UPGRADES_KEPT, "before-upgrade-*.zip", path)


def _applies() -> bool:
    return connection.vendor == "sqlite" and not settings.DEMO


def _folder() -> Path:
    return Path(settings.DATA_DIR, "backups")


def _write(path: Path) -> None:
    path.parent.mkdir(mode=0o700, exist_ok=True)
    writing.write(path, with_uploads=False)


def _keep(count: int, pattern: str, newest: Path) -> None:
    others = sorted(set(_folder().glob(pattern)) - {newest}, reverse=True)
    for old in others[count - 1 :]:
        old.unlink()
