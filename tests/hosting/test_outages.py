"""The real outages are in `make soak`. Here the errors are the drivers' own, raised at a chosen query."""

import sqlite3
from contextlib import closing, contextmanager

import psycopg
import pytest
from django.db import OperationalError, connection
from django.urls import reverse

from rolnegro.common.outages import causes
from rolnegro.hosting import clock
from rolnegro.scenes.models import Post, Unread
from tests.play.table import Table, text
from tests.soak.forms import forms_in

pytestmark = pytest.mark.django_db(transaction=True)


def sqlite_full():
    with closing(sqlite3.connect(":memory:")) as database:
        database.execute("PRAGMA max_page_count = 1")
        database.execute("CREATE TABLE too_much (x)")


def postgres_locked():
    raise OperationalError from psycopg.errors.LockNotAvailable()


def postgres_away():
    raise OperationalError from psycopg.OperationalError("connection refused")


@contextmanager
def failing(fail, when=lambda sql: True):
    def execute(run, sql, *rest):
        return fail() if when(sql) else run(sql, *rest)

    with connection.execute_wrapper(execute):
        yield


def writes(sql):
    return sql.startswith(("INSERT", "UPDATE", "DELETE"))


@pytest.fixture
def table(monkeypatch):
    monkeypatch.setattr(causes, "_logged_at", {})
    table = Table()
    for who in table.names:
        table.client(who).raise_request_exception = False
    return table


def post(table, **headers):
    page = table.get("Greta", "scene", table.scene)
    address = table.url("new_post", table.scene)
    [form] = [form for form in forms_in(page.text, "/") if form.action == address]
    return lambda: table.client("Greta").post(
        address, form.values | {"body": 'Abro <b> "ya"'}, headers=headers
    )


def test_a_form_comes_back_whole_with_no_database_and_acts_once(table, caplog):
    send = post(table, accept_language="es")
    with failing(sqlite_full):
        send()
        page = send()
    assert page.status_code == 503
    assert "El disco del servidor está lleno" in text(page)
    assert ">Abro &lt;b&gt; &#34;ya&#34;</textarea>" in page.text
    [line] = caplog.records
    assert line.getMessage().startswith("The disk is full")
    assert not line.exc_info

    form = forms_in(page.text, table.url("new_post", table.scene))[0]
    assert table.client("Greta").post(form.action, form.values).status_code == send().status_code == 302
    assert Post.unfiltered.filter(body__contains="Abro").count() == 1


def test_the_rest_of_the_form_shows_what_was_typed_and_no_keys_or_codes(table):
    sent = {
        "speaker": "rz4wybmc9nv8",
        "reach": "everyone",
        "hidden": "on",
        "dice": "2d6+1",
        "title": "El muelle",
    }
    client, address = table.client("Greta"), table.url("new_post", table.scene)
    with failing(sqlite_full):
        page = client.post(address, sent)
    assert "readonly>2d6+1&#10;El muelle&#10;</textarea>" in page.text


def test_a_stored_post_is_acknowledged_though_all_that_follows_it_fails(table):
    send, stored = post(table), []
    with failing(sqlite_full, lambda sql: stored or follow(sql, stored)):
        assert send().status_code == 302
    assert stored == ["committed"]
    assert Post.unfiltered.filter(body__contains="Abro").count() == 1


def follow(sql, stored):
    if sql.startswith('INSERT INTO "scenes_post"'):
        connection.on_commit(lambda: stored.append("committed"))


def test_reading_needs_no_write_and_leaves_its_marks_for_later(table):
    post(table)()
    table.client("Lourdes").post(reverse("mark_read"))  # Leaves a notice in the session.
    unread = Unread.objects.filter(member=table.members["Lourdes"])
    with failing(sqlite_full, writes):
        page = table.read("Lourdes")
    assert "Abro" in page
    assert "That button did not say" in page
    assert unread.exists()
    table.read("Lourdes")
    assert not unread.exists()


def test_a_reading_that_gives_way_to_other_writers_raises_no_alarm(table, caplog):
    post(table)()
    table.client("Lourdes").post(reverse("mark_read"))
    with failing(postgres_locked, writes):
        assert "Abro" in table.read("Lourdes")
    assert Unread.objects.filter(member=table.members["Lourdes"]).exists()
    assert not caplog.records


@pytest.mark.parametrize(("fail", "cause"), [(postgres_locked, "is busy"), (postgres_away, "not answering")])
def test_scripts_get_no_page_and_a_password_never_comes_back(table, fail, cause):
    client = table.client("Greta")
    with failing(fail):
        poll = client.get("/", headers={"HX-Request": "true"})
        answer = client.get("/", headers={"Accept": "application/json"})
        page = client.post(reverse("account_login"), {"login": "greta", "password": "lluvia"})
    assert (poll.status_code, poll.text) == (503, "")
    assert cause in answer.json()["error"]
    assert cause in page.text
    assert "lluvia" not in page.text


def test_the_clock_logs_an_outage_once_and_goes_on(table, caplog):
    with failing(sqlite_full):
        assert not clock.play()
        assert not clock.work()
    assert [line.exc_info for line in caplog.records] == [None]
    assert clock.play()
    assert clock.work()
