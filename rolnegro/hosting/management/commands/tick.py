from typing import Any

from django.core.management import CommandError

from rolnegro.common.commands import PublicCommand
from rolnegro.hosting import clock, locks
from rolnegro.hosting.startup import require_current_database


class Command(PublicCommand):
    help = "Acts on the deadlines that have passed and sends the messages that are due, once. For cron."

    def handle(self, **options: Any) -> None:
        with locks.data_in_use():
            require_current_database()
            went_well = clock.tick()
        if not went_well:
            raise CommandError("Part of the pass failed, as logged above. The next one tries it again.")
