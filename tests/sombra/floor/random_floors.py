"""Seeded floor plans, and slow, plain answers to check the quick ones against."""

from heapq import heappop, heappush
from itertools import pairwise
from math import cos, inf, sin, tau

from sombra.floor.plan import Barrier, Door, Floor
from sombra.floor.shapes import HALF_WALL, Point, ends, gap
from sombra.gear import Cover

COUNTER = Cover("Counter", 8)


def rooms(rng, across=3, side=4.0):
    """Square rooms. Each inner wall is whole, missing, or has a doorway, with or without a door."""
    walls, doors = [], []
    for fixed in range(across + 1):
        for room in range(across):
            for is_upright in (True, False):
                at, low, high = fixed * side, room * side, (room + 1) * side
                jamb = low + rng.choice((0.5, 1, 1.5, 2))
                stretches = [(low, high), (low, jamb), (jamb + 1, high), (jamb, jamb + 1)]
                whole, *jambs, door = [(at, a, at, b) if is_upright else (a, at, b, at) for a, b in stretches]
                kind = rng.choice(("wall", "none", "gap", "door", "door")) if 0 < fixed < across else "wall"
                walls += {"wall": [whole], "none": []}.get(kind, jambs)
                if kind == "door":
                    doors.append(Door(f"door{len(doors)}", door, closed=rng.random() < 0.6))
    return _furnished(rng, walls, doors, across * side)


def sticks(rng, count=14, size=12.0):
    """Walls thrown down anyhow, some end to end."""
    walls = []
    for _ in range(count):
        x, y = walls[-1][2:] if walls and rng.random() < 0.5 else (rng.uniform(0, size), rng.uniform(0, size))
        angle, length = rng.uniform(0, tau), rng.uniform(0.3, 5)
        walls.append((x, y, x + length * cos(angle), y + length * sin(angle)))
    return _furnished(rng, walls, [], size)


def caves(rng, count=3, sides=7, size=12.0):
    """Closed, ragged outlines."""
    walls = []
    for _ in range(count):
        x, y = rng.uniform(0, size), rng.uniform(0, size)
        radii = [(rng.uniform(1.5, 2.5), tau * side / sides) for side in range(sides)]
        outline = [(x + radius * cos(angle), y + radius * sin(angle)) for radius, angle in radii]
        walls += [(*one, *other) for one, other in pairwise([*outline, outline[0]])]
    return _furnished(rng, walls, [], size)


def any_floor(rng):
    return rng.choice((rooms, sticks, caves))(rng)


def any_point(rng, floor):
    """Anywhere, but often on a half-metre grid or a wall's end, where lines run through joints and along walls."""
    point = Point(rng.uniform(0, floor.size[0]), rng.uniform(0, floor.size[1]))
    awkward = Point(round(2 * point.x) / 2, round(2 * point.y) / 2), rng.choice(ends(rng.choice(floor.walls)))
    return rng.choice([one for one in (point, point, awkward[0], *awkward) if floor.holds(one)])


def _furnished(rng, walls, doors, size):
    barriers = []
    for _ in range(int(size * size / 36)):
        x, y = rng.uniform(1, size - 3), rng.uniform(1, size - 3)
        barriers.append(Barrier(rng.choice(((x, y, x + 2, y), (x, y, x, y + 2))), COUNTER))
    return Floor(tuple(walls), tuple(doors), tuple(barriers), (size, size))


def solids(floor):
    return [*floor.walls, *(door.line for door in floor.doors if door.closed)]


def clearance(one, other, lines):
    """How near the way between two points comes to any of these lines, by trying them all."""
    return min((_apart(one, other, *ends(line)) for line in lines), default=inf)


def _apart(a, b, c, d):
    def turn(p, q, r):
        return (q.x - p.x) * (r.y - p.y) - (q.y - p.y) * (r.x - p.x)

    if turn(a, b, c) * turn(a, b, d) < -1e-12 and turn(c, d, a) * turn(c, d, b) < -1e-12:
        return 0
    sides = ((a, c, d), (b, c, d), (c, a, b), (d, a, b))
    return min(gap(p.x, p.y, (q.x, q.y, r.x, r.y)) for p, q, r in sides)


def roomy_walk(floor, start, goal, door_cost):
    """The shortest walk that keeps well clear of the walls, trying every leg between spots around their ends."""
    tips = {tip for wall in floor.walls for tip in ends(wall)}
    ring = [Point(tip.x + dx, tip.y + dy) for tip in tips for dx in (-0.3, 0.3) for dy in (-0.3, 0.3)]
    left = {goal, *(one for one in ring if floor.holds(one) and clearance(one, one, floor.walls) > 0.2)}
    heap = [(start.distance(goal), 0, start, start)]
    while heap:
        _, metres, here, before = heappop(heap)
        if here != start and (here not in left or clearance(before, here, floor.walls) <= 0.2):
            continue
        if here == goal:
            return metres
        left.discard(here)
        for there in left:
            doors = sum(clearance(here, there, [door.line]) <= HALF_WALL for door in floor.closed_doors)
            total = metres + here.distance(there) + door_cost * doors
            heappush(heap, (total + there.distance(goal), total, there, here))
    return inf
