"""A backup carries images into a bucket, and out of it."""

import os
import shutil
from unittest import mock
from zipfile import ZipFile

from rolnegro.hosting import bucket, clock
from rolnegro.images.actions import upload
from tests.backups.sites import Sites, command
from tests.factories import MemberFactory, by
from tests.images.files import saved


def test_images_go_to_whichever_storage_is_configured(
    tmp_path, settings, django_db_blocker, store, bucket_variables
):
    sites, there, back = Sites(tmp_path, settings), tmp_path / "there.zip", tmp_path / "back.zip"
    with django_db_blocker.unblock():
        with sites.at("folder", migrated=True) as folder:
            name, lost = (f"images/{upload(by(MemberFactory()), saved())}.webp" for _ in range(2))
            content = (folder / "uploads" / name).read_bytes()
            (folder / "uploads" / lost).unlink()
            assert f"does not have it: {lost}" in command("backup", there)

        with mock.patch.dict(os.environ, bucket_variables):
            settings.STORAGES = settings.STORAGES | {"default": bucket.storage()}
        with sites.at("bucket"):
            command("restore", there)
            assert f"does not have it: {lost}" in command("backup", back)

    stored = store.get_object(Bucket=bucket_variables["ROLNEGRO_S3_BUCKET"], Key=name)
    with ZipFile(back) as backup:
        assert stored["Body"].read() == backup.read(f"uploads/{name}") == content


def test_the_daily_backup_brings_back_a_bucket_that_is_lost(
    tmp_path, settings, django_db_blocker, store, bucket_variables
):
    sites = Sites(tmp_path, settings)
    with mock.patch.dict(os.environ, bucket_variables):
        settings.STORAGES = settings.STORAGES | {"default": bucket.storage()}
    with django_db_blocker.unblock():
        with sites.at("old", migrated=True) as folder:
            name = f"images/{upload(by(MemberFactory()), saved())}.webp"
            assert clock.back_up()
        where = {"Bucket": bucket_variables["ROLNEGRO_S3_BUCKET"], "Key": name}
        content = store.get_object(**where)["Body"].read()
        store.delete_object(**where)
        (daily,) = shutil.move(folder / "backups", tmp_path / "copied").glob("daily-*.zip")
        with sites.at("new"):
            assert "missing" not in command("restore", daily)
    assert store.get_object(**where)["Body"].read() == content
