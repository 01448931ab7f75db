"""With no map, cover faces one way along the line."""

import json

from rolnegro.systems.sombra.gunfights.kind import GunfightKind
from sombra.gunfight import commands as c
from sombra.gunfight import ground
from sombra.gunfight.positions import Position
from tests.sombra.gunfight.street import (
    CRATE,
    MISS,
    PISTOL,
    TAKE_COVER,
    WALK_ACROSS,
    Street,
    person,
    shoot,
)


def flanked():
    """The thugs got behind a crate at 20 m, facing Ana at 0. Then Bea came round to 23."""
    street = Street(ana=person(PISTOL), bea=person(PISTOL), thug=person())
    return street.place("them", 20, CRATE).place("bea", 23)


def covered_from(street):
    street.declare("ana bea", shoot("thug")).play(MISS, MISS)
    return [key for key in ("ana", "bea") if "cover" in street.modifiers(key)[0]]


def test_cover_is_none_from_behind():
    street = flanked()
    assert covered_from(street) == ["ana"]
    assert [group.faces_back for group in ground.groups(street.view()) if group.position.shelter] == [True]


def test_taking_cover_again_faces_the_nearest_enemy():
    street = flanked().declare("thug", TAKE_COVER, movement=WALK_ACROSS).play()
    assert covered_from(street) == ["bea"]


def test_the_gm_can_say_which_way_it_faces():
    street = flanked().do(c.Place("them", Position(20, CRATE, in_cover=True, facing=-1)))
    assert covered_from(street) == ["ana"]


def test_someone_hidden_does_not_turn_it():
    street = Street(ana=person(), thug=person(), sniper=person(), hidden=("sniper",))
    assert street.place("sniper", -2).place("us", 0, CRATE).at("ana").facing == 1


def test_a_fight_stored_before_cover_had_a_facing_gets_one():
    street = flanked()
    new = ("facing", "point", "map_key", "opened", "terrain")
    text = json.dumps(GunfightKind.states.dump(street.fight)["data"])
    old = json.loads(text, object_hook=lambda one: {key: one[key] for key in one if key not in new})
    assert GunfightKind.states.load({"format": 1, "data": old}) == street.fight
