"""How `serve --demo` treats its data. A one-line builder stands in for the sample campaign."""

import sqlite3
import sys
from contextlib import closing

import pytest
from django.core.management import CommandError, call_command

from rolnegro.hosting import demo_data
from rolnegro.hosting.listener import Listener
from tests.hosting.server import free_port, run, serving

PROGRAM = """
import os, sys, types
from rolnegro.hosting.cli import main

def build():
    from rolnegro.accounts.models import User
    User.objects.create(username=os.environ["NAME"])
    if os.environ["NAME"] == "unfinished":
        os._exit(1)

sys.modules["rolnegro.demo.build"] = types.SimpleNamespace(build=build)
main()
"""
DEMO = {"program": [sys.executable, "-c", PROGRAM]}


def usernames(data):
    with closing(sqlite3.connect(data / "demo/rolnegro.sqlite3")) as database:
        return [name for (name,) in database.execute("SELECT username FROM accounts_user")]


def test_the_demo_keeps_apart_from_the_real_site(tmp_path, settings):
    real = tmp_path / "rolnegro.sqlite3"
    real.write_text("the real site")
    with serving("serve", "--demo", data=tmp_path, NAME="first", DATABASE_URL="ignored", **DEMO) as site:
        assert site.first_run_link is None
        cookie = site.visitor().get("/accounts/login/").headers["Set-Cookie"].strip()
        assert cookie.startswith("rolnegro_demo_csrf=")
        assert settings.CSRF_COOKIE_NAME != "rolnegro_demo_csrf"
    assert usernames(tmp_path) == ["first"]
    assert real.read_text() == "the real site"
    assert {path.name for path in tmp_path.iterdir()} == {"demo", real.name}


def test_the_demo_is_rebuilt_only_after_an_unfinished_build_or_a_change_of_schema(tmp_path):
    def start(name):
        with serving("serve", "--demo", data=tmp_path, NAME=name, **DEMO):
            return usernames(tmp_path)

    run("serve", "--demo", "--port", str(free_port()), data=tmp_path, NAME="unfinished", **DEMO)
    assert usernames(tmp_path) == ["unfinished"]
    assert start("first") == ["first"]
    assert start("second") == ["first"]
    (tmp_path / "demo/built_for_schema").write_text("an older schema")
    assert start("third") == ["third"]


def test_the_fingerprint_follows_the_text_of_a_migration(tmp_path, monkeypatch, settings):
    package = tmp_path / "edited_migrations"
    package.mkdir()
    (package / "__init__.py").touch()
    source = "from django.db import migrations\nclass Migration(migrations.Migration):\n    initial = {}\n"
    (package / "0001_initial.py").write_text(source.format(True))
    monkeypatch.syspath_prepend(tmp_path)
    settings.MIGRATION_MODULES = {"hosting": package.name}
    before = demo_data.schema_fingerprint()
    assert demo_data.schema_fingerprint() == before
    (package / "0001_initial.py").write_text(source.format(False))
    assert demo_data.schema_fingerprint() != before


def test_the_demo_refuses_to_listen_beyond_loopback(settings, monkeypatch):
    monkeypatch.setattr(Listener, "require_free", lambda self: pytest.fail("It went on to bind."))
    settings.DEMO = True
    with pytest.raises(CommandError, match=r"only on loopback.*any seat"):
        call_command("serve", demo=True, host="0.0.0.0", skip_checks=True)


def test_a_real_database_is_never_rebuilt():
    with pytest.raises(RuntimeError, match="Only the demo"):
        demo_data.rebuild()
    with pytest.raises(CommandError, match="its own data"):
        call_command("serve", demo=True, skip_checks=True)
