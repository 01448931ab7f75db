"""A mistake in the set-up gets one line that says what to change, and never repeats a password."""

import gc
import os
import re
import sys
from contextlib import closing

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.db import OperationalError
from django.db.utils import ConnectionHandler

from rolnegro.hosting import cli, environment, setup_errors, variables
from tests.hosting.server import ROOT, free_port


@pytest.fixture
def stopped_with(monkeypatch):
    def start(command):
        monkeypatch.setattr(os, "environ", dict(os.environ))
        monkeypatch.setattr(gc, "set_threshold", lambda *_: None)
        monkeypatch.setattr(sys, "argv", ["rolnegro", "migrate"])
        monkeypatch.setattr(cli, "execute_from_command_line", lambda _: command())
        with pytest.raises(SystemExit) as stop:
            cli.main()
        assert "hunter2" not in stop.value.code
        assert "\n" not in stop.value.code
        return stop.value.code

    return start


@pytest.mark.parametrize(
    ("name", "advice"),
    [
        ("ROLNEGRO_SMPT_URL", "Did you mean ROLNEGRO_SMTP_URL?"),
        ("ROL_NEGRO_URL", "Did you mean ROLNEGRO_URL?"),
        ("ROLNEGRO_DATABASE_URL", "Did you mean DATABASE_URL?"),
        ("ROLNEGRO_PORT", "--port"),
        ("ROLNEGRO_DEBUG", "Unset it"),
    ],
)
def test_a_misspelt_name(monkeypatch, stopped_with, name, advice):
    monkeypatch.setenv(name, "hunter2")
    message = stopped_with(lambda: None)
    assert message.startswith(name)
    assert advice in message


def test_every_variable_that_is_read_is_known_and_documented():
    source = "".join(path.read_text() for path in (ROOT / "rolnegro/hosting").glob("*.py"))
    read = re.findall(r'\("(ROLNEGRO_\w+)"', source + (ROOT / "rolnegro/settings.py").read_text())
    rows = re.findall(
        r"^\| `(ROLNEGRO_\w+)`", (ROOT / "docs/reference/configuration.md").read_text(), re.MULTILINE
    )
    assert set(read) <= set(variables.KNOWN) == set(rows)


@pytest.mark.parametrize(
    "ending", [" x", ":port", "?a=b", "#a", ", https://other.example.org", ":hunter2@example.org"]
)
def test_an_address_with_more_than_a_host_and_a_port(monkeypatch, ending):
    monkeypatch.setenv("ROLNEGRO_URL", f"https://rol.example.org{ending}")
    with pytest.raises(ImproperlyConfigured, match="ROLNEGRO_URL must be") as refusal:
        environment.public_address()
    assert "hunter2" not in str(refusal.value)


def test_an_address_is_spelt_as_a_browser_sends_it(monkeypatch):
    monkeypatch.setenv("ROLNEGRO_URL", "https://Campaña.example:443/ ")
    assert environment.public_address().origin == "https://xn--campaa-0wa.example"


@pytest.mark.parametrize(
    "rest", ["me:1/hunter2@db/x", "me:1?hunter2@db/x", "me:hunter2@db", "me:hunter2@db/"]
)
def test_a_database_url_with_a_bare_sign_or_no_name(monkeypatch, tmp_path, rest):
    monkeypatch.setenv("DATABASE_URL", f"postgres://{rest}")
    with pytest.raises(ImproperlyConfigured, match="percent-encoded") as refusal:
        environment.database(tmp_path)
    assert "hunter2" not in str(refusal.value)


def test_a_whole_webhook_in_place_of_its_host(monkeypatch):
    monkeypatch.setenv("ROLNEGRO_WEBHOOK_HOSTS", "https://example.org/api/1/hunter2")
    with pytest.raises(ImproperlyConfigured, match=r"cannot hold 'https://example\.org/api/\.\.\.'"):
        environment.hosts("ROLNEGRO_WEBHOOK_HOSTS", default="none")


def test_a_database_that_does_not_answer(monkeypatch, tmp_path, stopped_with, django_db_blocker):
    monkeypatch.setenv("DATABASE_URL", f"postgres://me:hunter2@127.0.0.1:{free_port()}/rol")
    absent = ConnectionHandler({"default": environment.database(tmp_path)})["default"]
    monkeypatch.setattr(setup_errors, "connection", absent)
    with django_db_blocker.unblock():
        message = stopped_with(absent.ensure_connection)
    assert re.match(r"Cannot open the database rol: .*refused.* in DATABASE_URL", message)


def test_a_lack_of_rights_gets_advice_and_a_bug_none(settings, monkeypatch, tmp_path, django_db_blocker):
    assert "chown" in setup_errors.advice(
        PermissionError(13, "Permission denied", settings.DATA_DIR / "static")
    )
    assert setup_errors.advice(PermissionError(13, "Permission denied", "/elsewhere")) is None

    closed = ConnectionHandler({"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": tmp_path / "db"}})
    monkeypatch.setattr(setup_errors, "connection", closed["default"])
    with django_db_blocker.unblock(), closing(closed["default"]):
        assert setup_errors.advice(OperationalError("no such column: x")) is None
        assert "OWNER TO" in setup_errors.advice(OperationalError("permission denied for schema public"))
