"""Access follows the character: what they witnessed, and whoever plays them now."""

import re

import pytest

from rolnegro.characters.actions.casting import hand_over
from tests.factories import by
from tests.play.table import GM, Table
from tests.replays import replayed

pytestmark = pytest.mark.django_db


@pytest.fixture
def table():
    """Only Greta is in the scene."""
    table = replayed(Table)
    table.do(GM, "new_scene", title="El tren", cast=[table.keys["Greta"]])
    table.scene = table.campaign.scenes.latest("pk").key
    return table


def cast(table, *names, past="no"):
    table.do(
        GM, "edit_scene", table.scene, title="El tren", cast=[table.keys[name] for name in names], past=past
    )


def reads(table, who):
    return re.findall(r"\[(\w+)\]", table.read(who))


def test_a_character_reads_only_the_stretches_that_they_were_there_for(table):
    table.post(GM, "[before]")
    assert table.get("Lourdes", "scene", table.scene).status_code == 404
    cast(table, "Greta", "Lourdes")
    table.post(GM, "[first]")
    assert reads(table, "Lourdes") == ["first"]
    cast(table, "Greta")
    table.post(GM, "[away]")
    assert reads(table, "Lourdes") == ["first"]
    cast(table, "Greta", "Lourdes")
    table.post(GM, "[second]")

    assert reads(table, "Lourdes") == ["first", "second"]
    assert reads(table, "Greta") == ["before", "first", "away", "second"]


def test_the_past_brings_what_was_for_everyone_and_no_secret(table):
    table.post(GM, "[before]")
    table.post(GM, "[secret]", reach="named", recipients=[table.keys["Greta"]])
    table.post("Greta", "[aside]", reach="gm")
    cast(table, "Greta", "Lourdes", past="yes")
    assert reads(table, "Lourdes") == ["before"]
    cast(table, "Greta")
    table.post(GM, "[away]")
    assert reads(table, "Lourdes") == ["before"]
    cast(table, "Greta", "Lourdes", past="yes")
    assert reads(table, "Lourdes") == ["before", "away"]


def test_coming_back_does_not_show_how_a_fight_ended_meanwhile(table):
    cast(table, "Greta", "Lourdes")
    table.start(fighters=[table.keys["Greta"]])
    cast(table, "Greta")
    as_she_left_it = [table.read("Lourdes", "combat_log", table.fight), table.read("Lourdes", "encounters")]
    table.do(GM, "add_modifier", table.fight, label="[trap]", value="+1")
    table.spend(0)
    table.close_phase(dice=[5])
    assert "[trap]" in table.read("Greta", "combat_log", table.fight)
    assert table.sight.is_over

    cast(table, "Greta", "Lourdes")

    assert [
        table.read("Lourdes", "combat_log", table.fight),
        table.read("Lourdes", "encounters"),
    ] == as_she_left_it
    assert "[trap]" not in table.read("Lourdes")


def test_a_fighter_who_comes_back_to_narrate_sees_the_end(table):
    table.start(fighters=[table.keys["Greta"]])
    table.spend(0)
    cast(table)
    table.close_phase(dice=[5])
    assert "Victory" not in table.read("Greta", "encounters")

    cast(table, "Greta")

    assert table.prompt("Greta", "narrate") in table.get("Greta", "scene", table.scene).text
    assert "Victory" in table.read("Greta", "encounters")


def test_a_newcomer_sees_how_a_fight_stands_and_not_its_story(table):
    table.start(fighters=[table.keys["Greta"]], body="[opening]")
    table.spend(0)
    table.roll("Greta", 5, body="[blow]")
    cast(table, "Greta", "Lourdes")
    table.undo()

    for page in (table.read("Lourdes"), table.read("Lourdes", "combat_log", table.fight)):
        assert "El perro" in page
        assert re.findall(r"\[(\w+)\]", page) == []


def test_a_replacement_reads_what_the_character_saw_and_the_former_player_what_they_wrote(table):
    table.post(GM, "[public]")
    table.post(GM, "[told]", reach="named", recipients=[table.keys["Greta"]])
    table.post("Greta", "[said]")
    table.post("Greta", "[whispered]", reach="gm")
    table.post(GM, "[unheard]", reach="gm", speaker=table.keys["Greta"])
    table.start(fighters=[table.keys["Greta"]])
    prompt = table.prompt("Greta", "spend")

    hand_over(by(table.members[GM]), table.keys["Greta"], table.seat("replacement").key)
    table.post(GM, "[later]")

    assert reads(table, "replacement") == ["public", "told", "said", "whispered", "later"]
    assert "Starting sheet" in table.read("replacement", "character", table.keys["Greta"])
    assert table.get("replacement", "prompt", prompt).status_code == 200

    assert reads(table, "Greta") == ["said", "whispered"]
    assert "El perro" not in table.read("Greta") + table.read("Greta", "encounters")
    assert "Starting sheet" not in table.read("Greta", "character", table.keys["Greta"])
    assert table.get("Greta", "combat_log", table.fight).status_code == 404
    assert table.send("Greta", "prompt", prompt, spend=1).status_code == 404
    assert (
        table.send("Greta", "new_post", table.scene, body="Sigo aquí.", reach="everyone").status_code == 422
    )
