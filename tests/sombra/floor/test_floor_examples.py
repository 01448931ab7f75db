"""Worked examples, most of them in a bank: two rooms of 5 by 10 metres, a door between them, and a counter."""

from dataclasses import replace
from itertools import pairwise
from math import hypot
from random import Random

import pytest

from sombra.floor import fire, index, paths, search
from sombra.floor.plan import Barrier, Door, Floor
from sombra.floor.shapes import Point
from tests.sombra.floor.random_floors import COUNTER, any_point, rooms

BANK = Floor(
    walls=((5, 0, 5, 4), (5, 5, 5, 10)),
    doors=(Door("office", (5, 4, 5, 5)),),
    barriers=(Barrier((7, 6, 9, 6), COUNTER),),
    size=(10, 10),
)
OPEN = BANK.opening({"office"})
OUTSIDE, INSIDE = Point(2, 4.5), Point(8, 4.5)


def test_a_closed_door_blocks_sight_and_an_open_one_does_not():
    assert not BANK.sees(OUTSIDE, INSIDE)
    assert OPEN.sees(OUTSIDE, INSIDE)
    assert not OPEN.sees(OUTSIDE, Point(8, 8))


@pytest.mark.parametrize(
    "walls",
    [
        pytest.param(((0, -1, 0, 0), (0, 0, 0, 1)), id="through a straight joint"),
        pytest.param(((1, -1, 0, 0), (0, 0, 1, 1)), id="into a corner"),
        pytest.param(((0, -1, 0, -0.04), (0, 0.04, 0, 1)), id="through a joint drawn a little open"),
        pytest.param(((-1, 0, 1, 0),), id="along a wall"),
        pytest.param(((0, 0, 0, 0),), id="through a wall of no length"),
    ],
)
def test_nothing_slips(walls):
    floor = Floor(walls)

    assert not floor.sees(Point(-2, 0), Point(2, 0))
    assert paths.shortest(floor, Point(-2, 0), Point(2, 0)).length > 4


def test_someone_put_in_a_wall_stands_beside_it_on_their_own_side():
    assert BANK.sees(Point(4.99, 2), OUTSIDE)
    assert not BANK.sees(Point(4.99, 2), Point(5.01, 2))
    assert BANK.sees(Point(5, 2), OUTSIDE) != BANK.sees(Point(5, 2), INSIDE)


def test_a_counter_lies_between_only_those_whose_line_crosses_it():
    clerk = Point(8, 7)

    assert BANK.barriers_between(INSIDE, clerk) == [(BANK.barriers[0], Point(8, 6))]
    assert BANK.barriers_between(Point(6, 7), clerk) == []
    assert paths.shortest(BANK, INSIDE, clerk).length == 2.5


def test_opening_a_door_takes_two_metres_of_the_move():
    assert paths.shortest(OPEN, OUTSIDE, INSIDE) == paths.Path((OUTSIDE, INSIDE), 6)
    assert paths.shortest(BANK, OUTSIDE, INSIDE) == paths.Path((OUTSIDE, INSIDE), 8, ("office",))
    assert paths.walk(BANK, (OUTSIDE, INSIDE), 6) == paths.Path((OUTSIDE, Point(6, 4.5)), 6, ("office",))


def test_a_door_stays_shut_for_someone_with_too_little_of_their_move_left():
    path = paths.walk(BANK, (OUTSIDE, INSIDE), 4)

    assert path.doors == ()
    assert 4.8 < path.end.x < 4.95


def test_a_path_goes_round_a_door_when_that_is_quicker():
    floor = replace(BANK, walls=((5, 0, 5, 4), (5, 5, 5, 5.5), (5, 6.5, 5, 10)))

    assert paths.shortest(floor, OUTSIDE, INSIDE).doors == ()


def test_a_path_turns_at_the_doorway():
    path = paths.shortest(OPEN, Point(2, 0), Point(8, 0))

    assert path.length == pytest.approx(2 * hypot(2.9, 4.1) + 0.2)


def test_nobody_walks_round_a_wall_by_leaving_the_map():
    sealed = Floor(((5, 0, 5, 10),), size=(10, 10))

    assert paths.shortest(sealed, OUTSIDE, INSIDE) is None
    assert paths.shortest(sealed, OUTSIDE, Point(-1, 4)) is None
    assert paths.shortest(replace(sealed, size=None), OUTSIDE, INSIDE)


def test_half_a_walk_reaches_through_an_open_door_but_not_through_the_wall():
    start, beyond, walled_off = Point(4.5, 4.5), Point(6.5, 4.5), Point(5.5, 1.5)

    assert beyond in paths.reach(OPEN, start, 3, 1)
    assert beyond not in paths.reach(BANK, start, 3, 1)
    assert walled_off not in paths.reach(OPEN, Point(4.5, 1.5), 3, 1)


def test_an_arc_takes_whoever_is_between_its_edges_or_on_one_however_far():
    here, first, last = Point(0, 0), Point(5, -2), Point(5, 2)
    taken = (Point(2, 0), Point(30, 1), Point(2.5, 1.3), first, last)

    for edges in ((first, last), (last, first)):
        assert all(fire.is_in_arc(here, *edges, one) for one in taken)
        assert not any(fire.is_in_arc(here, *edges, one) for one in (Point(-2, 0), Point(2, 2), here))


def test_someone_is_in_the_way_only_between_the_shooter_and_the_target():
    here, there = Point(0, 0), Point(10, 0)

    assert fire.is_in_the_way(here, there, Point(4, 0.3))
    assert not any(
        fire.is_in_the_way(here, there, one) for one in (Point(4, 0.5), Point(11, 0), Point(-1, 0), here)
    )


def test_only_what_is_across_the_line_of_fire_is_sideways():
    assert fire.sideways(Point(0, 0), (Point(10, 0), Point(4, 0))) == 0
    assert fire.sideways(Point(0, 0), (Point(10, 0), Point(8, 3), Point(4, 0))) == 3


@pytest.fixture
def walls_tried(monkeypatch):
    tried, touch = [], index.touch
    monkeypatch.setattr(index, "touch", lambda *given: tried.append(given) or touch(*given))
    return tried


def test_a_line_of_sight_tries_a_few_of_a_thousand_walls(walls_tried):
    rng = Random(0)
    floor = rooms(rng, across=19)
    for one, other in pairwise(any_point(rng, floor) for _ in range(201)):
        floor.sees(one, other)

    assert len(floor.walls) > 1000
    assert len(walls_tried) < 200 * 5


def test_a_search_that_runs_out_of_effort_gives_the_way_so_far(monkeypatch, walls_tried):
    floor, start, goal = rooms(Random(1), across=19), Point(6, 6), Point(38, 38)
    assert paths.shortest(floor, start, goal)
    walls_tried.clear()
    monkeypatch.setattr(search, "EFFORT", 10_000)

    assert paths.shortest(floor, start, goal) is None
    assert len(walls_tried) < 1000
    assert paths.nearest(floor, start, goal).end.distance(goal) < start.distance(goal) - 5


def test_the_effort_is_enough_for_a_whole_run_among_small_rooms(monkeypatch):
    floor, start = rooms(Random(2), across=19), Point(38, 38)
    reached = paths.reach(floor, start, 18, 1)
    monkeypatch.setattr(search, "EFFORT", 10**9)

    assert len(reached) > 200
    assert reached == paths.reach(floor, start, 18, 1)
