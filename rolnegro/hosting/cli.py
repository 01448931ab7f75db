"""The entry point of `rolnegro` and `manage.py`. Its help lists only the commands that every release keeps."""

import gc
import io
import os
import sys
from importlib.metadata import version

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line

from rolnegro.hosting import allocator, setup_errors, variables
from rolnegro.hosting.environment import MODE_VARIABLE, Mode


def mode_of(arguments: list[str]) -> Mode:
    """The command decides the mode, so that no stray variable can turn on debugging or the demo's seats."""
    match arguments:
        case ["runserver", *_]:
            return Mode.DEVELOPMENT
        case ["serve", *options] if "--demo" in options:
            return Mode.DEMO
        case ["read-cards" | "read-thread", *_]:
            return Mode.READING
        case _:
            return Mode.SITE


def main() -> None:
    """Runs a command, or answers `help` and `version` itself, since Django would give its own."""
    match sys.argv[1:]:
        case [] | ["help" | "--help" | "-h"]:
            sys.stdout.write(f"{usage()}\n")
        case ["version" | "--version"]:
            sys.stdout.write(f"{version('rolnegro')}\n")
        case _:
            _run_command()


def _run_command() -> None:
    # At its default of 700, the collector takes a third of the time of a first start.
    gc.set_threshold(20_000, 20, 20)
    allocator.return_freed_memory()
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A title may hold a letter that the terminal's encoding lacks.
        sys.stdout.reconfigure(errors="backslashreplace")
    os.environ["DJANGO_SETTINGS_MODULE"] = "rolnegro.settings"
    os.environ[MODE_VARIABLE] = mode_of(sys.argv[1:])
    try:
        variables.refuse_unknown()
        # Django would swallow a configuration error here, and then report "Unknown command".
        _ = settings.DATA_DIR
    except ImproperlyConfigured as error:
        sys.exit(str(error))
    try:
        execute_from_command_line(sys.argv)
    except Exception as error:
        if "--traceback" not in sys.argv and (advice := setup_errors.advice(error)):
            sys.exit(advice)
        raise


COMMANDS = {
    "serve": "Bring the database up to date, and serve the site",
    "tick": "Act on deadlines and send messages once, for cron",
    "backup": "Write the whole site to one file",
    "restore": "Bring a backup back",
    "export": "Write one campaign to an archive",
    "import": "Bring a campaign in from an archive",
    "read-cards": "Print the cards of a spreadsheet as JSON",
    "read-thread": "Print the posts of a copied thread as JSON",
    "createsuperuser": "Add an administrator",
    "changepassword": "Replace an account's password",
    "check": "Look for mistakes in the configuration, with --deploy",
}


def usage() -> str:
    width = max(map(len, COMMANDS))
    listed = "\n".join(f"  {name:{width}}  {summary}" for name, summary in COMMANDS.items())
    return (
        f"usage: rolnegro COMMAND [OPTIONS]\n\n{listed}\n\n"
        "`rolnegro COMMAND --help` gives a command's options, and `rolnegro --version` the version."
    )
