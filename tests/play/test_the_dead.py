"""Whoever is dead, under either rule set, is marked, and is neither offered nor accepted for anything."""

from dataclasses import replace

import pytest

from combat.card_rules.consequences import Shed
from combat.card_rules.rules import when
from combat.card_rules.triggers import AllyTest
from rolnegro.characters.models import Character
from rolnegro.common.refusals import Refused
from rolnegro.scenes.actions.asking_for_posts import ask_for_post
from rolnegro.scenes.actions.writing import NewPost, write_post
from rolnegro.scenes.posts.posting import SILENCE
from rolnegro.systems.gumshoe.cards.hands.actions import ask_ally
from rolnegro.systems.gumshoe.cards.hands.queries import CardRule
from rolnegro.systems.gumshoe.sheets.stored import sheet_of
from rolnegro.systems.sombra.rolls.attached_rolls import AttachedRoll
from rolnegro.systems.sombra.rolls.rolling import Effort
from sombra.sheets import Mark
from tests.factories import by, make_character
from tests.play.pages import errors_on, form_on, options_on
from tests.play.table import GM
from tests.replays import replayed
from tests.systems.sombra.table import THUG, SombraTable

FIRST_AID = when(AllyTest("first_aid", 4), Shed())


@pytest.fixture
def table(db):
    return replayed(SombraTable)


@pytest.fixture(params=["cards", "sombra"])
def kill(request, table):
    if request.param == "cards":
        return lambda name: table.wound(name, 3)
    return lambda name: table.outfit(name, replace(table.sombra(name), marks=(Mark.DEAD,)))


def piggyback(table):
    who = {"who": table.keys["Greta"], "partners": [table.keys["Lourdes"], table.keys[THUG]]}
    return {"joint": "piggyback", "ability": "athletics", "difficulty": 4, **who}


def test_the_dead_are_marked_where_characters_are_listed(table, kill):
    kill("Lourdes")
    assert "Greta, Lourdes (dead) and Matón" in table.read("Greta")
    assert "Lourdes (dead)" in table.read("Greta", "cover")
    assert "Lourdes (dead)" in table.read(GM, "edit_scene", table.scene)
    assert table.read("Greta", "characters").count("Dead") == 1
    assert "Dead" in table.read("Greta", "character", table.keys["Lourdes"])
    assert "On their feet" not in table.read("Lourdes", "character", table.keys["Lourdes"])
    assert "On their feet" in table.read("Greta", "character", table.keys["Greta"])


@pytest.mark.parametrize(
    ("who", "route"),
    [
        ("Greta", "team_up"),
        *((GM, route) for route in ("team_up", "ask_for_post", "request_roll", "request_roll?check")),
        *((GM, route) for route in ("new_fight", "new_gunfight", "new_chase")),
    ],
)
def test_the_dead_are_not_offered(table, kill, who, route):
    route, _, kind = route.partition("?")
    assert table.keys["Lourdes"] in table.get(who, route, table.scene, kind=kind).text
    kill("Lourdes")
    assert table.keys["Lourdes"] not in table.get(who, route, table.scene, kind=kind).text


def test_the_dead_are_not_offered_as_allies_medics_or_opponents(table, kill):
    card = table.deal("Greta", "Corte", FIRST_AID)
    kill("Lourdes")
    dead = table.keys["Lourdes"]
    assert dead not in table.get("Greta", "play_card", *card).text
    assert dead not in options_on(table.get(GM, "tend", table.scene), "medic")
    assert f'name="opponents" value="{dead}"' not in table.get("Greta", "scene", table.scene).text


def test_the_dead_are_never_the_default_speaker_but_can_have_a_last_word(table, kill):
    heir = table.keys["Inés"] = make_character(table.members[GM], table.members["Greta"], "Inés").key
    table.restage(*table.keys)
    kill("Greta")
    assert form_on(table.get("Greta", "scene", table.scene), "/post/")["speaker"] == heir
    table.post("Greta", "Adiós.")


def test_the_dead_are_offered_no_roll(table, kill):
    def traits(who):
        page = table.send(who, "new_post", table.scene, speaker=table.keys["Greta"], preview="roll")
        return options_on(page, "trait")

    def offers():
        page = table.get("Greta", "scene", table.scene).text
        return ['value="roll"' in page, "Roll a test" in page, "notice" in traits(GM)]

    assert offers() == [True, True, True]
    kill("Greta")
    assert offers() == [False, False, False]


def test_the_actions_refuse_the_dead(table, kill):
    card = table.deal("Greta", "Corte", FIRST_AID)
    kill("Lourdes")
    dead, greta = table.keys["Lourdes"], by(table.members["Greta"])
    with pytest.raises(Refused, match="Lourdes is dead"):
        ask_for_post(by(table.members[GM]), table.scene, [dead], SILENCE)
    with pytest.raises(Refused, match="That character is dead"):
        ask_ally(greta, table.scene, CardRule(*card), dead)
    opposed = AttachedRoll(Effort("sneak"), opponents={dead: "notice"})
    with pytest.raises(Refused, match="Lourdes is dead"):
        write_post(greta, table.scene, NewPost(SILENCE, table.keys["Greta"], additions=[opposed]))
    assert "Lourdes is dead" in errors_on(table.refuse_roll("Lourdes"))


def test_what_was_asked_before_a_death_is_not_done_after_it(table, kill):
    card = table.deal("Greta", "Corte", FIRST_AID)
    table.do("Greta", "play_card", *card, scene=table.scene, ally=table.keys["Lourdes"])
    table.do(GM, "request_roll", table.scene, who=[table.keys["Lourdes"]], ability="health", difficulty=4)
    kill("Lourdes")
    for kind in ("aid", "test"):
        assert "Lourdes is dead" in errors_on(
            table.rebuffed("Lourdes", "prompt", table.prompt("Lourdes", kind), spend=0)
        )


def test_a_follower_who_dies_neither_pays_nor_drags(table, kill):
    table.do(GM, "team_up", table.scene, **piggyback(table))
    kill("Lourdes")
    table.answer("Greta", "test", spend=0, dice=[4])
    assert "4 against 4" in table.read("Greta")
    assert sheet_of(Character.objects.get(name="Lourdes")).points("athletics") == 4
