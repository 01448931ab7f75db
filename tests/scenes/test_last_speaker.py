"""The composer starts with the speaker of its writer's last post."""

import pytest

from rolnegro.scenes.models import Post
from tests.factories import make_character
from tests.play.pages import errors_on, form_on
from tests.play.table import GM, Table


@pytest.fixture
def table(db):
    table = Table()
    table.post(GM, "Alto.", speaker="new", new_speaker="El sereno")
    table.keys["El sereno"] = table.campaign.characters.get(name="El sereno").key
    return table


def composer(table, who=GM):
    return form_on(table.get(who, "scene", table.scene), "/post/")


def whisper_as_a_stranger(table):
    table.post(
        GM, "Chist.", speaker="new", new_speaker="La sombra", reach="named", recipients=[table.keys["Greta"]]
    )
    return composer(table) | {"body": "Por aquí."}


def test_the_last_speaker_stays_chosen_in_the_scene_and_in_a_reply(table):
    table.post("Greta", "¿Quién va?")
    reply = table.get(GM, "quote", Post.unfiltered.latest("pk").key)
    assert composer(table)["speaker"] == form_on(reply)["speaker"] == table.keys["El sereno"]

    table.post(GM, "Llueve.")
    assert composer(table)["speaker"] == "director"


def test_the_posts_of_a_fight_do_not_change_the_speaker(table):
    table.start(fighters=[table.keys["Greta"]])
    table.answer("Greta", "spend", spend=1, by=GM)
    assert composer(table)["speaker"] == table.keys["El sereno"]


def test_a_player_with_two_characters_keeps_theirs_too(table):
    second = make_character(table.members[GM], table.members["Greta"], "Reme").key
    table.keys["Reme"] = second
    table.restage("Greta", "Reme")
    table.post("Greta", "Voy yo.", speaker=second)
    assert composer(table, "Greta")["speaker"] == second


def test_the_dead_do_not_stay_chosen(table):
    table.campaign.characters.filter(name="El sereno").update(is_dead=True)
    assert composer(table)["speaker"] == "director"


def test_someone_taken_out_of_the_cast_stays_chosen_only_once_they_speak_again(table):
    table.restage("Greta", "El sereno")
    table.restage("Greta")
    assert composer(table)["speaker"] == "director"

    table.post(GM, "Vuelvo.", speaker=table.keys["El sereno"])
    assert composer(table)["speaker"] == table.keys["El sereno"]


def test_a_kept_speaker_whom_some_have_not_met_is_introduced_only_after_asking(table):
    previewed = table.rebuffed(
        GM, "new_post", table.scene, status=200, **whisper_as_a_stranger(table), proof=1
    )
    asked = table.rebuffed(GM, "new_post", table.scene, **form_on(previewed))
    assert "La sombra is still chosen from your last post, and would be new to Lourdes." in errors_on(asked)

    table.do(GM, "new_post", table.scene, **form_on(asked))
    assert "La sombra" in table.read("Lourdes")


@pytest.mark.parametrize("change", ["the same readers", "another speaker"])
def test_nothing_is_asked_when_nobody_is_given_away(table, change):
    same = {"reach": "named", "recipients": [table.keys["Greta"]]}
    changed = same if change == "the same readers" else {"speaker": "director"}
    table.do(GM, "new_post", table.scene, **whisper_as_a_stranger(table) | changed)
    assert "La sombra" not in table.read("Lourdes")


def test_nothing_is_asked_about_a_speaker_whom_the_scene_has_met(table):
    table.post(GM, "Chist.", speaker=table.keys["El sereno"], reach="named", recipients=[table.keys["Greta"]])
    table.do(GM, "new_post", table.scene, **composer(table) | {"body": "Circulen."})
    assert Post.unfiltered.latest("pk").character.name == "El sereno"
