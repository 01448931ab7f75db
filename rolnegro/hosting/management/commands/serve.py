from typing import Any

from django.conf import settings
from django.core.management import CommandError, CommandParser
from django.db import connections

from rolnegro.common.commands import PublicCommand
from rolnegro.hosting import demo_data, locks
from rolnegro.hosting.listener import Listener
from rolnegro.hosting.network.server import serve
from rolnegro.hosting.preloading import preload
from rolnegro.hosting.several_servers import require_usable_bucket
from rolnegro.hosting.startup import first_run_notice, prepare_database
from rolnegro.hosting.static_files import collect_static_files
from rolnegro.hosting.supervision import supervised


class Command(PublicCommand):
    help = "Brings the database up to date, serves the site and runs its clock."

    def add_arguments(self, parser: CommandParser) -> None:
        # The settings are chosen before this parser runs, by looking for "--demo" in full.
        parser.allow_abbrev = False
        parser.add_argument("--demo", action="store_true", help="serve a sample campaign, kept apart")
        parser.add_argument("--host", default="127.0.0.1", help="address to listen on (default: %(default)s)")
        parser.add_argument("--port", type=int, default=8000, help="port to listen on (default: %(default)s)")

    def execute(self, *args: Any, **options: Any) -> None:
        with locks.data_in_use():
            super().execute(*args, **options)

    def handle(self, *, demo: bool, host: str, port: int, **options: Any) -> None:
        if demo != settings.DEMO:
            raise CommandError("Start the demo with `rolnegro serve --demo`, which gives it its own data.")
        listener = Listener.at(host, port)
        if demo and str(listener.address) not in {"127.0.0.1", "::1"}:
            raise CommandError(
                "The demo listens only on loopback (127.0.0.1 or ::1), because anyone who reaches it can "
                "take any seat without a password. Leave out --host, or leave out --demo."
            )
        listener.require_free()
        require_usable_bucket()

        collect_static_files()
        if not demo:
            prepare_database()
        elif not demo_data.is_current():
            self.say("Building the demo...")
            demo_data.rebuild()

        notice = "" if demo else first_run_notice(listener.origin)
        self.say(f"Rol Negro{' (demo)' if demo else ''} is at {listener.origin}/ (Ctrl+C stops it)")
        self.say(f"Its data is in {settings.DATA_DIR}\n\n{notice}")
        preload()
        # A forked worker that inherits an open SQLite connection can find the database locked for good.
        connections.close_all()
        with supervised("rolnegro.hosting.clock.run"):
            serve(listener)

    def say(self, text: str) -> None:
        """Writes a line and flushes it. A supervisor's log is a pipe, where a buffered line would wait, then fork."""
        self.stdout.write(text)
        self.stdout.flush()
