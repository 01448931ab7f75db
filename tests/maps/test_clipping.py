from random import Random

import pytest

from rolnegro.maps.areas import joined, without
from rolnegro.maps.clipping import clipped, is_cleared
from rolnegro.maps.layout import Cover, Layout, Point, Wall
from tests.maps.bank import BANK, COUNTER, ENTRANCE, box


def test_marks_end_where_the_fog_begins():
    seen = clipped(BANK, (box(1, 3, 13, 5.5),))
    assert seen.walls == (Wall(Point(12, 3), Point(12, 4)),)
    assert [(door.start.y, door.end.y) for door in seen.doors] == [(4, 5.5)]
    assert seen.cover == (Cover("counter", Point(7, 3), Point(7, 5.5), "Counter"),)
    assert seen.places == (ENTRANCE, BANK.places[1])


def test_cover_that_the_fog_divides_is_its_longest_piece():
    (counter,) = clipped(BANK, without((box(0, 0, 10, 10),), (box(6, 3, 8, 4),))).cover
    assert (counter.start, counter.end) == (Point(7, 4), COUNTER.end)


def test_with_nothing_cleared_nothing_is_left():
    assert clipped(BANK, ()) == Layout(BANK.width, BANK.height)


def test_a_joined_area_does_not_tell_how_it_was_made():
    left, right = box(0, 0, 6, 5), box(4, 0, 10, 5)
    assert joined(((right[::-1],), (left,))) == joined(((box(0, 0, 10, 5),),))


@pytest.mark.parametrize("seed", range(30))
def test_a_piece_of_a_wall_is_kept_just_where_it_is_cleared(seed):
    dice = Random(seed)

    def point():
        return Point(round(dice.uniform(0, 20), 2), round(dice.uniform(0, 20), 2))

    def is_near(x, y, inside):
        around = [Point(x + dx / 10, y + dy / 10) for dx in (-1, 0, 1) for dy in (-1, 0, 1)]
        return any(is_cleared(one, area) is inside for one in around)

    area = without(joined(tuple((tuple(point() for _ in range(4)),) for _ in range(3))), (box(8, 8, 12, 12),))
    for wall in [Wall(point(), point()) for _ in range(5)]:
        pieces = clipped(Layout(20, 20, walls=(wall,)), area).walls
        for step in range(1, 20):
            x = wall.start.x + (wall.end.x - wall.start.x) * step / 20
            y = wall.start.y + (wall.end.y - wall.start.y) * step / 20
            is_kept = any(
                (x - one.start.x) * (x - one.end.x) + (y - one.start.y) * (y - one.end.y) <= 0
                for one in pieces
            )
            assert is_near(x, y, is_kept)
