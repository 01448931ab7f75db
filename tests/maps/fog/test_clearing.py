from rolnegro.maps.fog.clearing import cleared, covered, whole
from rolnegro.maps.state import Clearing, MapState
from tests.maps.bank import BANK, box

FOGGED = MapState(BANK, has_fog=True)
WEST, EAST = (box(0, 0, 12, 10),), (box(12, 0, 20, 10),)


def test_covering_a_part_of_a_map_with_no_fog_leaves_the_rest_clear():
    assert covered(MapState(BANK), EAST) == MapState(BANK, clearings=(Clearing(WEST),), has_fog=True)


def test_a_map_that_is_all_cleared_has_no_fog():
    assert cleared(cleared(FOGGED, WEST), EAST) == MapState(BANK)


def test_clearing_twice_changes_nothing():
    once = cleared(FOGGED, WEST, ["greta", "reme"])
    assert cleared(once, WEST, ["reme"]) == once
    assert once.clearings == (Clearing(WEST, ("greta", "reme")),)


def test_covering_for_everyone_takes_it_from_each_character_too():
    state = cleared(cleared(FOGGED, WEST), EAST, ["greta"])
    assert covered(state, whole(BANK)) == FOGGED


def test_covering_for_one_character_leaves_the_others_and_what_everyone_sees():
    state = cleared(cleared(FOGGED, WEST), EAST, ["greta", "reme"])
    assert covered(state, whole(BANK), ["greta"]).clearings == (Clearing(WEST), Clearing(EAST, ("reme",)))
