import socket
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest

from tests.hosting.server import PASSWORD, free_port, run, serving, with_empty_database
from tests.processes import family


def test_each_start_prints_the_first_run_link_until_there_is_an_administrator(tmp_path):
    with serving("serve", data=tmp_path) as site:
        token = site.first_run_link.split("/")[-2]
        assert site.output.count(token) == 1

    with serving("serve", data=tmp_path) as site:
        assert token in site.first_run_link
        angela = site.visitor()
        angela.become_administrator(site.first_run_link)
        assert site.visitor().get(site.first_run_link).status == 404

    with serving("serve", data=tmp_path) as site:
        assert site.first_run_link is None
        angela.origin = site.visitor().origin
        assert angela.get("/accounts/").url.endswith("/accounts/"), "her session outlives a restart"


def test_a_failure_is_logged_for_the_operator_and_not_shown_to_the_visitor(tmp_path):
    with serving("serve", data=with_empty_database(tmp_path)) as site:
        with closing(sqlite3.connect(tmp_path / "rolnegro.sqlite3")) as database:
            assert database.execute("PRAGMA journal_mode").fetchone() == ("wal",)
            database.execute("ALTER TABLE accounts_user RENAME TO lost")
        page = site.visitor().get("/accounts/login/")
        assert page.status == 500
        assert "accounts_user" not in page.text
        assert "no such table: accounts_user" in site.output
        assert site.visitor().get("/healthz").status == 503


@pytest.mark.skipif(sys.platform != "linux", reason="Other systems do not fork.")
def test_workers_are_forked_and_so_share_memory_under_the_default_of_python_3_14(tmp_path):
    default = "import multiprocessing; multiprocessing.set_start_method('forkserver')"
    program = [sys.executable, "-c", f"{default}; from rolnegro.hosting.cli import main; main()"]
    with serving("serve", data=with_empty_database(tmp_path), program=program) as site:
        commands = [Path(f"/proc/{process}/cmdline").read_text() for process in family(site.process.pid)]
    assert len(commands) > 1
    assert len(set(commands)) == 1


def test_behind_an_https_proxy(tmp_path):
    with serving("serve", data=with_empty_database(tmp_path), ROLNEGRO_URL="https://rol.example.org") as site:
        assert site.first_run_link.startswith("https://rol.example.org/accounts/")
        page = site.visitor().get("/accounts/login/", host="rol.example.org", x_forwarded_proto="https")
        assert page.status == 200
        assert "Secure" in page.headers["Set-Cookie"]
        assert "max-age" in page.headers["Strict-Transport-Security"]
        assert site.visitor().get("/accounts/login/", host="other.example.org").status == 400


@pytest.mark.postgres
def test_database_url_selects_postgresql(tmp_path, postgres_url):
    with serving("serve", data=tmp_path, DATABASE_URL=postgres_url) as site:
        site.visitor().become_administrator(site.first_run_link)
        visitor = site.visitor()
        visitor.submit("/accounts/login/", login="ángela", password=PASSWORD)
        assert "Ángela" in visitor.get("/accounts/").text
    assert not list(tmp_path.glob("*.sqlite3"))


def test_runserver_works_on_an_empty_folder_with_debugging_on(tmp_path):
    with serving("runserver", "--noreload", data=tmp_path) as site:
        visitor = site.visitor()
        visitor.become_administrator(site.first_run_link)
        assert "Ángela" in visitor.get("/accounts/").text
        assert "<code>DEBUG = True</code>" in visitor.get("/no/such/page/").text


def test_a_port_is_busy_even_if_its_owner_would_share_it(tmp_path):
    with socket.create_server(("127.0.0.1", 0), reuse_port=True) as other:
        port = other.getsockname()[1]
        result = run("serve", "--port", str(port), data=tmp_path)
    assert_refused(result, f"Port {port} is already in use")


def test_an_unusable_data_folder_is_named(tmp_path):
    (tmp_path / "file").touch()
    result = run("serve", "--port", str(free_port()), data=tmp_path / "file/data")
    assert_refused(result, f"Cannot keep data in {tmp_path}/file/data")


def test_a_damaged_database_is_named(tmp_path):
    (tmp_path / "rolnegro.sqlite3").write_text("not a database, " * 100)
    result = run("serve", "--port", str(free_port()), data=tmp_path)
    assert_refused(result, f"Cannot open the database {tmp_path}/rolnegro.sqlite3")


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["--port", "70000"], "between 1 and 65535"),
        (["--host", "not an address"], "localhost or an IP address"),
        (["--dem"], "unrecognized arguments"),
    ],
)
def test_bad_options_are_explained(tmp_path, arguments, reason):
    assert_refused(run("serve", *arguments, data=tmp_path), reason)


def assert_refused(result, reason):
    assert result.returncode != 0
    assert reason in result.stderr
    assert "Traceback" not in result.stderr
