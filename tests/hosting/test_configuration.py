import stat
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlencode

import pytest
from django.core.exceptions import ImproperlyConfigured

from rolnegro.hosting import environment, secret_key
from rolnegro.hosting.cli import mode_of
from rolnegro.hosting.environment import Mode, PublicAddress
from rolnegro.hosting.listener import Listener
from tests.hosting.server import run


@pytest.mark.parametrize(
    ("command", "mode"),
    [
        ("", Mode.SITE),
        ("serve", Mode.SITE),
        ("migrate --demo", Mode.SITE),
        ("serve --port 1 --demo", Mode.DEMO),
        ("runserver 8001", Mode.DEVELOPMENT),
    ],
)
def test_the_command_decides_the_mode(command, mode):
    assert mode_of(command.split()) is mode


def test_reading_a_file_leaves_no_data_folder(tmp_path):
    (tmp_path / "cards.csv").write_text("Title,Kind,Severity\nBlack Eye,Injury,Minor\n")
    result = run("read-cards", str(tmp_path / "cards.csv"), data=tmp_path / "data")
    assert "Black Eye" in result.stdout
    assert not (tmp_path / "data").exists()


def test_sqlite_is_durable_and_debugging_is_off_whatever_the_environment_says(tmp_path):
    script = (
        "from django.conf import settings; from django.db import connection as c;"
        "print(settings.DEBUG, c.cursor().execute('PRAGMA synchronous').fetchone(), c.transaction_mode)"
    )
    result = run("shell", "-v0", "-c", script, data=tmp_path, **{environment.MODE_VARIABLE: "development"})
    assert result.stdout == "False (2,) IMMEDIATE\n", result.stderr


def test_starts_that_race_agree_on_one_private_key(tmp_path):
    folder = tmp_path / "new/data"
    with ThreadPoolExecutor(8) as pool:
        (key,) = set(pool.map(secret_key.read_or_create, [folder] * 8))
    assert len(key) >= 50
    assert key != secret_key.read_or_create(tmp_path / "other")
    assert [(path.name, stat.S_IMODE(path.stat().st_mode)) for path in folder.iterdir()] == [
        ("secret_key", 0o600)
    ]


def test_an_empty_key_is_refused(tmp_path):
    (tmp_path / "secret_key").touch()
    with pytest.raises(ImproperlyConfigured, match="is empty"):
        secret_key.read_or_create(tmp_path)


@pytest.mark.parametrize("url", ["mysql://me:hunter2@db/x", "postgres://me:hunter2@db:port/x", "hunter2"])
def test_a_bad_database_url_is_refused_without_repeating_it(monkeypatch, tmp_path, url):
    monkeypatch.setenv("DATABASE_URL", url)
    with pytest.raises(ImproperlyConfigured, match="DATABASE_URL must look like") as refusal:
        environment.database(tmp_path)
    assert "hunter2" not in str(refusal.value)


def test_the_public_address(monkeypatch):
    monkeypatch.setenv("ROLNEGRO_URL", "https://Rol.example.org:8443/")
    assert environment.public_address() == PublicAddress(
        "https://rol.example.org:8443", "rol.example.org", True
    )


@pytest.mark.parametrize(
    "url", ["rol.example.org", "https://example.org/rol", "ftp://example.org", "http://["]
)
def test_a_bad_public_address_is_refused(monkeypatch, url):
    monkeypatch.setenv("ROLNEGRO_URL", url)
    with pytest.raises(ImproperlyConfigured, match="ROLNEGRO_URL must be"):
        environment.public_address()


@pytest.mark.parametrize(("name", "value"), [("ROLNEGRO_OPEN_SIGNUP", "maybe"), ("ROLNEGRO_WORKERS", "0")])
def test_a_bad_value_stops_any_command_with_one_line(tmp_path, name, value):
    result = run("check", data=tmp_path, **{name: value})
    assert result.returncode == 1
    assert result.stderr.startswith(f"{name} must be")
    assert result.stderr.count("\n") == 1


@pytest.mark.parametrize(
    ("host", "origin"),
    [("localhost", "http://127.0.0.1:80"), ("0.0.0.0", "http://127.0.0.1:80"), ("::", "http://[::1]:80")],
)
def test_the_printed_address_is_one_that_a_browser_can_open(host, origin):
    assert Listener.at(host, 80).origin == origin


def test_a_post_and_its_notes_just_past_the_limit_reach_their_form(rf):
    text = "🎲" * 100_001
    request = rf.post("/", urlencode({"body": text, "notes": text}), "application/x-www-form-urlencoded")
    assert request.POST["notes"] == text


@pytest.mark.django_db
def test_responses_allow_nothing_inline_and_nothing_from_elsewhere(client):
    policy = client.get("/healthz").headers["Content-Security-Policy"]
    directives = dict(directive.split(" ", 1) for directive in policy.split("; "))
    assert directives["default-src"] == "'self'"
    assert set(directives.values()) == {"'self'", "'none'"}
