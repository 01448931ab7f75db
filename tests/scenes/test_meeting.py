"""A GM's character whom the players have met can be treated and opposed, with no place in the cast."""

import pytest

from rolnegro.characters.models import Character
from tests.play.table import GM
from tests.replays import replayed
from tests.systems.sombra.gunfights.table import SNIPER, THUGS
from tests.systems.sombra.table import SUCCESS, THUG, SombraTable


@pytest.fixture
def table(db):
    table = replayed(SombraTable)
    table.restage("Greta", "Lourdes")
    Character.objects.filter(name=THUG).update(listed=False)
    table.hurt(THUG, 10)
    return table


def speak(table, **data):
    table.do(
        GM, "new_post", table.scene, speaker=table.keys[THUG], body="Alto.", **{"reach": "everyone"} | data
    )


def is_offered(table, who="Greta"):
    as_patient = table.keys[THUG] in table.source(who, "tend")
    as_opponent = table.keys[THUG] in table.roll_tool(who).text
    assert as_patient == as_opponent
    return as_patient


def test_one_who_has_spoken_to_the_scene_can_be_treated_and_opposed(table):
    assert not is_offered(table)
    speak(table)
    assert is_offered(table)

    care = {"medic": table.keys["Greta"], "care": f"{table.keys[THUG]} a", "grades": 0}
    table.do("Greta", "tend", table.scene, dice=SUCCESS, **care)
    assert table.sombra(THUG).wounds[0].bleeds_every == 0
    table.roll_as("Greta", against={THUG: "notice"}, dice=SUCCESS)
    assert f"Opposed by {THUG}." in table.read("Lourdes")


def test_one_who_has_only_spoken_in_secret_is_not_met(table):
    speak(table, reach="gm")
    speak(table, reach="named", recipients=[table.keys["Lourdes"]])
    assert not is_offered(table)
    table.refuse_roll("Greta", against={THUG: "notice"})


def test_taking_them_out_of_the_cast_ends_it_until_they_speak_again(table):
    table.restage("Greta", "Lourdes", THUG)
    speak(table)
    table.restage("Greta", "Lourdes")
    assert not is_offered(table)
    speak(table)
    assert is_offered(table)


def test_a_latecomer_has_not_met_those_who_spoke_before(table):
    table.restage("Lourdes")
    speak(table)
    table.restage("Greta", "Lourdes")
    assert (is_offered(table, "Greta"), is_offered(table, "Lourdes")) == (False, True)


def patients(table, who="Greta"):
    page = table.read(who, "tend", table.scene)
    return {name for name in table.keys if f"Examine {name}" in page}


def test_those_who_fought_in_plain_sight_are_met_but_not_the_hidden_or_those_who_fled(armed):
    sniper = armed.recruit(SNIPER)
    Character.objects.filter(player=None).update(listed=False)
    assert patients(armed) == {"Lourdes"}
    armed.start(second_members=[*(armed.keys[name] for name in THUGS), sniper], hidden=[sniper])
    assert patients(armed) == {"Lourdes", *THUGS}

    armed.order("quit", THUGS[1], how="fled")
    armed.do(GM, "end_encounter", armed.fight, costs="keep")
    assert patients(armed) == {"Lourdes", THUGS[0]}
    armed.do(
        "Greta",
        "tend",
        armed.scene,
        dice=SUCCESS,
        medic=armed.keys["Greta"],
        care=armed.keys[THUGS[0]],
        grades=0,
    )

    armed.restage("Greta")
    assert patients(armed) == {THUGS[0]}
    armed.restage("Greta", THUGS[0])
    armed.restage("Greta")
    assert patients(armed) == set()


def test_a_latecomer_has_not_met_those_of_an_earlier_fight(armed):
    armed.restage("Greta")
    Character.objects.filter(player=None).update(listed=False)
    armed.start(first_members=[armed.keys["Greta"]])
    armed.do(GM, "end_encounter", armed.fight, costs="keep")
    armed.restage("Greta", "Lourdes")
    assert patients(armed, "Lourdes") == {"Greta"}
