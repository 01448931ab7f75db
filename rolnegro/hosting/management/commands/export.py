from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import CommandError

from rolnegro.campaigns.models import Campaign
from rolnegro.common.commands import PublicCommand
from rolnegro.common.refusals import Refused
from rolnegro.hosting.startup import require_current_database
from rolnegro.transfer.archive.exporting import export


class Command(PublicCommand):
    help = "Writes one campaign, with its images and all its secrets, to an archive. The site may be running."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("campaign", metavar="CAMPAIGN", help="its key or its title")
        parser.add_argument("file", metavar="FILE", type=Path, help="a new ZIP file")

    def handle(self, *, campaign: str, file: Path, **options: Any) -> None:
        require_current_database()
        chosen = _named(campaign)
        try:
            file.touch(mode=0o600, exist_ok=False)
            try:
                with file.open("wb") as out:
                    export(chosen, out, lambda _done, _total: None)
            except BaseException:
                file.unlink()
                raise
        except OSError as error:
            raise CommandError(f"Cannot write {file}: {error.strerror}.") from None
        except Refused as refused:
            raise CommandError(refused.message) from None
        self.stdout.write(f"Exported “{chosen.title}” to {file}.")


def _named(name: str) -> Campaign:
    campaigns = list(Campaign.objects.filter(arriving="").only("key", "title").order_by("title", "pk"))
    found = [one for one in campaigns if one.key == name]
    found = found or [one for one in campaigns if one.title.casefold() == name.casefold()]
    if len(found) == 1:
        return found[0]
    if not campaigns:
        raise CommandError("This server has no campaigns.")
    trouble = f"Several campaigns are called “{name}”." if found else f"No campaign is called “{name}”."
    listed = [f"  {one.key}  {one.title}" for one in found or campaigns]
    raise CommandError("\n".join([f"{trouble} Give one of these keys:", *listed]))
