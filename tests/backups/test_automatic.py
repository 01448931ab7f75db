"""The backups of each day and of each upgrade, and the refusal of a newer database."""

import shutil
from pathlib import Path
from types import SimpleNamespace
from unittest import mock

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder

from rolnegro.hosting import backup_folder, clock, locks, secret_key, startup
from rolnegro.hosting.backups import automatic
from rolnegro.hosting.environment import MODE_VARIABLE, Mode
from rolnegro.hosting.schema import Schema
from rolnegro.images.actions import upload
from rolnegro.images.models import Image
from tests.backups.sites import command, on
from tests.factories import MemberFactory, UserFactory, by
from tests.images.files import saved


@pytest.fixture
def backups(sites):
    with sites.at("site", migrated=True) as folder:
        yield folder / "backups"


def names(folder):
    return sorted(path.name for path in folder.glob("*") if path.suffix != ".lock")


def test_each_day_has_one_backup_and_a_week_is_kept(backups, settings):
    assert clock.back_up()  # No accounts yet.
    UserFactory()
    backups.mkdir()
    with locks.held("backup", folder=backups):  # Another clock is making it.
        assert clock.back_up()
    settings.BACKUPS_DIR = None
    assert clock.back_up()
    assert names(backups) == []

    settings.BACKUPS_DIR = backups
    (backups / ".rolnegro-automatic-cut-short").mkdir(parents=True)
    (backups / ".rolnegro-automatic-cut-short/rolnegro.sqlite3").touch()
    (backups / "mine.zip").touch()
    for day in range(1, 10):
        with on(day):
            assert clock.back_up()
    assert names(backups) == [*(f"daily-2030-01-0{day}.zip" for day in range(3, 10)), "mine.zip"]
    made = (backups / "daily-2030-01-09.zip").stat().st_ino
    with on(9):
        assert clock.back_up()
    assert (backups / "daily-2030-01-09.zip").stat().st_ino == made


def test_a_tick_makes_a_backup_that_restores_without_its_images_if_it_is_copied_alone(
    backups, sites, monkeypatch, tmp_path
):
    key = upload(by(MemberFactory()), saved())
    command("tick")
    (daily,) = backups.glob("daily-*")
    with sites.at("elsewhere"):
        monkeypatch.setenv("ROLNEGRO_SECRET_KEY", secret_key.new())
        said = command("restore", shutil.copy(daily, tmp_path))
        assert f"missing or damaged: 1, such as images/{key}.webp" in said
        assert "beside it, in rolnegro-uploads/" in said
        assert "ROLNEGRO_SECRET_KEY is not the backup's key" in said
        assert Image.objects.get().key == key


def test_the_operator_names_another_folder_or_none(monkeypatch, tmp_path):
    for given, folder in [("", tmp_path / "backups"), ("/mnt/disk", Path("/mnt/disk")), ("none", None)]:
        monkeypatch.setenv("ROLNEGRO_BACKUPS", given)
        assert backup_folder.chosen(tmp_path) == folder
    for given in ("off", "~nobody-here/backups", "s3://name:hunter2@example.org/backups"):
        monkeypatch.setenv("ROLNEGRO_BACKUPS", given)
        with pytest.raises(ImproperlyConfigured, match="full path") as refusal:
            backup_folder.chosen(tmp_path)
        assert "hunter2" not in str(refusal.value)
    for inside in ("static", "uploads/copies", "backups/../static/old"):
        monkeypatch.setenv("ROLNEGRO_BACKUPS", str(tmp_path / inside))
        with pytest.raises(ImproperlyConfigured, match="cannot be in"):
            backup_folder.chosen(tmp_path)
    monkeypatch.setenv("ROLNEGRO_BACKUPS", "/mnt/disk")
    monkeypatch.setenv(MODE_VARIABLE, Mode.DEMO)
    assert backup_folder.chosen(tmp_path) is None


def test_a_disk_that_is_not_mounted_is_reported_until_it_is_and_holds_up_an_upgrade(
    backups, settings, tmp_path, caplog
):
    UserFactory()
    settings.BACKUPS_DIR = tmp_path / "disk/rolnegro"
    assert not clock.back_up()
    assert f"Cannot keep backups in {settings.BACKUPS_DIR}" in automatic.failure()
    assert automatic.failure() in caplog.text
    assert "Traceback" not in caplog.text
    with pytest.raises(CommandError, match="ROLNEGRO_BACKUPS"):
        automatic.before_migrating(SimpleNamespace(applied=[1], pending=True))

    (tmp_path / "disk").mkdir()
    with on(1):
        assert clock.back_up()
    assert (names(settings.BACKUPS_DIR), names(backups), automatic.failure()) == (
        ["daily-2030-01-01.zip"],
        [],
        "",
    )


def test_a_start_backs_up_only_before_it_migrates(backups):
    startup.prepare_database()
    assert names(backups) == []
    older = len(Schema(connection).applied) - 1
    MigrationRecorder(connection).record_unapplied(
        *Schema(connection).executor.loader.graph.leaf_nodes("scenes")[0]
    )
    with mock.patch.object(startup, "migrate", side_effect=RuntimeError), pytest.raises(RuntimeError):
        startup.prepare_database()
    (made,) = names(backups)
    assert made.endswith(f"-schema{older}.zip")


def test_three_upgrades_are_kept_however_often_the_last_one_fails(backups):
    for day, migrations in enumerate([1, 2, 3, 4, 4, 4, 4], 1):
        with on(day):
            automatic.before_migrating(SimpleNamespace(applied=range(migrations), pending=True))
    assert names(backups) == [
        f"before-upgrade-2030-01-0{day}-000000-schema{migrations}.zip"
        for day, migrations in [(2, 2), (3, 3), (7, 4)]
    ]


@pytest.mark.parametrize("name", ["serve", "runserver", "tick"])
def test_a_newer_database_is_refused(backups, name, never_listening):
    MigrationRecorder(connection).record_applied("scenes", "9999_future")
    with pytest.raises(CommandError, match=r"newer version.*scenes\.9999_future.*rolnegro restore"):
        command(name)
