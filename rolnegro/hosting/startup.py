"""What every start does before it serves."""

from django.conf import settings
from django.core.management import CommandError
from django.db import DatabaseError, connection
from django.urls import reverse

from rolnegro.accounts.actions import open_first_run
from rolnegro.hosting.backups import automatic
from rolnegro.hosting.database_requirements import require_fit_sqlite, require_utf8
from rolnegro.hosting.migrating import migrate
from rolnegro.hosting.schema import Schema
from rolnegro.hosting.setup_errors import cannot_connect
from rolnegro.hosting.several_servers import migrating_alone


def _connect() -> None:
    try:
        connection.ensure_connection()
    except DatabaseError as error:
        raise CommandError(cannot_connect(error)) from error


def require_current_database() -> None:
    """Refuses a database that is not up to date. A command that may run beside the server must not migrate it."""
    _connect()
    schema = Schema(connection)
    schema.refuse_newer()
    if schema.pending:
        raise CommandError(
            f"The database {connection.settings_dict['NAME']} is empty or older than this version. "
            "Check ROLNEGRO_DATA and DATABASE_URL, or start `rolnegro serve` once to bring it up to date."
        )


def require_a_site() -> None:
    """Refuses an empty database, and accepts one of any version."""
    _connect()
    if not Schema(connection).applied:
        raise CommandError(
            f"The database {connection.settings_dict['NAME']} is empty. Check ROLNEGRO_DATA and DATABASE_URL."
        )


def require_fit_database() -> None:
    """Refuses, before it is migrated, a database that lacks what the site needs."""
    if connection.vendor == "sqlite":
        require_fit_sqlite()
    else:
        _connect()
        require_utf8()


def prepare_database() -> None:
    require_fit_database()
    _connect()
    with migrating_alone():
        schema = Schema(connection)
        schema.refuse_newer()
        automatic.before_migrating(schema)
        migrate()


def first_run_notice(local_origin: str) -> str:
    """The link that creates the administrator, or nothing once there is one."""
    token = open_first_run()
    if token is None:
        return ""
    origin = settings.PUBLIC_ADDRESS.origin if settings.PUBLIC_ADDRESS else local_origin
    link = origin + reverse("first_run", args=[token])
    return f"There is no administrator yet. This link creates one, and works once:\n\n    {link}\n\n"
