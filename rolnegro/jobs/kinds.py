"""The kinds of long work. Each lives with its feature, which registers it."""

from collections.abc import Callable
from dataclasses import dataclass

from django_stubs_ext import StrOrPromise

from rolnegro.common.registry import Registry
from rolnegro.jobs.models import Job
from rolnegro.jobs.progress import Progress


@dataclass(frozen=True)
class JobKind:
    title: StrOrPromise
    work: Callable[[Job, Progress], None]
    clean_up: Callable[[Job], str | None] = lambda job: None
    """Removes what a failed job left. If some of the work is to stay, it returns what to tell the job's owner."""


JOB_KINDS = Registry[JobKind]()
"""Every kind of job, by the code that `queue` is given and `Job.kind` stores."""
