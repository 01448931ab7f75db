"""A backup brings back the whole site: under load, over another site, and on the other database."""

import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from io import BytesIO
from unittest import mock

import PIL.Image
import pytest
from django.core.management import CommandError
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder
from django.test import Client
from django.urls import reverse

from rolnegro.accounts.models import User
from rolnegro.hosting.backups import databases
from rolnegro.hosting.schema import Schema
from rolnegro.images.actions import upload
from rolnegro.images.models import Image
from rolnegro.maps.models import Version
from rolnegro.maps.pictures.actions import add_from_file
from rolnegro.scenes.actions.writing import NewPost, write_post
from rolnegro.scenes.models import Post
from rolnegro.scenes.posts.posting import Words
from tests.backups.sites import command, rows
from tests.factories import UserFactory, by
from tests.images.files import saved
from tests.maps.pictures.files import universal_vtt
from tests.play.table import GM, Table
from tests.races.test_races import check_the_books
from tests.races.test_search_index import found

MOST_TURNS = 60


def write(table, words):
    return write_post(by(table.members[GM]), table.scene, NewPost(Words(words), ""))


def a_game():
    table = Table()
    user = table.members[GM].user
    user.set_password("una contraseña")
    user.save()
    upload(by(table.members[GM]), saved())
    plan = BytesIO(universal_vtt().encode())
    add_from_file(by(table.members[GM]), table.scene, "El banco", plan, width=1, square=2)
    return table


def check_the_site(table):
    check_the_books(table)
    assert Image.objects.exists()
    for image in Image.objects.all():
        with image.file.open() as file, PIL.Image.open(file) as picture:
            picture.load()
            assert picture.size == (image.width, image.height)
    plan = table.get(GM, "map_picture", table.scene)
    assert PIL.Image.open(BytesIO(plan.getvalue())).size == (80, 40)
    assert len(Version.unfiltered.get().unfiltered_state.layout.walls) == 2
    form = {"login": table.members[GM].user.username, "password": "una contraseña"}
    assert Client().post(reverse("account_login"), form).status_code == 302


@contextmanager
def writers(table):
    """Two people who post, spend and upload until the block ends. Gives the posts acknowledged so far."""
    acknowledged, under_way, stop = [], threading.Barrier(3), threading.Event()

    def play(name):
        try:
            for turn in range(MOST_TURNS):
                table.set_pools(name, fighting=turn % 2 + 1)
                upload(by(table.members[name]), saved())
                acknowledged.append(write(table, f"{name} {turn}"))
                if turn == 1:
                    under_way.wait(60)
                if stop.is_set():
                    break
        finally:
            connection.close()

    with ThreadPoolExecutor() as pool:
        playing = [pool.submit(play, name) for name in table.names]
        try:
            under_way.wait(60)
            yield acknowledged
        finally:
            stop.set()
            for one in playing:
                one.result()


def test_a_backup_taken_under_load_restores(sites, settings, tmp_path):
    settings.UPLOADS_PER_MINUTE = 1000
    backup = tmp_path / "site.zip"
    with sites.at("old", migrated=True):
        table, key = a_game(), settings.SECRET_KEY
        with writers(table) as acknowledged:
            before = set(acknowledged)
            command("backup", backup)
    assert backup.stat().st_mode & 0o777 == 0o600

    with sites.at("new"):
        assert "replaced" not in command("restore", backup)
    with sites.at("new"):
        assert key == settings.SECRET_KEY
        assert len(before) >= 4
        assert before <= set(Post.unfiltered.values_list("key", flat=True))
        check_the_site(table)


def test_an_older_backup_replaces_a_site_only_when_told_to_and_keeps_it(sites, tmp_path):
    backup = tmp_path / "site.zip"
    with sites.at("site", migrated=True) as folder:
        image = folder / "uploads" / f"images/{upload(by(Table().members[GM]), saved())}.webp"
        whole = image.read_bytes()
        command("migrate", "jobs", "zero")
        command("backup", backup)
        UserFactory(username="later")
        image.write_bytes(b"rotten")

        with pytest.raises(CommandError, match=r"already holds a site.*--replace"):
            command("restore", backup)
        said = command("restore", backup, "--replace")

        assert not User.objects.filter(username="later").exists()
        assert not Schema(connection).pending
    (kept,) = folder.glob("replaced-*")
    assert str(kept) in said
    assert (image.read_bytes(), (kept / image.relative_to(folder)).read_bytes()) == (whole, b"rotten")
    with sites.at(kept):
        assert User.objects.filter(username="later").exists()


def test_a_backup_of_a_migration_that_was_cut_short_restores(sites, tmp_path):
    with sites.at("site", migrated=True):
        command("migrate", "drafts", "0001")
        MigrationRecorder(connection).record_unapplied("drafts", "0001_initial")
        command("backup", tmp_path / "site.zip")
    with sites.at("new"):
        command("restore", tmp_path / "site.zip")
        assert not Schema(connection).pending


@pytest.mark.postgres
def test_a_site_moves_to_postgresql_and_its_backups_restore_from_there(sites, tmp_path, postgres_url):
    there, back = tmp_path / "there.zip", tmp_path / "back.zip"
    with sites.at("sqlite", migrated=True):
        table = a_game()
        table.start()
        table.spend(1, 1)
        first = write(table, "El camión arde.")
        command("backup", there)
        original = rows()

    with sites.at("postgres", postgres_url):
        command("restore", there)
    with sites.at("postgres", postgres_url):
        assert connection.vendor == "postgresql"
        assert rows() == original
        check_the_site(table)
        table.roll("Greta", 4)
        second = write(table, "Otro camion.")
        assert found(table.members[GM], "camión") == [second, first]
        with pytest.raises(CommandError, match="already holds a site"):
            command("restore", there)

        moved, copy_table = rows(), databases._copy_table

        def spend():
            with closing(connection):
                table.set_pools("Greta", fighting=table.sheet("Greta").points("fighting") ^ 1)

        def with_a_write_after_the_sheets(model, *ends):
            copy_table(model, *ends)
            if model._meta.app_label == "characters":
                with ThreadPoolExecutor() as pool:
                    pool.submit(spend).result(60)

        with mock.patch.object(databases, "_copy_table", with_a_write_after_the_sheets):
            command("backup", back)
        assert rows() != moved

        with closing(connection.copy()) as another_server:
            another_server.ensure_connection()
            with pytest.raises(CommandError, match="site is running"):
                command("restore", there, "--replace")

    with sites.at("again") as folder:
        command("restore", back)
        assert rows() == moved
        assert found(table.members[GM], "camión") == [second, first]
    with closing(sqlite3.connect(folder / "rolnegro.sqlite3")) as database:
        assert database.execute("PRAGMA foreign_key_check").fetchall() == []
