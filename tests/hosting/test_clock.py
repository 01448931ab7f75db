"""The clock: one pass by `tick`, and the process that `serve` keeps running."""

import os
import signal
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing
from pathlib import Path
from unittest import mock

import pytest
from django.core.management import CommandError, call_command

from rolnegro.hosting import clock
from rolnegro.hosting.listener import Listener
from rolnegro.scenes.models import Prompt
from tests.hosting.server import run, serving, with_empty_database
from tests.pace.moving_time import stopped_clock
from tests.play.table import Table
from tests.waiting import eventually

BESIDE = """
import multiprocessing, os, signal, time
from rolnegro.hosting import supervision

supervision.PAUSE, supervision.Process = 0.05, multiprocessing.get_context({method!r}).Process
supervision.django.setup = lambda: None

def work():
    with open({starts!r}, "a") as starts:
        is_first = not starts.tell()
        starts.write("+")
    os._exit(7) if is_first else time.sleep(300)

if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.default_int_handler)
    with supervision.supervised("beside.work"):
        time.sleep(300)
"""
OVERDUE = """
from django.utils import timezone
from combat.ability_tests import AbilityTest
from rolnegro.accounts.models import User
from rolnegro.campaigns.models import Membership
from rolnegro.campaigns.write_path import Submission
from rolnegro.characters.actions.casting import add_character
from rolnegro.characters.profiles import Profile
from rolnegro.systems.gumshoe.ability_tests.actions.plain_tests import ask_for_test
from rolnegro.campaign_setup.actions.founding import found_campaign
from rolnegro.scenes.actions.setting_up import SceneSetup, open_scene
from rolnegro.scenes.models import Prompt

gm = found_campaign(User.objects.create(username="gm"), "key", "Niebla", "", ["group_fights"])
seat = Membership.objects.create(campaign=gm.campaign, user=User.objects.create(username="ana"), role="player")
greta = add_character(Submission(gm), Profile("Greta", "", ()), {"group_fights": {"health": 4}}, player=seat.key)
scene = open_scene(Submission(gm), SceneSetup("El muelle", [greta]))
ask_for_test(Submission(gm), scene, [greta], AbilityTest("health"))
Prompt.unfiltered.update(due_at=timezone.now())
"""
ROLLS = "SELECT count(*) FROM scenes_roll"
BEAT = "SELECT at FROM waiting_heartbeat"


def silent_table():
    table = Table()
    table.configure(pace_hours=24)
    table.start()
    return table


def missed(table):
    return Prompt.unfiltered.filter(scene__campaign=table.campaign).exclude(missed_by=None).count()


def test_a_tick_fires_deadlines_but_never_the_demos(db, settings):
    with stopped_clock() as hands:
        table = silent_table()
        hands.wait(hours=23)
        call_command("tick")
        hands.wait(hours=1)
        settings.DEMO = True
        assert clock.tick()
        assert missed(table) == 0
        settings.DEMO = False
        call_command("tick")
        assert missed(table) == 2


def test_one_campaigns_trouble_fails_the_tick_and_holds_up_no_other(db):
    drive = clock.drive

    def failing_for_the_first(campaign, **options):
        assert campaign != first.campaign.pk
        return drive(campaign, **options)

    with stopped_clock() as hands:
        first, second = silent_table(), silent_table()
        hands.wait(days=1)
        with (
            mock.patch.object(clock, "drive", failing_for_the_first),
            pytest.raises(CommandError, match="again"),
        ):
            call_command("tick")
    assert (missed(first), missed(second)) == (0, 2)


def test_the_clock_exits_if_one_of_its_threads_dies():
    over = threading.Event()

    def repeat(job, seconds):
        if job is not clock.notify:
            over.wait(60)

    with mock.patch.object(clock, "_repeat", repeat), pytest.raises(SystemExit, match="1"):
        clock.run()
    over.set()


def parent_of(pid):
    """None once the process has ended."""
    try:
        state, parent, *_ = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    except OSError:
        return None
    return None if state == "Z" else int(parent)


def children(process):
    return {int(one.name) for one in Path("/proc").glob("[0-9]*") if parent_of(one.name) == process.pid}


def is_free(port):
    try:
        Listener.at("localhost", port).require_free()
    except CommandError:
        return False
    return True


@pytest.mark.skipif(sys.platform != "linux", reason="It reads /proc.")
def test_serve_fires_deadlines_replaces_whatever_is_killed_and_leaves_nothing_behind(tmp_path):
    def read(query):
        with closing(sqlite3.connect(tmp_path / "rolnegro.sqlite3")) as database:
            return database.execute(query).fetchone()[0]

    assert "start `rolnegro serve` once" in run("tick", data=tmp_path).stderr
    prepared = run("shell", "-v0", "-c", OVERDUE, data=with_empty_database(tmp_path))
    assert (prepared.stderr, read(ROLLS)) == ("", 0)
    with serving("serve", data=tmp_path, ROLNEGRO_WORKERS="2") as site:
        assert eventually(lambda: read(ROLLS)), site.output
        assert eventually(lambda: len(children(site.process)) == 3), site.output
        first, beat = children(site.process), read(BEAT)
        for pid in first:
            os.kill(pid, signal.SIGKILL)
        assert eventually(lambda: read(BEAT) > beat and len(children(site.process) - first) == 3), site.output
        site.wait_until_healthy()
        assert "clock.run stopped with status -9. Starting it again." in site.output
        assert site.output.count("Unexpected exit from worker") == 2

        second = children(site.process)
        site.process.kill()
        try:
            assert eventually(lambda: not any(map(parent_of, second)))
        finally:
            for pid in filter(parent_of, second):
                os.kill(pid, signal.SIGKILL)
        # A process reads as ended a moment before its last thread has closed its sockets.
        assert eventually(lambda: is_free(site.port))


@pytest.mark.parametrize("method", ["fork", "spawn"])
@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL])
def test_a_process_that_dies_is_started_again_and_one_that_lives_ends_with_the_server(
    tmp_path, method, ending
):
    starts = tmp_path / "starts"
    (tmp_path / "beside.py").write_text(BESIDE.format(starts=str(starts), method=method))
    command = [sys.executable, tmp_path / "beside.py"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        try:
            assert eventually(lambda: starts.exists() and starts.read_text() == "++")
        finally:
            server.send_signal(ending)
        # The pipe closes only when every process that inherited it has ended.
        _, log = server.communicate(timeout=60)
    assert log.count("stopped with status 7. Starting it again.") == 1
