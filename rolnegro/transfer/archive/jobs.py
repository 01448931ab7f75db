"""Export and import as jobs."""

from tempfile import TemporaryFile

from django.urls import reverse
from django.utils import timezone
from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from rolnegro.campaigns.models import Campaign
from rolnegro.common.refusals import Refused
from rolnegro.jobs.kinds import JobKind
from rolnegro.jobs.models import Job
from rolnegro.jobs.progress import Progress
from rolnegro.transfer.archive import discarding, exporting, importing


def export(job: Job, progress: Progress) -> None:
    if job.member is None or not job.member.is_gm:
        raise Refused(_("Only a GM can export a campaign."))
    campaign = job.member.campaign
    with TemporaryFile() as file:
        exporting.export(campaign, file, progress, by=job.member)
        file.seek(0)
        progress.deliver(f"{slugify(campaign.title)[:120] or campaign.key}-{timezone.localdate()}.zip", file)


def import_archive(job: Job, progress: Progress) -> None:
    def conclude(campaign: Campaign) -> None:
        progress.conclude(reverse("members", args=[campaign.key]))

    with job.source.open("rb") as source:
        importing.import_campaign(source, job.user, progress, mark=job.key, on_arrival=conclude)


def clean_up(job: Job) -> None:
    discarding.discard(job.key)


EXPORT = JobKind(gettext_lazy("Exporting the campaign"), export)
IMPORT = JobKind(gettext_lazy("Importing a campaign"), import_archive, clean_up)
