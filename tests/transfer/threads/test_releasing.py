"""A release to everyone."""

import pytest

from rolnegro.scenes.models import Scene, Unread
from tests.factories import make_character
from tests.play.table import GM, text
from tests.transfer.threads.bringing import bring, told
from tests.transfer.threads.samples import OPENING, TEXT

pytestmark = pytest.mark.django_db


def test_old_posts_do_not_look_like_secrets_and_a_later_player_reads_them(table):
    bring(table, TEXT)
    scene = Scene.objects.latest("pk").key
    assert "This opens the scene to all the players" in table.read(GM, "release_posts", scene)
    table.do(GM, "release_posts", scene, everyone="on")
    make_character(table.members[GM], table.seat("Nuria"), "Nuria")
    for who in ("Greta", "Nuria"):
        page = table.read(who, "scene", scene)
        assert [one for one in ("lámpara", "Trepar", "Only for", "Escuchar", "catalejo") if one in page] == [
            "lámpara",
            "Trepar",
        ]
    assert not Unread.objects.exists()


def test_in_a_scene_with_a_cast_everyone_is_the_cast_whenever_they_came_in(table):
    table.restage()
    bring(table, OPENING, scene=table.scene)
    table.restage("Greta")
    assert "cast will read them: Greta." in table.read(GM, "release_posts", table.scene)
    table.do(GM, "release_posts", table.scene, everyone="on")
    assert (len(told(table, "Greta")), told(table, "Lourdes")) == (1, [])
    assert "Only for" not in table.read("Greta")


def test_a_scene_in_which_the_gm_has_written_is_not_opened(table):
    bring(table, TEXT)
    table.scene = Scene.objects.latest("pk").key
    table.post(GM, "El asesino es el farero.")
    assert "No player is in the scene’s cast" in table.read(GM, "release_posts", table.scene)
    table.do(GM, "release_posts", table.scene, everyone="on")
    assert table.get("Greta", "scene", table.scene).status_code == 404


def test_it_takes_no_reader_away(table):
    table.restage("Greta")
    bring(table, OPENING, scene=table.scene)
    table.do(GM, "release_posts", table.scene, readers=[table.keys["Lourdes"]])
    table.do(GM, "release_posts", table.scene, everyone="on")
    assert told(table, "Greta") == told(table, "Lourdes") == ["La lámpara del faro se apagó."]


def test_somebody_must_be_chosen(table):
    bring(table, OPENING, scene=table.scene)
    assert "Choose who can read them." in text(table.rebuffed(GM, "release_posts", table.scene))
