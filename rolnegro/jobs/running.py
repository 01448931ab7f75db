"""Queueing and doing long work. It runs outside any transaction, and opens short ones of its own."""

import logging
from collections.abc import Mapping
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.core.files import File
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from rolnegro.accounts.models import User
from rolnegro.campaigns.models import Membership
from rolnegro.common.outages.causes import outage_behind
from rolnegro.common.refusals import Refused
from rolnegro.jobs.kinds import JOB_KINDS
from rolnegro.jobs.models import Job
from rolnegro.jobs.progress import SILENT_FOR, Progress, if_running, interruption, product_path

MOST_WAITING = 3
KEPT_FOR = timedelta(days=1)
FILES_KEPT = MOST_WAITING
"""The products kept for each account. An export or a book copies a campaign's images, and counts against no quota."""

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
    """Queue a job, to run in the active language and zone. The same form twice queues it once."""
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


def _run(job: Job) -> None:
    try:
        if not is_still_theirs(job):
            raise Refused(_("Your place at the table has changed since you asked for this."))
        JOB_KINDS[job.kind].work(job, Progress(job))
    except Refused as refused:
        _fail(job, str(refused.message))
    except Exception as error:
        if not outage_behind(error):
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
    """Clean up after a job, and only then mark it failed, so that a crash on the way leaves it to be swept again."""
    reason = JOB_KINDS[job.kind].clean_up(job) or reason
    _delete_files(job)
    if_running(job).update(state=Job.State.FAILED, failure=reason, source="", product="")


def _delete_files(job: Job) -> None:
    """Delete a job's files. The product goes by its path, because a job that was cut short has not recorded it."""
    job.source.delete(save=False)
    job.product.storage.delete(product_path(job))


def _forget(job: Job) -> None:
    _delete_files(job)
    job.delete()


def _sweep() -> None:
    now = timezone.now()
    for job in Job.objects.filter(state=Job.State.RUNNING, alive_at__lt=now - SILENT_FOR):
        # Claimed, so that one clock alone cleans it up, and none does if it has just reported.
        if if_running(job).filter(alive_at=job.alive_at).update(alive_at=now):
            with translation.override(job.language):
                _fail(job, str(interruption().message))
    for job in Job.objects.filter(state__in=[Job.State.DONE, Job.State.FAILED], asked_at__lt=now - KEPT_FOR):
        _forget(job)
