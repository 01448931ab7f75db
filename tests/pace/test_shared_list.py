"""Which scenes the list for the group's chat has, and how the GM includes another."""

import pytest

from rolnegro.campaigns.models import Role
from rolnegro.characters.models import Character, Reach
from rolnegro.pace.queries import shared_list, split_scenes
from rolnegro.scenes.models import Prompt
from tests.factories import make_character
from tests.play.table import GM, Table
from tests.play.visitor import Visitor
from tests.replays import replayed


@pytest.fixture
def table(db):
    table = replayed(Table)
    table.do(GM, "ask_for_post", table.scene, who=[table.keys["Greta"]])
    return table


def listed(table):
    return [prompt.character.name for prompt in shared_list(table.campaign)]


def test_a_player_counts_only_once_they_have_an_approved_character(table):
    table.seat("watcher", Role.SPECTATOR)
    newcomer = table.seat("newcomer")
    assert listed(table) == ["Greta"]

    fabian = Character.objects.filter(pk=make_character(table.members[GM], newcomer, "Fabian").pk)
    fabian.update(status=Character.Status.SUBMITTED)
    assert (listed(table), split_scenes(table.campaign)) == (["Greta"], [])

    fabian.update(status=Character.Status.APPROVED)
    assert listed(table) == []
    assert [(scene.title, missing) for scene, missing in split_scenes(table.campaign)] == [
        ("La brecha", [newcomer])
    ]


def test_spectators_do_not_make_a_scene_the_whole_tables(table):
    table.restage("Greta", open_to_spectators="on")
    assert listed(table) == []

    table.restage("Greta", open_to_members="on")
    assert listed(table) == ["Greta"]


def test_the_gm_sees_a_scene_that_is_left_out_and_includes_it_in_a_click(table):
    table.restage("Greta")
    gm = Visitor("/accounts/login/")
    gm.client.force_login(table.members[GM].user)
    gm.address = table.url("share_awaited")
    gm.reload()
    assert f"La brecha Left out Not in it: {table.members['Lourdes'].name}." in gm.text
    assert "Greta" not in gm.text

    gm.press("Include it in the list")
    assert "La brecha • Write a post: Greta" in gm.text
    table.post(GM, "Greta baja sola.")
    assert "baja sola" not in table.read("Lourdes")

    gm.press("Leave it out of the list")
    assert "Greta" not in gm.text


def test_an_included_scene_keeps_its_secrets_and_can_be_left_out_while_it_awaits_nobody(table):
    table.restage("Greta")
    table.do(GM, "share_scene", table.scene, on="true")
    Prompt.unfiltered.update(reach=Reach.GM)

    assert listed(table) == []
    assert "La brecha Included" in table.read(GM, "share_awaited")
    table.do(GM, "share_scene", table.scene, on="false")
    assert split_scenes(table.campaign) == []
