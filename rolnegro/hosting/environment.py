"""What the operator may set in the environment, checked and turned into values for the settings."""

import os
import re
from dataclasses import dataclass
from enum import StrEnum
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import dj_database_url
from django.core.exceptions import ImproperlyConfigured
from platformdirs import user_data_path

from rolnegro.common.outages import lock_timeouts
from rolnegro.notifications.destinations import AllowedHosts
from rolnegro.notifications.mail.server import SmtpServer

MODE_VARIABLE = "_ROLNEGRO_MODE"
DATABASE_FILE = "rolnegro.sqlite3"
CONNECTION_AGE = 600
"""Seconds for which a thread keeps its connection. A new one to SQLite reads the whole schema again."""


class Mode(StrEnum):
    SITE = "site"
    DEMO = "demo"
    DEVELOPMENT = "development"
    READING = "reading"
    """For commands that only read a file, and leave no trace: not even a data folder."""


@dataclass(frozen=True)
class PublicAddress:
    """Where visitors reach the site."""

    origin: str
    host: str
    secure: bool


def mode() -> Mode:
    return Mode(os.environ.get(MODE_VARIABLE, Mode.SITE))


def data_folder() -> Path:
    """The folder for the site's data. The demo has one of its own inside it, which the real site never reads."""
    chosen = os.environ.get("ROLNEGRO_DATA")
    try:
        folder = (
            Path(chosen).expanduser().absolute() if chosen else user_data_path("rolnegro", appauthor=False)
        )
    except RuntimeError:
        raise ImproperlyConfigured(
            f"Set ROLNEGRO_DATA to a full path: {chosen!r} names no home folder."
        ) from None
    return folder / "demo" if mode() is Mode.DEMO else folder


def flag(name: str) -> bool:
    value = os.environ.get(name, "")
    if value.lower() in {"1", "true", "yes", "on"}:
        return True
    if value.lower() in {"", "0", "false", "no", "off"}:
        return False
    raise ImproperlyConfigured(f"{name} must be 1 or 0, not {value!r}.")


def number(name: str, *, default: int, minimum: int) -> int:
    value = os.environ.get(name) or str(default)
    if not value.isdecimal() or int(value) < minimum:
        raise ImproperlyConfigured(f"{name} must be a whole number, {minimum} or more, not {value!r}.")
    return int(value)


def hosts(name: str, *, default: str) -> AllowedHosts:
    try:
        return AllowedHosts.read(os.environ.get(name) or default)
    except ValueError as entry:
        # The end of a webhook's path is its password.
        shown = re.sub(r"(?<=[^/:])(/[^/]*/).+", r"\1...", re.sub(r".*@", "...@", str(entry)))
        raise ImproperlyConfigured(
            f"{name} must be none, or a list such as: example.org, *.example.org, https://example.org:8443. "
            f"It cannot hold {shown!r}."
        ) from None


def public_address() -> PublicAddress | None:
    value = os.environ.get("ROLNEGRO_URL")
    if not value or mode() is Mode.DEMO:
        return None
    try:
        return _address(value.strip().lower())
    except ValueError:
        given = "one with a user or a password" if "@" in value else repr(value)
        raise ImproperlyConfigured(
            "ROLNEGRO_URL must be an address with https:// or http:// and no path, "
            f"such as https://rol.example.org, not {given}."
        ) from None


def _address(url: str) -> PublicAddress:
    """The address as a browser sends it: an accented name in Punycode, and without the scheme's usual port."""
    parts = urlsplit(url)
    usual_port = {"http": 80, "https": 443}.get(parts.scheme)
    if not usual_port or parts.path.strip("/") or parts.query or parts.fragment or "@" in url:
        raise ValueError
    name = (parts.hostname or "").encode("idna").decode()
    if not re.fullmatch(r"[a-z0-9-]+(\.[a-z0-9-]+)*|[0-9a-f]*:[0-9a-f:.]+", name):
        raise ValueError
    host = f"[{name}]" if ":" in name else name
    port = "" if parts.port in {None, usual_port} else f":{parts.port}"
    return PublicAddress(f"{parts.scheme}://{host}{port}", host, secure=parts.scheme == "https")


def mail_server() -> SmtpServer | None:
    url, sender = os.environ.get("ROLNEGRO_SMTP_URL"), os.environ.get("ROLNEGRO_MAIL_FROM", "")
    if not url or mode() is Mode.DEMO:
        return None
    if not re.fullmatch(r"[\w.+-]+@[\w.-]+", sender, re.ASCII):
        raise ImproperlyConfigured(
            f"To send mail, ROLNEGRO_MAIL_FROM must be a bare address such as rol@example.org, not {sender!r}."
        )
    if public_address() is None:
        raise ImproperlyConfigured("To send mail, set ROLNEGRO_URL too: the links in a mail begin with it.")
    try:
        return SmtpServer.read(url, sender)
    except ValueError:
        # The value is never repeated in a message: it may hold a password.
        raise ImproperlyConfigured(
            "ROLNEGRO_SMTP_URL must look like smtp://user:password@host:587 or smtps://user:password@host:465, "
            "with an ASCII user and password whose signs are percent-encoded. Unset it to send no mail."
        ) from None


def database(folder: Path) -> dict[str, Any]:
    url = os.environ.get("DATABASE_URL")
    if url and mode() is not Mode.DEMO:
        return _postgres(url)
    return {
        "ENGINE": "rolnegro.common.outages.sqlite",
        "NAME": folder / DATABASE_FILE,
        "CONN_MAX_AGE": CONNECTION_AGE,
        "OPTIONS": {
            # SQLite ignores select_for_update, and fails a transaction that turns from reading to writing
            # while another writes. Taking the write lock at BEGIN makes writers queue instead.
            "transaction_mode": "IMMEDIATE",
            "timeout": lock_timeouts.USUAL,
            # Each thread has its own cache, which another's write empties, so it gets 500 KB instead of 2 MB.
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA cache_size=-500",
        },
    }


def _postgres(url: str) -> dict[str, Any]:
    # The value is never repeated in a message: it may hold a password.
    refusal = ImproperlyConfigured(
        "DATABASE_URL must look like postgres://user:password@host:5432/name, with the signs in the password "
        "percent-encoded (/ is %2F, @ is %40). Unset it to use SQLite."
    )
    # A bare / ? or # in the password would pass part of it for a host or a name, which errors do repeat.
    if not re.fullmatch(r"postgres(ql)?://[^/?#]*/[^@?#]+(\?[^@#]*)?", url):
        raise refusal
    if find_spec("psycopg") is None:
        raise ImproperlyConfigured("DATABASE_URL needs the driver: pip install 'psycopg[binary]'")
    try:
        chosen: dict[str, Any] = dict(
            dj_database_url.parse(url, conn_max_age=CONNECTION_AGE, conn_health_checks=True)
        )
    except ValueError:
        raise refusal from None
    chosen["ENGINE"] = "rolnegro.common.outages.postgresql"
    # Or a host that never answers would hold the start for minutes, without a word.
    chosen.setdefault("OPTIONS", {}).setdefault("connect_timeout", 10)
    return chosen
