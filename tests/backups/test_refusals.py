"""What `backup` and `restore` refuse, leaving everything as it was."""

import errno
import sqlite3
from contextlib import closing
from unittest import mock
from zipfile import ZipFile

import pytest
from django.core.management import CommandError
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder

from rolnegro.accounts.models import User
from rolnegro.hosting import locks
from rolnegro.hosting.backups import uploads
from rolnegro.hosting.backups.layout import MANIFEST
from tests.backups.sites import command, files
from tests.factories import UserFactory


@pytest.fixture
def folder(sites):
    with sites.at("site", migrated=True) as folder:
        UserFactory()
        yield folder


@pytest.fixture
def backup(folder, tmp_path):
    command("backup", tmp_path)
    (path,) = tmp_path.glob("rolnegro-*.zip")
    return path


def altered(backup, changes):
    path = backup.with_name("altered.zip")
    with ZipFile(backup) as old, ZipFile(path, "w") as new:
        for name, content in ({name: old.read(name) for name in old.namelist()} | changes).items():
            if content is not None:
                new.writestr(name, content)
    return path.read_bytes()


def test_a_bad_file_is_refused_with_its_reason_and_changes_nothing(folder, backup, tmp_path):
    MigrationRecorder(connection).record_applied("scenes", "9999_future")
    connection.close()
    before, database = files(folder), "rolnegro.sqlite3"
    cases = [
        (b"Dear diary", "is not a backup"),
        (backup.read_bytes()[:-100], "damaged"),
        (
            altered(backup, {"uploads/a": b"pixels"}).replace(b"pixels", b"pixies"),
            "uploads/a fails its checksum",
        ),
        (altered(backup, {database: before[database][:20_000]}), "damaged"),
        (altered(backup, {database: b""}), "holds no site"),
        (altered(backup, {"secret_key": None}), "secret_key is missing"),
        (altered(backup, {"secret_key": ""}), "secret_key is empty"),
        (altered(backup, {MANIFEST: None}), "rolnegro import"),
        (altered(backup, {MANIFEST: "[]"}), "does not say its format"),
        (altered(backup, {MANIFEST: '{"format": 2}'}), "newer version"),
        (altered(backup, {database: before[database]}), "newer version"),
        *(
            (altered(backup, {name: b"x"}), "no place in a backup")
            for name in ("uploads/../../out", "../out", str(tmp_path / "out"), "uploads/..\\out")
        ),
    ]
    for content, reason in cases:
        backup.write_bytes(content)
        with pytest.raises(CommandError, match=reason):
            command("restore", backup, "--replace")
        connection.close()
        assert files(folder) == before
    assert not (tmp_path / "out").exists()
    with pytest.raises(CommandError, match="No such file"):
        command("restore", tmp_path / "absent.zip", "--replace")


def test_nothing_is_restored_under_a_server_and_no_server_starts_under_a_restore(
    folder, backup, never_listening
):
    with locks.data_in_use(), pytest.raises(CommandError, match="site is running"):
        command("restore", backup, "--replace")
    with closing(sqlite3.connect(folder / "rolnegro.sqlite3")) as another_server:
        another_server.execute("SELECT * FROM django_migrations").fetchall()
        with pytest.raises(CommandError, match="site is running"):
            command("restore", backup, "--replace")
    with locks.held("data"):
        for name in ("serve", "runserver", "tick"):
            with pytest.raises(CommandError, match="being restored"):
                command(name)


def test_a_ruined_database_is_not_backed_up_and_can_be_replaced(folder, backup):
    connection.close()
    (folder / "rolnegro.sqlite3").write_bytes(b"ruined" * 1000)
    with pytest.raises(CommandError, match="not a database"):
        command("backup", backup)
    with pytest.raises(CommandError, match="--replace"):
        command("restore", backup)
    command("restore", backup, "--replace")
    assert User.objects.count() == 1
    assert next(folder.glob("replaced-*/rolnegro.sqlite3")).read_bytes().startswith(b"ruined")


def test_a_backup_that_fails_leaves_the_earlier_one_and_no_other_file_is_overwritten(
    folder, backup, tmp_path
):
    before, full = (backup.read_bytes(), set(tmp_path.iterdir())), OSError(errno.ENOSPC, "No space left")
    with mock.patch.object(uploads, "pack", side_effect=full), pytest.raises(CommandError, match="No space"):
        command("backup", backup)
    assert (backup.read_bytes(), set(tmp_path.iterdir())) == before
    with pytest.raises(CommandError, match="not an earlier backup"):
        command("backup", folder / "secret_key")


def test_a_mistaken_data_folder_is_not_backed_up(sites, tmp_path):
    with sites.at("nowhere"), pytest.raises(CommandError, match="Check ROLNEGRO_DATA"):
        command("backup", tmp_path)
