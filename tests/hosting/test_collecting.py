"""A start collects the static files only when that would change something."""

from unittest import mock

import pytest
from django.contrib.staticfiles.storage import staticfiles_storage

from rolnegro.hosting import static_files
from rolnegro.hosting.static_files import collect_static_files


@pytest.fixture
def collects(settings, tmp_path):
    (tmp_path / "source").mkdir()
    (tmp_path / "source/a.css").write_text("a {}")
    settings.DATA_DIR, settings.STATIC_ROOT = tmp_path, tmp_path / "static"
    settings.STATICFILES_DIRS = [tmp_path / "source"]
    settings.STATICFILES_FINDERS = ["django.contrib.staticfiles.finders.FileSystemFinder"]

    def start():
        with mock.patch.object(static_files, "call_command", wraps=static_files.call_command) as command:
            collect_static_files()
        return command.called

    assert start()
    return start


def test_a_second_start_skips_it(collects):
    assert not collects()


def test_a_changed_source_is_collected(collects, tmp_path):
    (tmp_path / "source/a.css").write_text("b {}")
    assert collects()


def test_a_lost_copy_is_put_back(collects, tmp_path):
    (tmp_path / "static/a.css").unlink()
    collects()
    assert (tmp_path / "static/a.css").read_text() == "a {}"


def test_the_editor_is_served_in_100_kb(settings, tmp_path):
    settings.DATA_DIR, settings.STATIC_ROOT = tmp_path, tmp_path / "static"
    storage = {"BACKEND": "rolnegro.hosting.static_files.HashedFiles"}
    settings.STORAGES = {**settings.STORAGES, "staticfiles": storage}
    collect_static_files()
    scripts = [
        served
        for name, served in staticfiles_storage.hashed_files.items()
        if name.startswith(("js/editor", "vendor/prosemirror/")) and name.endswith(".js")
    ]
    assert 50_000 < sum(staticfiles_storage.size(f"{name}.br") for name in scripts) <= 100_000
