"""How a running job reports how far it has got, and hands over what it made."""

from datetime import timedelta
from typing import IO

from django.core.files import File
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from rolnegro.common.refusals import Refused
from rolnegro.jobs.models import Job

SILENT_FOR = timedelta(minutes=10)
"""A running job that has not reported for this long died with its process."""


class Progress:
    """How a job's work reports. It must be called every few minutes, and never inside a transaction."""

    def __init__(self, job: Job) -> None:
        self._job = job

    def __call__(self, done: int, total: int) -> None:
        job, now, percent = self._job, timezone.now(), min(99, 100 * done // max(total, 1))
        if percent != job.percent or job.alive_at is None or now - job.alive_at > SILENT_FOR / 10:
            job.percent, job.alive_at = percent, now
            if not if_running(job).update(percent=percent, alive_at=now):
                raise interruption()

    def deliver(self, name: str, content: IO[bytes]) -> None:
        """Store the file that the job's owner downloads under this name."""
        self._job.product_name = name
        self._job.product.save(product_path(self._job), File(content), save=False)

    def conclude(self, destination: str) -> None:
        """Mark the job done, in the transaction that makes its change to a game show: both are stored, or neither."""
        if not if_running(self._job).update(state=Job.State.DONE, percent=100, destination=destination):
            raise interruption()


def interruption() -> Refused:
    return Refused(_("The task was interrupted, and changed nothing. Try again."))


def if_running(job: Job) -> QuerySet[Job]:
    """The job's row, or none if it has ended or been given up for dead."""
    return Job.objects.filter(pk=job.pk, state=Job.State.RUNNING)


def product_path(job: Job) -> str:
    return f"jobs/{job.key}-out"
