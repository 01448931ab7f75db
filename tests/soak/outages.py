"""A locked database, a full disk and a PostgreSQL restart, one after another under the same server."""

import io
import time
from contextlib import contextmanager

from django.db import connection, transaction
from PIL import Image

from rolnegro.common.outages.lock_timeouts import USUAL
from tests.soak.outages_disk import filled, mounted
from tests.soak.outages_table import Watched

FULL, BUSY, AWAY = "disk is full", "database is busy", "database is not answering"
LONG = 60_000


def run(trial):
    disk = mounted(trial, "site", 64)
    cluster_disk = disk and trial.database == "postgres" and mounted(trial, "cluster", 160)
    if disk:
        site = trial.site(
            data=disk / "data", cluster=cluster_disk and cluster_disk / "data", TMPDIR=str(disk)
        )
    else:
        site = trial.site()
    table = Watched(trial, site)
    write_lock(table)
    if disk:
        full_database(table, cluster_disk or disk)
        for side in (200, 1000):  # Django holds the first in memory, and the second in a temporary file.
            full_uploads(table, disk, side)
    else:
        trial.count("full disks NOT TRIED, as only root can mount one")
    if site.cluster:
        read_lock(table)
        for mode in ("fast", "immediate"):
            restart(table, mode)
        unnoticed_restart(table)


@contextmanager
def locked(mode):
    """SQLite takes its one write lock as the transaction begins."""
    with transaction.atomic(), connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            cursor.execute(f"LOCK {', '.join(connection.introspection.table_names())} IN {mode} MODE")
        yield


def write_lock(table):
    table.before("a write lock")
    with locked("EXCLUSIVE"):
        began = time.monotonic()
        table.reading_goes_on()
        table.check(time.monotonic() - began < USUAL, "reading waited for the lock")
        table.draft_is_refused(BUSY)
        words = table.words()
        unsent = table.is_handed_back(table.post(words), words, BUSY)
    table.recovers(unsent, BUSY)


def read_lock(table):
    table.before("a lock against readers")
    with locked("ACCESS EXCLUSIVE"):
        words = table.words()
        unsent = table.is_handed_back(table.post(words), words, BUSY)
    table.recovers(unsent, BUSY)


def full_database(table, disk):
    table.before("a full disk")
    stored = []
    with filled(disk):
        # A database has some room left inside its own files.
        while (page := table.post(words := table.words(LONG))).status == 302 and len(stored) < 100:
            stored.append(words)
        unsent = table.is_handed_back(page, words, FULL)
        table.draft_is_refused(FULL, 5 * LONG)
        table.news = stored[-1] if stored else table.news
        table.reading_goes_on()
    table.recovers(unsent, FULL)
    table.check(all(table.posts_with(words) == 1 for words in stored), "an acknowledged post is missing")


def full_uploads(table, disk, side):
    table.before(f"an image of {side} px on a full disk")
    picture, folder = io.BytesIO(), table.site.data / "uploads"
    Image.frombytes("RGB", (side, side), table.trial.random.randbytes(3 * side**2)).save(picture, "PNG")
    files, before, words = (
        {"file": ("niebla.png", picture.getvalue())},
        set(folder.rglob("*.webp")),
        table.words(),
    )
    with filled(disk):
        page = table.post(words, files)
        unsent = table.is_handed_back(page, words, FULL)
    table.check("niebla.png" in page.text, "the page does not ask for the file")
    table.check(set(folder.rglob("*.webp")) == before, "part of the image was left behind")
    unsent.form.values.pop("file", None)
    table.recovers(unsent, FULL, files)
    table.check(len(set(folder.rglob("*.webp")) - before) == 1, "the image was not stored once")


def restart(table, mode):
    table.before(f"PostgreSQL's {mode} stop")
    table.site.cluster.stop(mode)
    table.reading_says(AWAY)
    table.draft_is_refused(AWAY)
    table.check(table.reader.get("/healthz").status == 503, "the health check passed")
    words = table.words()
    unsent = table.is_handed_back(table.post(words), words, AWAY)
    table.site.cluster.start()
    table.recovers(unsent, "cannot be reached")
    table.check(table.posts_with(table.news) == 1, "an acknowledged post is missing")


def unnoticed_restart(table):
    """Between two requests, so that every connection that the server keeps is dead."""
    table.before("a restart between requests")
    table.site.cluster.stop()
    table.site.cluster.start()
    table.serves()
