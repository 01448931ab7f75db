import os
from typing import Any

from django.contrib.staticfiles.management.commands import runserver
from django.db import connections
from django.utils.autoreload import DJANGO_AUTORELOAD_ENV

from rolnegro.hosting import locks
from rolnegro.hosting.startup import first_run_notice, prepare_database


class Command(runserver.Command):
    help = "Brings the database up to date and serves the site for development, with debugging on."
    use_ipv6: bool

    def execute(self, *args: Any, **options: Any) -> None:
        with locks.data_in_use():
            super().execute(*args, **options)

    def run(self, **options: Any) -> None:
        # Not after a reload, which would apply a migration while it is still being written.
        if DJANGO_AUTORELOAD_ENV not in os.environ:
            prepare_database()
            connections.close_all()
        super().run(**options)

    def on_bind(self, server_port: int) -> None:
        super().on_bind(server_port)
        host = "[::1]" if self.use_ipv6 else "127.0.0.1"
        self.stdout.write(first_run_notice(f"http://{host}:{server_port}"))
        self.stdout.flush()
        connections.close_all()
