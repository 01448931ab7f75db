"""Queueing and doing long work. It runs outside any transaction, and opens short ones of its own."""

import logging
from collections.abc import Mapping
from datetime import timedelta
from typing import IO, Any

from django.conf import settings
from django.core.files import File
from django.utils import timezone, translation
from django.utils.module_loading import import_string
from django.utils.translation import gettext as _

from rolnegro.accounts.models import User
from rolnegro.campaigns.models import Membership
from rolnegro.common.outages.causes import noticed
from rolnegro.common.refusals import Refused
from rolnegro.jobs.kinds import KINDS
from rolnegro.jobs.models import Job

MOST_WAITING = 3
SILENT_FOR = timedelta(minutes=10)
"""A running job that has not reported for this long died with its process."""
KEPT_FOR = timedelta(days=1)
FILES_KEPT = MOST_WAITING
"""For each account. An export or a book copies a campaign's images, and counts against no quota."""

logger = logging.getLogger(__name__)


def queue(
    user: User,
    kind: str,
    form_key: str,
    *,
    member: Membership | None = None,
    terms: Mapping[str, Any] | None = None,
    source: "File[bytes] | None" = None,
) -> Job:
    """It will run in the active language and zone. The same form twice queues it once."""
    if earlier := user.jobs.filter(form_key=form_key).first():
        return earlier
    if user.jobs.filter(state__in=[Job.State.QUEUED, Job.State.RUNNING]).count() >= MOST_WAITING:
        raise Refused(
            _("The limit is %(limit)d long tasks at once. Wait for one to end.") % {"limit": MOST_WAITING}
        )
    job = Job(user=user, kind=kind, form_key=form_key, member=member, role=member.role if member else "")
    job.terms, job.language = dict(terms or {}), translation.get_language() or settings.LANGUAGE_CODE
    job.zone = timezone.get_current_timezone_name()
    if source:
        job.source.save(f"jobs/{job.key}-in", source, save=False)
    Job.objects.bulk_create([job], ignore_conflicts=True)
    queued = user.jobs.get(form_key=form_key)
    if queued.key != job.key:
        job.source.delete(save=False)
    return queued


class Progress:
    """How a job's work reports. It must be called every few minutes, and never inside a transaction."""

    def __init__(self, job: Job) -> None:
        self._job = job

    def __call__(self, done: int, total: int) -> None:
        job, now, percent = self._job, timezone.now(), min(99, 100 * done // max(total, 1))
        if percent != job.percent or job.alive_at is None or now - job.alive_at > SILENT_FOR / 10:
            job.percent, job.alive_at = percent, now
            if not _running(job).update(percent=percent, alive_at=now):
                raise interruption()

    def deliver(self, name: str, content: IO[bytes]) -> None:
        """The file that the job's owner downloads under this name."""
        self._job.product_name = name
        self._job.product.save(_product_path(self._job), File(content), save=False)

    def conclude(self, destination: str) -> None:
        """For work that changes a game, inside the transaction that makes it show: both are stored, or neither."""
        if not _running(self._job).update(state=Job.State.DONE, percent=100, destination=destination):
            raise interruption()


def interruption() -> Refused:
    return Refused(_("The task was interrupted, and changed nothing. Try again."))


def run_waiting() -> None:
    _sweep()
    waiting = Job.objects.filter(state=Job.State.QUEUED)
    for pk in list(waiting.order_by("pk").values_list("pk", flat=True)):
        if waiting.filter(pk=pk).update(state=Job.State.RUNNING, alive_at=timezone.now()):
            # Read only now: its owner's role may have changed behind a long job.
            job = Job.objects.select_related("member__campaign").get(pk=pk)
            with translation.override(job.language), timezone.override(job.zone):
                _run(job)


def is_still_theirs(job: Job) -> bool:
    return job.member is None or (job.member.active and job.member.role == job.role)


def _running(job: Job) -> Any:
    return Job.objects.filter(pk=job.pk, state=Job.State.RUNNING)


def _run(job: Job) -> None:
    try:
        if not is_still_theirs(job):
            raise Refused(_("Your place at the table has changed since you asked for this."))
        import_string(KINDS[job.kind].work)(job, Progress(job))
    except Refused as refused:
        _fail(job, str(refused.message))
    except Exception as error:
        if not noticed(error):
            logger.exception("Job %s failed", job)
        _fail(
            job, _("The task failed, and changed nothing. Whoever runs the server can find why in its log.")
        )
    else:
        job.source.delete(save=False)
        made = {"product": job.product, "product_name": job.product_name}
        Job.objects.filter(pk=job.pk).update(state=Job.State.DONE, percent=100, source="", **made)
        for earlier in job.user.jobs.exclude(product="").exclude(pk=job.pk).order_by("-pk")[FILES_KEPT - 1 :]:
            _forget(earlier)


def _fail(job: Job, reason: str) -> None:
    """It cleans up first, so that a crash on the way leaves it to be swept again."""
    if clean_up := KINDS[job.kind].clean_up:
        reason = import_string(clean_up)(job) or reason
    _delete_files(job)
    _running(job).update(state=Job.State.FAILED, failure=reason, source="", product="")


def _product_path(job: Job) -> str:
    return f"jobs/{job.key}-out"


def _delete_files(job: Job) -> None:
    """The product goes by its path, because a job that was cut short has not recorded it."""
    job.source.delete(save=False)
    job.product.storage.delete(_product_path(job))


def _forget(job: Job) -> None:
    _delete_files(job)
    job.delete()


def _sweep() -> None:
    now = timezone.now()
    for job in Job.objects.filter(state=Job.State.RUNNING, alive_at__lt=now - SILENT_FOR):
        # Claimed, so that one clock alone cleans it up, and none does if it has just reported.
        if _running(job).filter(alive_at=job.alive_at).update(alive_at=now):
            with translation.override(job.language):
                _fail(job, str(interruption().message))
    for job in Job.objects.filter(state__in=[Job.State.DONE, Job.State.FAILED], asked_at__lt=now - KEPT_FOR):
        _forget(job)
