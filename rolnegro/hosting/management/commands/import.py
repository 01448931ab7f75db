# ruff: noqa: N999 - The file's name is the command's.
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import CommandError
from django.utils import timezone

from rolnegro.accounts.queries import account_named
from rolnegro.common.commands import PublicCommand
from rolnegro.common.keys import new_key
from rolnegro.common.refusals import Refused
from rolnegro.hosting.startup import require_current_database
from rolnegro.jobs.models import Job
from rolnegro.jobs.progress import Progress
from rolnegro.transfer.archive.importing import import_campaign


class Command(PublicCommand):
    help = "Brings in a campaign from an archive. It arrives paused. The site may be running."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", metavar="FILE", type=Path, help="an exported campaign")
        parser.add_argument("--gm", metavar="USERNAME", required=True, help="who takes the GM's seat")

    def handle(self, *, file: Path, gm: str, **options: Any) -> None:
        require_current_database()
        user = account_named(gm)
        if user is None or not user.is_active:
            raise CommandError(f"No active account is called “{gm}”. Create it on the site first.")
        try:
            source = file.open("rb")
        except OSError as error:
            raise CommandError(f"Cannot read {file}: {error.strerror}.") from None
        # As a running job, so that the clock cleans up if this process is killed.
        running = {"state": Job.State.RUNNING, "alive_at": timezone.now(), "language": "en", "zone": "UTC"}
        job = Job.objects.create(user=user, kind="import", form_key=new_key(), **running)
        try:
            with source:
                campaign = import_campaign(source, user, Progress(job), mark=job.key)
        except Refused as refused:
            job.delete()
            raise CommandError(refused.message) from None
        job.delete()
        self.stdout.write(
            f"Imported “{campaign.title}” ({campaign.key}), paused, with {user.username} as its GM."
            " Invite the others to their seats, then resume play."
        )
