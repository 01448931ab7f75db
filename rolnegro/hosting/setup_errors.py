"""Tells a fault in the set-up, which the operator can mend, from a bug, which deserves its traceback."""

import os
from pathlib import Path

from django.conf import settings
from django.db import DatabaseError, connection

OWNERSHIP = "Run rolnegro as the user who owns the data folder, and give that user all of it (chown -R)."


def advice(error: BaseException) -> str | None:
    """What to change, if the error comes from the set-up."""
    if isinstance(error, PermissionError) and Path(str(error.filename)).is_relative_to(settings.DATA_DIR):
        return f"Cannot use {error.filename}: {error.strerror}. {OWNERSHIP}"
    if not isinstance(error, DatabaseError):
        return None
    try:
        connection.ensure_connection()  # The failed command has closed its own.
    except DatabaseError as refusal:
        return cannot_connect(refusal)
    if "readonly database" in str(error):
        return f"Cannot write to the database {connection.settings_dict['NAME']}. {OWNERSHIP}"
    if "permission denied for" in str(error):
        return (
            f"The user in DATABASE_URL may not change the database {connection.settings_dict['NAME']}. "
            "Make that user its owner: ALTER DATABASE name OWNER TO user."
        )
    return None


def cannot_connect(error: Exception) -> str:
    name = connection.settings_dict["NAME"]
    if connection.vendor == "postgresql":
        remedy = (
            "Check that PostgreSQL is running, and the user, password, host, port and name in DATABASE_URL."
        )
    elif os.access(name, os.R_OK | os.W_OK):
        remedy = "Check ROLNEGRO_DATA. If the file is damaged, restore a backup."
    else:
        remedy = OWNERSHIP
    return f"Cannot open the database {name}: {_first_line(error)}. {remedy}"


def _first_line(error: Exception) -> str:
    return " ".join(str(error).partition("\n")[0].split()).rstrip(".")
