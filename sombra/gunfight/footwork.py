"""Where someone on a floor plan would do well to stand, for those who act with nobody to choose for them.

It weighs a few spots, in grades of difficulty, on the fight as that combatant knows it.
"""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from heapq import nsmallest
from itertools import pairwise, takewhile
from math import cos, sin, tau

from sombra.floor import fire, paths
from sombra.floor.paths import Path
from sombra.floor.plan import Floor
from sombra.floor.shapes import Point, ends, gap
from sombra.gear import Firearm
from sombra.gunfight import geometry, walking
from sombra.gunfight.declarations import Movement, Pace
from sombra.gunfight.state import Combatant, Gunfight
from sombra.rules import Rules

_SHELTER = 1.5
"""A grade of one's own cover is worth this many off one's shot, so nobody leaves it for a slightly better one."""
_METRE = 0.15
"""What each metre of the way counts against a spot, so nobody moves for nothing."""
_BEHIND = 0.8
"""How far behind cover to stand."""
_ELBOW_ROOM = 0.7
"""How far from anybody else."""
_ENEMIES = 2
"""How many of the nearest enemies are worth a step, for someone who sees none."""
_TRIES = 4
"""How many spots to seek a way to, since the GM's page works this out for a whole gang."""
_DETOUR = 4
"""A way that is this many metres longer than a run may still give a shot in this round."""
_OUT_OF_SIGHT = 3
"""A wall, as grades of cover."""


@dataclass(frozen=True)
class FiringPlace:
    """A clear shot at `target` after a `movement`, or from where they are."""

    target: str
    movement: Movement | None = None
    opens_a_door: bool = False


def is_clear(fight: Gunfight, who: Combatant, target: Combatant) -> bool:
    """Whether neither a wall nor a friend is in the line of fire. With no floor plan, none ever is."""
    here, there = fight.position(who).point, fight.position(target).point
    if here is None or there is None:
        return True
    friends = (one for one in fight.seen_by(who) if one.side == who.side and one.is_up)
    return fight.floor.sees(here, there) and not _is_masked(here, there, _points(fight, friends).values())


def of(fight: Gunfight, who: Combatant, rules: Rules) -> "Footwork | None":
    """None with no floor plan."""
    here = fight.position(who).point
    return Footwork(fight, who, rules, here) if here else None


@dataclass(frozen=True)
class Footwork:
    fight: Gunfight
    who: Combatant
    rules: Rules
    here: Point

    def steps(self, gun: Firearm, preferred: str | None) -> Iterator[FiringPlace]:
        """Places to fire from within half a walk, best first: at one enemy if any is in sight, or else at two."""
        enemies = sorted(self._enemies, key=lambda key: key != preferred)
        seen = (key for key in enemies if self.fight.floor.sees(self.here, self._enemies[key]))
        first = next(seen, None)
        metres = walking.allowance(Pace.HALF_WALK, self.rules)
        around = [self.here, *self._ring(metres / 2), *self._ring(metres)]
        options = [
            (spot, key)
            for key in ([first] if first else enemies[:_ENEMIES])
            for spot in (*around, *self._behind_cover(self._enemies[key], metres))
        ]
        return self._ranked(options, gun, Pace.HALF_WALK, self.fight.floor)

    def dashes(self, gun: Firearm) -> Iterator[FiringPlace]:
        """Places to fire from after a run, best first: behind cover, or on the way to the nearest enemy."""
        if (key := next(iter(self._enemies), None)) is None:
            return
        metres, way = walking.allowance(Pace.RUN, self.rules), self.way_to(key) or Path((self.here,))
        floor, enemy = self.fight.floor.opening(way.doors), self._enemies[key]
        in_sight = takewhile(lambda spot: floor.sees(spot, enemy), reversed(list(_strides(way))))
        spots = (*in_sight, *nsmallest(2 * _TRIES, self._behind_cover(enemy, metres), key=enemy.distance))
        yield from self._ranked([(spot, key) for spot in spots], gun, Pace.RUN, floor)

    def way_to(self, key: str) -> Path | None:
        """The way to an enemy, if it is not much more than a run."""
        limit = walking.allowance(Pace.RUN, self.rules) + _DETOUR
        return paths.shortest(self.fight.floor, self.here, self._enemies[key], limit)

    def to_shelter(self, pace: Pace) -> Movement | None:
        """The move to the safest spot within this pace that takes no door. None if here is as good."""
        if not self._exposure(self.here):
            return None
        metres = walking.allowance(pace, self.rules)
        spots = sorted(paths.reach(self.fight.floor, self.here, metres, max(0.5, metres / 12)))
        for enemy in list(self._enemies.values())[:_ENEMIES]:
            spots += self._behind_cover(enemy, metres)

        def cost(spot: Point) -> float:
            return _SHELTER * self._exposure(spot) + _METRE * self.here.distance(spot)

        to_beat = cost(self.here)
        for worth, spot in sorted((cost(spot), spot) for spot in spots if self._has_room(spot)):
            if worth >= to_beat:
                break
            if (path := self._path(spot, pace)) and not path.doors:
                return self._movement(path)
        return None

    @cached_property
    def _enemies(self) -> dict[str, Point]:
        """Nearest first."""
        return _points(self.fight, geometry.enemies(self.fight, self.who))

    @cached_property
    def _comrades(self) -> list[str]:
        return [one.key for one in self.fight.seen_by(self.who) if one.side == self.who.side and one.is_up]

    @cached_property
    def _friends(self) -> list[Point]:
        others = (self.fight.combatant(key) for key in self._comrades if key != self.who.key)
        return list(_points(self.fight, others).values())

    def _ranked(
        self, options: Sequence[tuple[Point, str]], gun: Firearm, pace: Pace, floor: Floor
    ) -> Iterator[FiringPlace]:
        """The best few options that give a clear shot and can be reached. `floor` has open the doors on the way."""
        seen = [(spot, key) for spot, key in options if floor.sees(spot, self._enemies[key])]
        tries = 0
        for spot, key in sorted(seen, key=lambda option: self._cost(option[0], option[1], gun)):
            if _is_masked(spot, self._enemies[key], self._friends):
                continue
            if spot == self.here:
                yield FiringPlace(key)
            elif self._has_room(spot) and (tries := tries + 1) <= _TRIES and (path := self._path(spot, pace)):
                yield FiringPlace(key, self._movement(path), bool(path.doors))

    def _cost(self, spot: Point, key: str, gun: Firearm) -> float:
        enemy = self._enemies[key]
        shot = bisect_left(gun.ranges, geometry.whole_metres(spot.distance(enemy))) + self._cover(spot, enemy)
        is_crowded = spot == self.here and any(spot.distance(one) < _ELBOW_ROOM for one in self._friends)
        return shot + is_crowded - _SHELTER * self._cover(enemy, spot) + _METRE * self.here.distance(spot)

    def _cover(self, shooter: Point, target: Point) -> int:
        cover = geometry.cover_between(self.fight, shooter, target)
        return 1 + cover.full if cover else 0

    def _exposure(self, spot: Point) -> int:
        """How many grades short of a wall's shelter a spot is, from the enemy who has the best view of it."""
        seeing = (enemy for enemy in self._enemies.values() if self.fight.floor.sees(enemy, spot))
        return max((_OUT_OF_SIGHT - self._cover(enemy, spot) for enemy in seeing), default=0)

    def _has_room(self, spot: Point) -> bool:
        """Whether it is clear of friends, and out of the enemies' reach."""
        return all(spot.distance(one) >= _ELBOW_ROOM for one in self._friends) and all(
            geometry.whole_metres(spot.distance(one)) > self.rules.house.reach
            for one in self._enemies.values()
        )

    def _ring(self, metres: float) -> list[Point]:
        """Spots all round. Each comrade's are turned a little, so that two who stand together part ways."""
        place = self._comrades.index(self.who.key) if self.who.key in self._comrades else 0
        angles = (tau * (side / 8 + 0.38 * place) for side in range(8))
        far = metres - 0.05
        return [_rounded(self.here.x + far * cos(angle), self.here.y + far * sin(angle)) for angle in angles]

    def _behind_cover(self, enemy: Point, metres: float) -> Iterator[Point]:
        """Spots within so many metres that have a barrier between them and an enemy."""
        for line in self.fight.floor.barrier_index.around(self.here.x, self.here.y, metres + _BEHIND):
            if gap(self.here.x, self.here.y, line) > metres + _BEHIND:
                continue
            one, other = ends(line)
            count = min(8, max(1, int(one.distance(other))))
            for place in range(count):
                spot = one.towards(other, one.distance(other) * (place + 0.5) / count).towards(
                    enemy, -_BEHIND
                )
                if self.here.distance(spot) <= metres:
                    yield _rounded(spot.x, spot.y)

    def _path(self, spot: Point, pace: Pace) -> Path | None:
        return paths.shortest(self.fight.floor, self.here, spot, walking.allowance(pace, self.rules))

    def _movement(self, path: Path) -> Movement:
        is_a_step = path.length <= walking.allowance(Pace.HALF_WALK, self.rules)
        return Movement(Pace.HALF_WALK if is_a_step else Pace.RUN, to=path.end)


def _strides(way: Path) -> Iterator[Point]:
    """A spot at about every metre of a way, and at each of its turns."""
    for one, other in pairwise(way.points):
        for far in (*range(1, int(one.distance(other)) + 1), one.distance(other)):
            spot = one.towards(other, far)
            yield _rounded(spot.x, spot.y)


def _points(fight: Gunfight, people: Iterable[Combatant]) -> dict[str, Point]:
    return {one.key: point for one in people if (point := fight.position(one).point)}


def _is_masked(here: Point, there: Point, friends: Iterable[Point]) -> bool:
    return any(fire.is_in_the_way(here, there, friend) for friend in friends)


def _rounded(x: float, y: float) -> Point:
    """To the centimetre, as a point that is tapped on the map is."""
    return Point(round(x, 2), round(y, 2))
