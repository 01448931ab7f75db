# ruff: noqa: N999 - The file's name is the command's.
import json
from datetime import datetime
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

from django.core.management.base import CommandError, CommandParser
from django.utils.translation import gettext as _

from rolnegro.accounts.time_zones import known_zones
from rolnegro.common.commands import PublicCommand
from rolnegro.common.refusals import Refused
from rolnegro.common.richtext.plain import to_marked_text
from rolnegro.transfer.threads.reading.files import MOST_BYTES, USUAL_ZONE, read
from rolnegro.transfer.threads.reading.moments import moments_of
from rolnegro.transfer.threads.reading.values import OldPost


class Command(PublicCommand):
    help = "Print the posts of a thread copied from Comunidad Umbría as a JSON list. Nothing is stored."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("files", type=Path, metavar="FILE", nargs="+")
        parser.add_argument("--zone", default=USUAL_ZONE, help="The zone of its times (%(default)s).")

    def handle(self, *args: Any, files: list[Path], zone: str, **options: Any) -> None:
        if zone not in known_zones():
            raise CommandError(
                _("“%(zone)s” is not a time zone. Write one such as Europe/Madrid.") % {"zone": zone}
            )
        try:
            thread = read([(str(file), _content(file)) for file in files])
        except Refused as refused:
            raise CommandError(refused.message) from refused
        for one in thread.remarks:
            self.stderr.write(f"{one.file}:{one.line}: {one.message} [{one.text}]")
        posts = list(map(_as_data, thread.posts, moments_of(thread.posts, ZoneInfo(zone))))
        self.stdout.write(json.dumps(posts, indent=2))


def _content(file: Path) -> bytes:
    try:
        with file.open("rb") as opened:
            return opened.read(MOST_BYTES + 1)
    except OSError as error:
        raise CommandError(f"{file}: {error.strerror}") from error


def _as_data(post: OldPost, moment: datetime) -> dict[str, Any]:
    return {
        "author": post.author,
        "posted_at": moment.isoformat(),
        "gm_only": post.gm_only,
        "body": to_marked_text(post.body),
        "notes": to_marked_text(post.notes),
        "rolls": [{"hidden": roll.hidden, "text": "\n".join(roll.lines)} for roll in post.rolls],
    }
