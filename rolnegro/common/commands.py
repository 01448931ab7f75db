"""The base of the commands that `rolnegro --help` lists."""

from django.core.management import BaseCommand


class PublicCommand(BaseCommand):
    """A command whose help shows only its own options. Those that Django adds work, but are not promised."""

    suppressed_base_arguments = {
        "--force-color",
        "--no-color",
        "--pythonpath",
        "--settings",
        "--traceback",
        "--verbosity",
        "--version",
    }
