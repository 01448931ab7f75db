import random
from dataclasses import replace

import pytest

from rolnegro.maps.drawing.paths import length
from rolnegro.maps.layout import Door, Layout, Point, Wall
from rolnegro.maps.marking.editing import mark_at, with_door, with_walls
from rolnegro.maps.marking.snapping import distance_to, outline, point_along, snap_box, snap_door, snap_line
from tests.maps.bank import BANK, COUNTER, DOOR, TILLS

SHEET = Layout(20, 10)


def with_room(layout, *corners):
    points = outline(corners)
    return with_walls(layout, [*points, points[0]])


def metres_of(marks):
    return sum(length(one.start, one.end) for one in marks)


def test_a_room_next_door_shares_the_wall_and_leaves_its_door_alone():
    first = with_door(with_room(SHEET, Point(1, 1), Point(5, 5)), Door("a", Point(5, 2), Point(5, 3)))
    both = with_room(first, *snap_box(first, [Point(5.2, 0.9), Point(9, 5.2)], 0.3))
    assert metres_of(both.walls) == 7 * 4 - 1
    assert all(distance_to(wall, Point(5, 2.5)) >= 0.5 for wall in both.walls)


def test_a_wall_joins_the_ends_and_the_walls_that_it_is_tapped_near():
    assert snap_line(BANK, [Point(12.2, 4.1), Point(19.8, 4.2)], 0.3) == [Point(12, 4), Point(20, 4)]


def test_a_wall_snaps_to_the_grid_only_within_reach():
    points = snap_line(replace(SHEET, grid=2), [Point(2.2, 3), Point(7, 5.9)], 0.3)
    assert points == [Point(2, 3), Point(7, 6)]


def test_a_door_over_another_takes_its_place_and_leaves_no_gap():
    layout = with_door(BANK, Door("new", Point(12, 5), Point(12, 7)))
    assert [door.key for door in layout.doors] == ["new"]
    assert metres_of(layout.walls) == metres_of(BANK.walls)


@pytest.mark.parametrize("seed", range(30))
def test_a_door_tapped_near_any_wall_fills_exactly_the_gap_that_it_opens(seed):
    dice = random.Random(seed)
    wall = Wall(
        Point(dice.uniform(1, 5), dice.uniform(1, 9)), Point(dice.uniform(15, 19), dice.uniform(1, 9))
    )
    near = [point_along(wall, share) for share in dice.sample([0.1, 0.3, 0.5, 0.9], 2)]
    taps = [Point(one.x + dice.uniform(-0.2, 0.2), one.y + dice.uniform(-0.2, 0.2)) for one in near]
    layout = replace(SHEET, walls=(wall,))
    door = Door("door", *snap_door(layout, *taps, 0.3))
    before, after = with_door(layout, door).walls
    assert (before.start, {before.end, after.start}, after.end) == (
        wall.start,
        {door.start, door.end},
        wall.end,
    )
    assert metres_of([before, door, after]) == pytest.approx(metres_of([wall]))


@pytest.mark.parametrize(
    ("tap", "mark"), [((7.2, 3), COUNTER), ((12.1, 5), DOOR), ((9.5, 5), TILLS), ((4, 4), None)]
)
def test_a_tap_picks_the_nearest_mark_within_reach(tap, mark):
    assert mark_at([*BANK.walls, *BANK.doors, *BANK.cover, *BANK.places], Point(*tap), 0.3) == mark
