"""A backup or a restore that is killed leaves no copy of the database for long, and never a hidden one."""

import signal
import sys

import pytest

from rolnegro.hosting import clock
from rolnegro.hosting.backups import scratch_folders
from tests.backups.sites import command
from tests.factories import UserFactory
from tests.hosting.server import run

KILLED_WITH_A_COPY_MADE = """
import os, sys
from rolnegro.hosting import cli
number = int(sys.argv.pop(1))
def hook(event, arguments):
    if event == "sqlite3.connect" and os.path.exists(name := str(arguments[0])) and "unfinished" in name:
        os.kill(os.getpid(), number)
sys.addaudithook(hook)
cli.main()
"""


@pytest.fixture
def folder(sites):
    with sites.at("site", migrated=True) as folder:
        UserFactory()
        yield folder


@pytest.fixture
def disk(tmp_path):
    (tmp_path / "disk").mkdir()
    return tmp_path / "disk"


def killed(number, *arguments, data):
    ended = run(*arguments, data=data, program=[sys.executable, "-c", KILLED_WITH_A_COPY_MADE, str(number)])
    assert ended.returncode in {-number, 128 + number}, ended.stderr


def test_a_backup_that_is_told_to_stop_leaves_nothing(folder, disk):
    killed(signal.SIGTERM.value, "backup", disk, data=folder)
    assert list(disk.iterdir()) == []


def test_what_a_killed_backup_leaves_is_in_sight_and_goes_with_the_next(folder, disk):
    killed(signal.SIGKILL.value, "backup", disk, data=folder)
    (left,) = disk.iterdir()
    assert left.name.startswith("rolnegro-unfinished-")
    assert (left / "rolnegro.sqlite3").exists()
    command("backup", disk / "site.zip")
    assert [path.name for path in disk.iterdir()] == ["site.zip"]


def test_the_clock_deletes_abandoned_drafts_but_not_one_in_use(folder):
    assert clock.back_up()  # So today's is not what cleans up.
    abandoned = [folder / ".rolnegro-draft-a", folder / "backups/rolnegro-unfinished-b"]
    with scratch_folders.inside(folder) as in_use:
        for draft in [*abandoned, in_use]:
            draft.mkdir(exist_ok=True)
            (draft / "rolnegro.sqlite3").touch()
        assert clock.back_up()
        assert [draft.exists() for draft in [*abandoned, in_use]] == [False, False, True]
