"""What a view has read serves its action only if nothing happened before the lock."""

from unittest import mock

import pytest

from rolnegro.campaigns import submitting
from rolnegro.encounters.actions.playing import end
from rolnegro.pace import driver
from rolnegro.scenes.actions.setting_up import SceneSetup, change_setup
from rolnegro.scenes.models import Post, Roll
from tests.factories import by
from tests.play.table import GM, Table, text

pytestmark = pytest.mark.django_db


def overtaken_by(change):
    """It happens once the view has read all that it needs."""
    submission = submitting.submission

    def late(request, reader):
        change()
        return submission(request, reader)

    return mock.patch.object(submitting, "submission", late)


def test_a_writer_taken_out_of_the_scene_meanwhile_posts_nothing():
    table = Table()
    without_her = SceneSetup("La brecha", [table.keys["Lourdes"]])
    form = {"body": "Sigo aquí.", "speaker": table.keys["Greta"], "reach": "everyone"}
    with overtaken_by(
        lambda: change_setup(by(table.members[GM]), table.scene, without_her, with_the_past=False)
    ):
        response = table.send("Greta", "new_post", table.scene, **form)
    assert "You have no character in this scene now" in text(response)
    assert not Post.unfiltered.filter(body__contains="Sigo").exists()


def test_a_turn_in_a_fight_that_ended_meanwhile_rolls_nothing():
    table = Table()
    table.start()
    table.spend(1, 0)
    with overtaken_by(lambda: end(by(table.members[GM]), table.fight, refund=False)):
        response = table.send("Greta", "prompt", table.prompt("Greta", "roll"), dice=[6])
    assert "That decision is no longer open" in text(response)
    assert not Roll.unfiltered.exists()


@pytest.mark.parametrize("rules", [{}, {"pace_hours": 24}, {"advances": True}], ids=str)
def test_the_driver_takes_no_lock_to_do_nothing(rules):
    table = Table()
    table.configure(**rules)
    table.start()
    with mock.patch.object(driver, "lock") as lock:
        assert driver.drive(table.campaign.pk, deadlines=True) == 0
    lock.assert_not_called()
