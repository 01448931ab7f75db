"""The automatic backups share one copy of each upload, and their folder alone brings a site back."""

import json
import shutil
from types import SimpleNamespace
from unittest import mock
from zipfile import ZipFile

import pytest
from django.core.files.storage import default_storage
from django.db import connection

from rolnegro.campaigns.models import Role
from rolnegro.hosting import clock, startup
from rolnegro.hosting.backups import automatic, manifest, pool
from rolnegro.images.actions import upload
from rolnegro.images.models import Image
from rolnegro.jobs import running
from rolnegro.jobs.models import Job
from tests.backups.sites import command, files, on, rows
from tests.backups.test_round_trip import a_game, check_the_site
from tests.factories import MemberFactory, by
from tests.images.files import saved


@pytest.fixture
def folder(sites):
    with sites.at("site", migrated=True) as folder:
        yield folder


def an_image():
    return Image.objects.get(key=upload(by(MemberFactory()), saved())).file.name


def delete(name):
    Image.objects.filter(file=name).delete()
    default_storage.delete(name)


def night(*days):
    for day in days:
        with on(day):
            assert clock.back_up()


def pooled(folder):
    return files(folder / "backups/rolnegro-uploads")


def left_out(folder):
    return [one.left_out for one in manifest.all_in(folder / "backups")]


@pytest.mark.parametrize("database", ["sqlite", pytest.param("postgresql", marks=pytest.mark.postgres)])
def test_the_folder_alone_brings_everything_to_a_new_machine(sites, tmp_path, request, database):
    url = request.getfixturevalue("postgres_url") if database == "postgresql" else ""
    with sites.at("old", url, migrated=not url) as old:
        startup.prepare_database()
        assert connection.vendor == database
        table = a_game()
        night(1)
        an_image()
        night(2)
        everything, uploads = rows(), files(old / "uploads")
        if url:
            connection.cursor().execute("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
    copied = shutil.copytree(old / "backups", tmp_path / "copied")
    shutil.rmtree(old)

    with sites.at("new", url):
        assert "missing" not in command("restore", max(copied.glob("daily-*.zip")))
    with sites.at("new", url) as new:
        assert (rows(), files(new / "uploads")) == (everything, uploads)
        check_the_site(table)
        if url:
            automatic.before_migrating(SimpleNamespace(applied=[1], pending=True))
            assert pooled(new) == uploads


def test_an_image_is_fetched_and_stored_once_however_many_backups_need_it(folder):
    name = an_image()
    with mock.patch.object(default_storage, "open", wraps=default_storage.open) as fetching:
        night(*range(1, 9))
    assert fetching.call_count == 1
    content = (folder / "uploads" / name).read_bytes()
    holders = [path for path, held in files(folder / "backups").items() if content in held]
    assert holders == [f"rolnegro-uploads/{name}"]
    assert (folder / "backups" / holders[0]).stat().st_mode & 0o777 == 0o600


def test_a_deleted_image_is_kept_while_any_backup_needs_it(folder, sites):
    an_image(), (daily := an_image())
    night(1)
    delete(daily)
    upgraded = an_image()
    automatic.before_migrating(SimpleNamespace(applied=[1], pending=True))
    delete(upgraded)
    renamed = an_image()
    night(2)
    (folder / "backups/daily-2030-01-02.zip").rename(folder / "backups/the-finale.zip")
    (folder / "backups/notes.zip").write_text("Not a backup")
    delete(renamed)

    night(*range(3, 9))
    with sites.at("elsewhere") as elsewhere:
        command("restore", folder / "backups/daily-2030-01-01.zip")
    assert (elsewhere / "uploads" / daily).exists()
    with sites.at("site"):
        night(9)
    assert set(pooled(folder)) == {*files(folder / "uploads"), upgraded, renamed}


def test_a_copy_outlives_the_storages_and_a_rotten_one_is_fetched_again(folder):
    lost, rotten = an_image(), an_image()
    whole = files(folder / "uploads")
    night(1)
    default_storage.delete(lost)
    (folder / "backups/rolnegro-uploads" / rotten).write_bytes(b"rotten")
    night(*range(2, 10))
    assert (pooled(folder), left_out(folder)) == (whole, [0] * 7)


def test_a_rotten_copy_is_not_restored_and_costs_nothing_else(folder, sites):
    sound, rotten = an_image(), an_image()
    night(1)
    (folder / "backups/rolnegro-uploads" / rotten).write_bytes(b"rotten")
    with sites.at("new") as new:
        assert f"damaged: 1, such as {rotten}" in command("restore", folder / "backups/daily-2030-01-01.zip")
    assert list(files(new / "uploads")) == [sound]


def test_a_storage_that_is_down_costs_only_the_new_images_and_only_until_the_next_night(folder, caplog):
    old = an_image()
    night(1)
    new = [an_image() for _ in range(pool.MOST_FAILURES + 2)]
    with mock.patch.object(default_storage, "open", side_effect=RuntimeError("No answer")) as fetching:
        night(2)
    assert (list(pooled(folder)), fetching.call_count) == ([old], pool.MOST_FAILURES)
    assert "No answer" in caplog.text
    night(3)
    assert left_out(folder) == [0, len(new), 0]


def test_images_never_fill_the_disk_that_the_site_may_be_on(folder, caplog):
    an_image()
    with mock.patch("shutil.disk_usage", return_value=SimpleNamespace(total=10**10, free=pool.SPARE)):
        night(1)
    assert (pooled(folder), left_out(folder)) == ({}, [1])
    assert "nearly full" in caplog.text


def test_the_first_release_can_still_undo_an_upgrade(folder):
    """It refuses any other format, and any other entry."""
    an_image()
    automatic.before_migrating(SimpleNamespace(applied=[1], pending=True))
    with ZipFile(next(folder.glob("backups/before-upgrade-*"))) as backup:
        assert sorted(backup.namelist()) == ["rolnegro-backup.json", "rolnegro.sqlite3", "secret_key"]
        assert json.loads(backup.read("rolnegro-backup.json"))["format"] == 1


def test_a_name_in_a_backups_database_never_leads_out_of_the_pool(tmp_path):
    (tmp_path / "rolnegro-uploads").mkdir()
    (tmp_path / "private").touch()
    for name in ("../private", str(tmp_path / "private")):
        assert pool.UploadPool(tmp_path).sound_copy(name, None) is None


def test_an_export_does_not_put_its_images_in_the_pool_again(sites):
    with sites.at("old", migrated=True) as old:
        gm, image = MemberFactory(role=Role.GM), an_image()
        running.queue(gm.user, "export", "made", member=gm)
        running.run_waiting()
        waiting = running.queue(gm.user, "export", "waiting", member=gm)
        night(1)
        assert ([*pooled(old)], left_out(old)) == ([image], [0])
        assert default_storage.exists(Job.objects.get(form_key="made").product.name)

    with sites.at("new"):
        assert "missing" not in command("restore", old / "backups/daily-2030-01-01.zip")
    with sites.at("new"):
        assert Job.objects.get() == waiting
