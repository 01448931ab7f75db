from dataclasses import replace

import pytest

from rolnegro.maps.areas import joined, square_metres
from rolnegro.maps.clipping import clipped, is_cleared
from rolnegro.maps.fog.rooms import room_at
from rolnegro.maps.layout import Door, Layout, Point, Wall
from tests.maps.bank import BANK, DOOR, ENTRANCE, SAFE, box


def around(*sides):
    corners = box(*sides)
    return tuple(map(Wall, corners, corners[1:] + corners[:1]))


def size(area):
    """In whole square metres, which leaves out the centimetre that a room takes of its walls."""
    return int(sum(map(square_metres, area)))


@pytest.mark.parametrize("is_open", [False, True])
def test_a_room_ends_at_its_walls_and_doors(is_open):
    bank = replace(BANK, doors=(replace(DOOR, is_open=is_open),))
    assert room_at(bank, ENTRANCE.at) == (box(-0.01, -0.01, 12.01, 10.01),)
    assert room_at(bank, SAFE.at) == (box(11.99, -0.01, 20.01, 10.01),)


def test_two_rooms_join_with_no_seam():
    assert joined((room_at(BANK, ENTRANCE.at), room_at(BANK, SAFE.at))) == (box(-0.01, -0.01, 20.01, 10.01),)


def test_a_room_shows_its_own_walls_and_not_those_that_meet_them_from_behind():
    behind = Wall(Point(12, 3), Point(20, 3)), Wall(Point(12, 8), Point(15, 10))
    bank = replace(BANK, walls=BANK.walls + behind)
    hall = room_at(bank, ENTRANCE.at)
    assert clipped(bank, hall) == clipped(BANK, room_at(BANK, ENTRANCE.at))
    assert clipped(bank, hall).doors == (DOOR,)
    assert len(clipped(bank, hall).walls) == 5


@pytest.mark.parametrize(("gap", "leaks"), [(0.3, False), (0.5, True)])
def test_walls_that_nearly_meet_still_enclose(gap, leaks):
    sheet = Layout(20, 10, walls=(Wall(Point(12, 0), Point(12, 4)), Wall(Point(12, 4 + gap), Point(12, 10))))
    assert is_cleared(SAFE.at, room_at(sheet, ENTRANCE.at)) is leaks


def test_a_room_inside_another_stays_out_of_it():
    sheet = Layout(20, 10, walls=around(5, 2, 15, 8) + around(9, 4, 11, 6))
    assert [size(room_at(sheet, Point(x, 5))) for x in (1, 6, 10)] == [140, 56, 4]
    assert not is_cleared(Point(10, 5), room_at(sheet, Point(6, 5)))


def test_a_pillar_is_cleared_with_its_room_and_a_closet_is_not():
    *sides, last = around(14, 4, 15, 5)
    sheet = Layout(20, 10, walls=(*around(4, 4, 5, 5), *sides), doors=(Door("d", last.start, last.end),))
    room = room_at(sheet, Point(1, 1))
    assert (is_cleared(Point(4.5, 4.5), room), is_cleared(Point(14.5, 4.5), room)) == (True, False)


def test_a_point_on_a_wall_is_in_no_room():
    assert room_at(BANK, Point(12.05, 2)) == ()


def test_a_sheet_with_no_walls_is_one_room():
    assert size(room_at(Layout(20, 10), Point(1, 1))) == 200
