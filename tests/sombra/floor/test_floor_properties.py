"""What holds on any floor plan."""

from itertools import pairwise
from math import inf
from random import Random

import pytest

from sombra.floor import paths
from sombra.floor.plan import Floor
from sombra.floor.search import DOOR
from sombra.floor.shapes import HALF_WALL, Point
from tests.sombra.floor.random_floors import any_floor, any_point, clearance, roomy_walk, solids

SEEDS = range(8)


def trips(seed, floors, each):
    rng = Random(seed)
    for floor in (any_floor(rng) for _ in range(floors)):
        for _ in range(each):
            yield floor, any_point(rng, floor), any_point(rng, floor)


def assert_walkable(floor, path):
    left = solids(floor.opening(path.doors))
    assert all(clearance(*leg, left) > HALF_WALL - 1e-9 for leg in pairwise(path.points))
    assert all(map(floor.holds, path.points))
    legs = sum(one.distance(other) for one, other in pairwise(path.points))
    assert path.length == pytest.approx(legs + DOOR * len(path.doors))


@pytest.mark.parametrize("seed", SEEDS)
def test_sight_is_mutual_and_agrees_with_trying_every_wall(seed):
    for floor, one, other in trips(seed, 5, 30):
        room = clearance(floor.footing(one), floor.footing(other), solids(floor))

        assert floor.sees(one, other) == floor.sees(other, one)
        assert floor.sees(one, other) == (room > HALF_WALL) or room == pytest.approx(HALF_WALL)
        assert set(floor.barriers_between(one, other)) == set(floor.barriers_between(other, one))


@pytest.mark.parametrize("seed", SEEDS)
def test_no_path_goes_through_a_wall_and_no_part_of_one_is_longer_than_the_move(seed):
    for floor, start, goal in trips(seed, 4, 8):
        path = paths.nearest(floor, start, goal)
        assert_walkable(floor, path)
        for metres in (0, 1, 3, 7.5):
            part = paths.walk(floor, path.points, metres)
            assert_walkable(floor, part)
            assert part.length <= metres + 1e-5
            assert part.length >= min(metres, path.length) - DOOR - 1e-5


@pytest.mark.parametrize("seed", SEEDS)
def test_a_path_planned_without_knowing_some_walls_stops_short_of_them(seed):
    for floor, start, goal in trips(seed, 4, 8):
        known = Floor(floor.walls[::2], floor.doors[::2], size=floor.size)

        assert_walkable(floor, paths.walk(floor, paths.nearest(known, start, goal).points, 18))


@pytest.mark.parametrize("seed", SEEDS)
def test_no_roomy_way_is_shorter_than_the_shortest(seed):
    for floor, start, goal in trips(seed, 2, 2):
        path = paths.shortest(floor, start, goal)

        assert (path.length if path else inf) <= roomy_walk(floor, start, goal, DOOR) + 1e-6


@pytest.mark.parametrize("seed", SEEDS)
def test_a_limit_only_hides_the_paths_that_are_longer(seed):
    for floor, start, goal in trips(seed, 4, 5):
        if path := paths.shortest(floor, start, goal):
            assert paths.shortest(floor, start, goal, path.length).length == pytest.approx(path.length)
            assert path.length < 0.1 or paths.shortest(floor, start, goal, path.length - 0.1) is None


@pytest.mark.parametrize("seed", SEEDS)
def test_a_move_reaches_the_spots_that_have_a_path_short_enough(seed):
    for floor, start, _ in trips(seed, 2, 1):
        grid = [Point(1.5 * (x + 0.5), 1.5 * (y + 0.5)) for x in range(8) for y in range(8)]
        clear = [spot for spot in grid if floor.footing(spot) == spot]

        assert paths.reach(floor, start, 7, 1.5) == {
            spot for spot in clear if paths.shortest(floor, start, spot, 7)
        }
