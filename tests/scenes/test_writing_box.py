"""Which form has a scene's one writing box, and the tools that it loads."""

import re
from urllib.parse import urlencode

import pytest
from django.http import QueryDict

from rolnegro.characters.audiences import Reader
from rolnegro.scenes.access import access_to_scene
from rolnegro.scenes.forms.composer import PostForm
from rolnegro.scenes.forms.composer_tools import COMPOSER_TOOLS
from rolnegro.scenes.models import Post, Prompt, Roll
from tests.play.pages import errors_on, form_on
from tests.play.table import GM, Table
from tests.systems.sombra.table import SombraTable


@pytest.fixture
def table(db):
    return Table()


def boxes(table, who="Greta"):
    """The folds that share the box, and whether each is open."""
    tags = re.findall(
        r'<details id="([\w-]+)"([^>]*name="writing"[^>]*)>', table.get(who, "scene", table.scene).text
    )
    return {name: rest.endswith(" open") for name, rest in tags}


def owe_a_roll(table):
    table.start()
    table.spend(3, 2)
    return table.prompt("Greta", "roll")


def test_an_owed_turn_has_the_box_and_nobody_elses_does(table):
    assert boxes(table) == {"only-write": True}
    turn = owe_a_roll(table)
    assert boxes(table) == {f"fold-{turn}": True, "only-write": False}
    assert boxes(table, GM) == {"only-write": True}


def test_of_two_turns_only_the_first_is_open(table):
    table.campaign.characters.filter(name="Lourdes").update(player=table.members["Greta"])
    table.clients["Lourdes"] = table.client("Greta")
    owe_a_roll(table)
    assert list(boxes(table).values()) == [True, False, False]


def test_an_owed_post_is_written_in_the_composer_as_whoever_owes_it(table):
    table.campaign.characters.filter(name="Lourdes").update(player=table.members["Greta"])
    table.do(GM, "ask_for_post", table.scene, who=[table.keys["Lourdes"]])
    assert boxes(table) == {"only-write": True}

    composer = form_on(table.get("Greta", "scene", table.scene), "/post/")
    table.do("Greta", "new_post", table.scene, **composer | {"body": "Aquí estoy."})

    assert table.asked("post") == set()


@pytest.mark.parametrize(("reach", "offered"), [("everyone", "everyone"), ("named", "gm")])
def test_without_scripts_a_turns_words_go_to_a_post_and_no_secret_is_widened(table, reach, offered):
    turn = owe_a_roll(table)
    if reach == "named":
        table.post("Greta", "Un secreto.", reach="named", recipients=[table.keys["Lourdes"]])
        secret = Post.unfiltered.latest("pk")
        Prompt.unfiltered.filter(key=turn).update(reach=secret.reach, audience=secret.audience)

    page = table.rebuffed("Greta", "prompt", turn, status=200, preview="only_write", body="Dudo.")

    assert (form_on(page)["body"], form_on(page)["reach"]) == ("Dudo.", offered)


def test_a_tool_is_left_out_until_it_is_asked_for_and_then_starts_as_new(db):
    table = SombraTable()
    plain = form_on(table.get(GM, "scene", table.scene), "/post/")
    assert not plain.keys() & {"trait", "dice1_notation"}

    with_roll = form_on(
        table.send(GM, "new_post", table.scene, **plain | {"preview": "roll", "body": "Hola"})
    )
    assert (with_roll["body"], with_roll["grades"], with_roll["at_once"]) == ("Hola", "0", ["on"])
    assert "dice1_notation" not in with_roll

    del with_roll["at_once"]
    with_both = form_on(
        table.send(GM, "new_post", table.scene, **with_roll | {"preview": "dice", "grades": 2})
    )
    assert (with_both["grades"], with_both["dice1_notation"], "at_once" in with_both) == ("2", "", False)
    assert not Roll.unfiltered.exists()


def test_a_tool_with_a_fault_comes_back_open(table):
    page = table.rebuffed("Greta", "new_post", table.scene, reach="everyone", dice2_notation="2d")
    assert errors_on(page)
    assert '<details id="tool-dice" open>' in page.text


@pytest.mark.parametrize("code", [tool.code for tool in COMPOSER_TOOLS if tool.has_a_tab])
def test_any_field_of_a_tool_is_read_though_it_comes_alone(table, code):
    access = access_to_scene(Reader(table.members[GM]), table.scene)

    def composer(**data):
        return PostForm(access, QueryDict(urlencode(data)))

    fields = composer(preview=code).fields.keys() - composer(body="Hola").fields.keys()
    assert fields
    for name in fields:
        assert [tool.code for tool in composer(**{name: "1"}).tools if tool.is_bound] == [code]
