"""What every start does before it serves."""

from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import DatabaseError, connection
from django.urls import reverse

from rolnegro.accounts.actions import open_first_run


def prepare_database() -> None:
    try:
        connection.ensure_connection()
    except DatabaseError as error:
        name = connection.settings_dict["NAME"]
        raise CommandError(f"Cannot open the database {name}: {error}") from error
    call_command("migrate", interactive=False, verbosity=0)
    call_command("createcachetable", verbosity=0)


def first_run_notice(local_origin: str) -> str:
    """The link that creates the administrator, or nothing once there is one."""
    token = open_first_run()
    if token is None:
        return ""
    origin = settings.PUBLIC_ADDRESS.origin if settings.PUBLIC_ADDRESS else local_origin
    link = origin + reverse("first_run", args=[token])
    return f"There is no administrator yet. This link creates one, and works once:\n\n    {link}\n\n"
