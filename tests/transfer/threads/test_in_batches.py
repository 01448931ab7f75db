"""Long work on imported posts goes a batch at a time, and may be cut short after any."""

from unittest import mock

import pytest
from django.utils import timezone

from rolnegro.campaigns.write_path import Submission
from rolnegro.characters.models import Character, Reach
from rolnegro.common.outages import batches
from rolnegro.common.richtext.plain import to_text
from rolnegro.jobs import running
from rolnegro.jobs.models import Job
from rolnegro.jobs.progress import SILENT_FOR
from rolnegro.scenes.models import Post, Scene
from rolnegro.transfer.threads import releasing, speakers, taking_back, unstaging
from tests.killing import killed_at
from tests.play.table import GM
from tests.transfer.threads.bringing import bring
from tests.transfer.threads.samples import said
from tests.transfer.threads.test_taking_back import latest

pytestmark = pytest.mark.django_db
WORDS = ["Uno", "Dos", "Tres", "Cuatro", "Cinco", "Seis"]
POST_CHANGES = ('UPDATE "scenes_post" ', 'DELETE FROM "scenes_post" ')


@pytest.fixture(autouse=True)
def _one_post_a_batch(monkeypatch):
    monkeypatch.setattr(batches, "ROWS", 0.1)


def thread(*places):
    return "".join(said(f"10:0{at}", WORDS[at], "El farero") for at in places)


def story(scene):
    return [to_text(post.body) for post in Post.unfiltered.filter(scene__key=scene).order_by("position")]


def test_a_batch_ends_at_its_rows_or_at_its_letters(monkeypatch):
    monkeypatch.setattr(batches, "ROWS", 3)
    long = batches.LETTERS
    assert batches.batches([1, 2, 3, 4, long, 5], int) == [[1, 2, 3], [4, long], [5]]


@pytest.mark.parametrize("change", [2, 4, 6])
def test_an_import_that_is_killed_leaves_the_scene_in_order_and_a_second_copy_ends_it(table, change):
    bring(table, thread(1, 3, 5), scene=table.scene)
    with killed_at(change, *POST_CHANGES):
        bring(table, thread(*range(6)), scene=table.scene)
    left = story(table.scene)
    assert left == [one for one in WORDS if one in left]
    assert {"Dos", "Cuatro", "Seis"} <= set(left) < set(WORDS)

    Job.objects.update(alive_at=timezone.now() - 2 * SILENT_FOR)
    running.run_waiting()
    assert "stopped part of the way" in Job.objects.latest("pk").failure
    assert not Scene.objects.exclude(staged_by="").exists()
    bring(table, thread(*range(6)), scene=table.scene)
    assert story(table.scene) == WORDS


def test_of_two_imports_at_once_the_second_to_arrive_changes_nothing(table):
    arrive = unstaging.unstage

    def after_another(*arguments):
        with mock.patch.object(unstaging, "unstage", arrive):
            bring(table, thread(0, 1), scene=table.scene)
        arrive(*arguments)

    with mock.patch.object(unstaging, "unstage", after_another):
        bring(table, thread(0, 1), scene=table.scene)
    assert "Another import ended meanwhile" in Job.objects.earliest("pk").failure
    assert story(table.scene) == WORDS[:2]


def test_a_release_that_is_killed_has_released_the_first_posts_and_the_same_form_ends_it(table):
    bring(table, thread(0, 1, 2), scene=table.scene)
    sent = Submission(table.members[GM])
    with killed_at(3, *POST_CHANGES):
        releasing.release(sent, table.scene, [], to_everyone=True)
    assert [post.reach for post in Post.unfiltered.order_by("position")] == [*[Reach.EVERYONE] * 2, Reach.GM]
    for _tap in range(2):
        releasing.release(sent, table.scene, [], to_everyone=True)
    assert not Post.unfiltered.filter(reach=Reach.GM).exists()


def test_a_correction_of_speakers_that_is_killed_is_ended_by_the_same_form(table):
    bring(table, thread(0, 1, 2), scene=table.scene)
    sent, first = Submission(table.members[GM]), Post.unfiltered.earliest("pk").key
    with killed_at(2, *POST_CHANGES):
        speakers.correct_speaker(sent, first, table.keys["Greta"], whole_name=True)
    speakers.correct_speaker(sent, first, table.keys["Greta"], whole_name=True)
    assert [post.character.name for post in Post.unfiltered.all()] == ["Greta"] * 3


@pytest.mark.parametrize("change", [2, 3])
def test_taking_back_that_is_killed_is_ended_by_the_same_form(table, change):
    bring(table, thread(0, 1, 2), title="El faro")
    sent, key = Submission(table.members[GM]), latest(table)
    seen = taking_back.erasure_of(table.campaign, key).version
    with killed_at(change, *POST_CHANGES):
        taking_back.take_back(sent, key, seen)
    assert story(key) == WORDS[: 4 - change]
    assert taking_back.take_back(sent, key, seen) == "3"
    assert not Scene.objects.filter(key=key).exists()
    assert not Character.objects.filter(name="El farero").exists()
