"""A GM's character whom the players have met can be treated and opposed, with no place in the cast."""

import pytest

from rolnegro.characters.models import Character
from tests.play.sombra_table import SUCCESS, THUG, SombraTable
from tests.play.table import GM
from tests.replays import replayed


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
    as_patient, as_opponent = (table.keys[THUG] in table.source(who, route) for route in ("tend", "scene"))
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
