"""How the backups, the clock, the mail and the disk stand, for the administrator. It holds nothing of any game."""

import shutil
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from pathlib import Path

from django.conf import settings
from django.utils import timezone

from rolnegro.hosting.backups import automatic, manifest
from rolnegro.notifications.mail.queries import MailQueue, mail_queue
from rolnegro.pace import heartbeat

BACKUP_IS_OLD = timedelta(hours=26)
LITTLE_ROOM = 2**30
"""A disk is nearly full below this many free bytes, or a tenth of a smaller disk."""


@dataclass(frozen=True)
class Backups:
    folder: Path
    latest: manifest.BackupManifest | None
    failure: str

    @property
    def are_overdue(self) -> bool:
        return self.latest is not None and timezone.now() - self.latest.made_at > BACKUP_IS_OLD


@dataclass(frozen=True)
class Disk:
    folder: Path
    free: int
    total: int

    @property
    def is_nearly_full(self) -> bool:
        return self.free < min(LITTLE_ROOM, self.total // 10)


@dataclass(frozen=True)
class SiteState:
    backups: Backups | None
    """None if this server makes none."""
    clock_ran_at: datetime | None
    clock_is_overdue: bool
    mail: MailQueue | None
    """None if the site sends none."""
    disks: list[Disk]


def site_state() -> SiteState:
    return SiteState(
        backups=_backups(settings.BACKUPS_DIR) if settings.BACKUPS_DIR else None,
        clock_ran_at=heartbeat.last_beat(),
        clock_is_overdue=heartbeat.is_overdue(),
        mail=mail_queue() if settings.MAIL_SERVER else None,
        disks=_disks(),
    )


def _backups(folder: Path) -> Backups:
    """How the backups stand, read from the files so that it never tells of one that has gone."""
    try:
        made = manifest.all_in(folder)
        return Backups(folder, made[-1] if made else None, automatic.failure())
    except OSError as error:
        return Backups(folder, None, str(error))


def _disks() -> list[Disk]:
    """The data folder's disk, and that of the backups if it is another."""
    by_device: dict[int, Disk] = {}
    for folder in filter(None, [settings.DATA_DIR, settings.BACKUPS_DIR]):
        with suppress(OSError):
            usage = shutil.disk_usage(folder)
            by_device.setdefault(folder.stat().st_dev, Disk(folder, usage.free, usage.total))
    return list(by_device.values())
