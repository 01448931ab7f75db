"""What happens with nobody at the keyboard: deadlines, reminders, the outbox, long work and backups.

All that it knows is in the database, so it survives a restart, and any number can run at once.
"""

import logging
import sys
import threading
import time
from collections.abc import Callable
from functools import partial

from django.conf import settings
from django.db import connection
from django.utils import timezone

from rolnegro.case.documents import sweeping
from rolnegro.common.outages.causes import outage_behind
from rolnegro.erasure import unshown_images
from rolnegro.hosting.backups import automatic
from rolnegro.jobs.running import run_waiting
from rolnegro.maps.pictures import unused_pictures
from rolnegro.members.merging_seats import finish_merges
from rolnegro.notifications import passes
from rolnegro.pace import downtime, heartbeat
from rolnegro.pace.driver import drive
from rolnegro.pace.pending_work import campaigns_with_pending_work
from rolnegro.transfer.archive import discarding
from rolnegro.transfer.threads import uploads

logger = logging.getLogger(__name__)


def run() -> None:
    """Repeats the clock's jobs for good, and exits if a thread dies, to be started again.

    Every step is a transaction, so it may be killed anywhere.
    """
    jobs = [(partial(beat_and_play, from_cron=False), 30), (notify, 5), (work, 2), (tidy, 600)]
    # Each job has a thread, so that a slow mail server never makes a deadline late.
    threads = [threading.Thread(target=_repeat, args=job, daemon=True) for job in jobs]
    for thread in threads:
        thread.start()
    while all(thread.is_alive() for thread in threads):
        time.sleep(1)
    sys.exit(1)


def _repeat(job: Callable[[], bool], seconds: int) -> None:
    while True:
        job()
        time.sleep(seconds)


def tick() -> bool:
    """Runs each of the clock's jobs once, and says whether they all went well."""
    return all([beat_and_play(from_cron=True), notify(), work(), tidy()])


def beat_and_play(*, from_cron: bool) -> bool:
    """Notes that the site is up, gives back any downtime, and only then lets deadlines fire."""
    return (
        _survived(partial(heartbeat.beat, from_cron=from_cron)) and _survived(downtime.give_back) and play()
    )


def play() -> bool:
    return _survived(_drive_each)


def _drive_each() -> bool:
    """Plays what is due in each campaign.

    One's trouble does not hold up the next, and the demo's deadlines never fire.
    """
    campaigns = campaigns_with_pending_work(timezone.now())
    went_well = [_survived(partial(drive, one, deadlines=not settings.DEMO)) for one in campaigns]
    return all(went_well)


def notify() -> bool:
    return all([_survived(passes.gather), _survived(passes.deliver)])


def work() -> bool:
    return all(list(map(_survived, (run_waiting, uploads.sweep, discarding.sweep, finish_merges))))


def tidy() -> bool:
    """Backs up, and then deletes unshown images and PDFs, so that none is deleted while a backup copies it."""
    sweeps = (unshown_images.sweep, sweeping.sweep, unused_pictures.sweep)
    return all([back_up(), *map(_survived, sweeps)])


def back_up() -> bool:
    return _survived(automatic.daily)


def _survived(job: Callable[[], object]) -> bool:
    """Runs a job, and says whether it went well. An exception is logged, and counts as a failure."""
    try:
        return job() is not False
    except Exception as error:
        if not outage_behind(error):
            logger.exception("The clock could not finish a job, and will try again")
        # The next job gets a new connection, in case the database was restarted.
        if not connection.in_atomic_block:
            connection.close()
        return False
