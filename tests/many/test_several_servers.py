"""The bucket, the shared key and the turn to migrate."""

import json
import os
from unittest import mock

import psycopg
import pytest
from botocore.awsrequest import AWSResponse
from django.core.exceptions import ImproperlyConfigured
from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.core.management import CommandError
from django.db import connections

from rolnegro.hosting import bucket, environment, secret_key, several_servers
from rolnegro.hosting.several_servers import MIGRATING, migrating_alone, require_usable_bucket

COMPLETE = {"URL": "http://127.0.0.1:9000", "BUCKET": "rol", "ACCESS_KEY": "hush", "SECRET_KEY": "hush"}


def chosen(**changes):
    with mock.patch.dict(os.environ, {f"ROLNEGRO_S3_{k}": v for k, v in (COMPLETE | changes).items()}):
        return bucket.storage()


@pytest.fixture
def use_bucket(settings, bucket_variables):
    def use(**changes):
        with mock.patch.dict(os.environ, bucket_variables | changes):
            settings.STORAGES = settings.STORAGES | {"default": bucket.storage()}
        return bucket_variables["ROLNEGRO_S3_BUCKET"]

    return use


@pytest.mark.parametrize(
    ("name", "value"),
    [
        *[(name, "") for name in COMPLETE],
        ("URL", "127.0.0.1:9000"),
        ("URL", "http://127.0.0.1:9000/rol"),
        ("URL", "http://hush:hush@127.0.0.1"),
        ("URL", "http://127.0.0.1:99999"),
        ("BUCKET", "s3://rol"),
        ("REGION", "eu south"),
        ("SECRET_KEY", "hush hush"),
    ],
)
def test_a_missing_or_bad_variable_is_named_and_no_value_repeated(name, value):
    with pytest.raises(ImproperlyConfigured, match=f"ROLNEGRO_S3_{name}") as refusal:
        chosen(**{name: value})
    assert "hush" not in str(refusal.value)


def test_the_demo_never_uses_the_sites_bucket(monkeypatch):
    assert chosen()["BACKEND"] == bucket.BUCKET
    monkeypatch.setenv(environment.MODE_VARIABLE, "demo")
    assert chosen() == {"BACKEND": bucket.FOLDER}


def test_a_missing_client_is_named(monkeypatch):
    monkeypatch.setattr(bucket, "find_spec", lambda name: None)
    with pytest.raises(ImproperlyConfigured, match="pip install"):
        chosen()


def test_files_are_kept_with_the_given_keys_alone(use_bucket, store, monkeypatch):
    for name in ("ACCESS_KEY_ID", "SECRET_ACCESS_KEY", "SESSION_TOKEN", "S3_SESSION_PROFILE"):
        monkeypatch.setenv(f"AWS_{name}", "stray")
    name, sent = use_bucket(), []
    events = default_storage.connection.meta.client.meta.events
    events.register("before-send", lambda request, **_: sent.append(str(dict(request.headers))))

    first, second = [default_storage.save("images/a.webp", ContentFile(one)) for one in (b"1", b"2")]
    assert default_storage.open(first).read() == b"1"
    default_storage.delete(first)
    with pytest.raises(FileNotFoundError):
        default_storage.open(first)
    require_usable_bucket()

    assert [one["Key"] for one in store.list_objects_v2(Bucket=name)["Contents"]] == [second]
    assert {("Credential=rolnegro/" in one, "stray" in one) for one in sent} == {(True, False)}


def test_a_missing_bucket_stops_the_start(use_bucket):
    use_bucket(ROLNEGRO_S3_BUCKET="missing")
    with pytest.raises(CommandError, match=r"Cannot keep uploads in the bucket missing.*NoSuchBucket"):
        require_usable_bucket()


@pytest.mark.parametrize("denied", ["HeadObject", "ListObjectsV2"])
def test_a_key_that_cannot_list_stops_the_start(use_bucket, denied):
    """To such a key, S3 answers a question about a missing file with 403, and not 404."""
    use_bucket()
    refusal = AWSResponse("", 403, {}, None), {"Error": {"Code": "403", "Message": "Forbidden"}}
    refusal[1]["ResponseMetadata"] = {"HTTPStatusCode": 403}
    default_storage.connection.meta.client.meta.events.register(
        f"before-call.s3.{denied}", lambda **_: refusal
    )
    with pytest.raises(CommandError, match=f"{denied}.*\n.*must be able to list"):
        default_storage.require_usable()


def test_a_public_bucket_stops_the_start(use_bucket, store):
    name = use_bucket()
    rule = {"Effect": "Allow", "Principal": "*", "Action": "s3:*", "Resource": f"arn:aws:s3:::{name}/*"}
    store.put_bucket_policy(Bucket=name, Policy=json.dumps({"Version": "2012-10-17", "Statement": [rule]}))
    with pytest.raises(CommandError, match="Anyone can read"):
        require_usable_bucket()


@pytest.mark.parametrize("key", ["abcdefg" * 7, "ab" * 40])
def test_a_weak_key_is_refused_and_not_repeated(monkeypatch, key):
    monkeypatch.setenv("ROLNEGRO_SECRET_KEY", key)
    with pytest.raises(ImproperlyConfigured, match="at least 50 random") as refusal:
        secret_key.given()
    assert key not in str(refusal.value)


@pytest.mark.postgres
def test_a_migration_holds_others_off_until_it_ends_even_badly(
    postgres_url, monkeypatch, tmp_path, django_db_blocker
):
    monkeypatch.setenv("DATABASE_URL", postgres_url)
    own = type(connections)({"default": environment.database(tmp_path)})["default"]
    monkeypatch.setattr(several_servers, "connection", own)
    with django_db_blocker.unblock(), psycopg.connect(postgres_url) as other:

        def is_free():
            return other.execute("SELECT pg_try_advisory_lock(%s)", [MIGRATING]).fetchone()[0]

        def migrate():
            with migrating_alone():
                assert not is_free()
                raise KeyError

        with pytest.raises(KeyError):
            migrate()
        assert is_free()
        own.close()
