"""Deleting the PDFs that are on no entry: replaced, taken off, deleted with it, or sent with a form never saved."""

from datetime import timedelta

from django.core.files.storage import default_storage
from django.utils import timezone

from rolnegro.campaigns.write_path import locked_batch
from rolnegro.case.documents.models import Document
from rolnegro.jobs.models import Job

KEPT_FOR = timedelta(hours=1)
"""From its upload. A form that was refused for something else still has its PDF for this long."""


def sweep() -> None:
    """Spares a campaign that is being imported, or that may have an export under way."""
    working = Job.objects.filter(state__in=[Job.State.QUEUED, Job.State.RUNNING], member__isnull=False)
    due = Document.unfiltered.filter(
        entry=None, uploaded_at__lt=timezone.now() - KEPT_FOR, campaign__arriving=""
    ).exclude(campaign__in=working.values("member__campaign"))
    for document in due:
        with locked_batch(document.campaign_id):
            deleted, _by_model = due.filter(pk=document.pk).delete()
        if deleted:
            default_storage.delete(document.file.name)
