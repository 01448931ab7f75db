import re

import pytest

from rolnegro.maps.fog import clearing
from rolnegro.maps.state import Clearing
from tests.maps.bank import HALL, box, change_map
from tests.maps.marking.test_marking_page import Marker


@pytest.fixture
def gm(table):
    return Marker(table)


def agreed(page):
    return re.search(r'name="agreed" value="(\w+)"', page)[1]


def test_a_room_is_outlined_before_the_players_get_it(gm, table):
    page = gm.refusal("fog", "17,3", characters=[table.keys["Greta"]])
    assert (
        'id="proposed-area" class="map__area" d="M11.99,-0.01 20.01,-0.01 20.01,10.01 11.99,10.01Z"' in page
    )
    gm.mark("fog", "18,3", characters=[table.keys["Greta"]], agreed=agreed(page))
    assert ("Guard" in table.read("Greta"), "Guard" in table.read("Lourdes")) == (True, False)
    assert "Clear for Greta: 80 m² (Safe)" in table.read("gm", "mark_map", table.scene, tool="fog")


def test_a_room_that_has_grown_since_is_outlined_again(gm):
    page = gm.refusal("fog", room="17,5")
    gm.mark("erase", chosen="door")
    assert "press the same button again" in gm.refusal("fog", room="17,5", agreed=agreed(page))


def test_a_second_tap_after_a_room_was_outlined_clears_nothing_unseen(gm):
    page = gm.refusal("fog", "2,2")
    assert "press the same button again" in gm.refusal("fog", "2,2 17,8", agreed=agreed(page))


def test_a_map_in_preparation_is_cleared_at_once(gm):
    change_map(gm.member, gm.table.scene, is_shown=False, clearings=())
    gm.mark("fog", room="2,5")
    assert gm.state.clearings == (Clearing((box(0, 0, 12.01, 10),)),)


def test_an_area_is_cleared_covered_and_undone(gm):
    gm.mark("fog", button="cover_all")
    gm.mark("fog", "2,2 8,6")
    gm.mark("fog", "6,0 9,9", button="cover")
    assert gm.state.clearings == (Clearing((box(2, 2, 6, 6),)),)
    for _ in range(3):
        gm.undo()
    assert gm.state.clearings == (HALL,)


def test_clearing_it_all_asks_first(gm):
    gm.mark("fog", button="clear_all", agreed=agreed(gm.refusal("fog", button="clear_all")))
    assert "This map has no fog yet" in gm.refusal("fog", "2,2")


def test_refusals(gm, table, monkeypatch):
    assert "on a wall" in gm.refusal("fog", "12,2")
    assert "enclose nothing" in gm.refusal("fog", "2,2 8,2")
    assert "but not both" in gm.refusal("fog", "2,2", room="17,5")
    assert "no longer on offer" in gm.refusal("fog", "2,2 4,4", characters=["gone"])
    assert "for them alone" in gm.refusal("fog", "2,2", button="cover", characters=[table.keys["Greta"]])
    monkeypatch.setattr(clearing, "MOST_CORNERS", 7)
    assert "can have 7 corners" in gm.refusal("fog", "14,2 16,4")
