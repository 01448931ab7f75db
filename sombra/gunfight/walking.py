"""Where a movement goes, and whether a shooter sees it as crossing their line of fire."""

from dataclasses import replace

from sombra.floor import fire, paths
from sombra.floor.paths import Path
from sombra.floor.shapes import Point
from sombra.gunfight import geometry
from sombra.gunfight.declarations import Declaration, Heading, Movement, Pace, Verb
from sombra.gunfight.positions import Position
from sombra.gunfight.state import Combatant, Gunfight
from sombra.gunfight.terrain import Terrain
from sombra.refusals import Refusal
from sombra.rules import Rules

SIDESTEP = 1
"""A path that strays fewer metres than this from the line of fire is no apparent movement."""
SLANT = 1 / 3
"""Nor is one that strays less than this share of its length: that is straight at the shooter, or away."""


def allowance(pace: Pace, rules: Rules) -> int:
    """The metres that a pace covers in a round."""
    return rules.house.run if pace is Pace.RUN else rules.house.walk // 2


def movement_to(fight: Gunfight, mover: Combatant, goal: Point, rules: Rules) -> Movement:
    """The gentlest pace that gets someone to a point, or else a run towards it."""
    step = Movement(Pace.HALF_WALK, to=goal)
    path = route(fight, mover, Declaration(movement=step), rules)
    return step if path and arrives(fight, path, goal) else replace(step, pace=Pace.RUN)


def arrives(fight: Gunfight, path: Path, goal: Point) -> bool:
    return path.end == fight.floor.footing(goal)


def check(fight: Gunfight, mover: Combatant, movement: Movement | None) -> None:
    """Refuse a point that cannot be walked to. One that is merely far is approached."""
    if movement is None or movement.to is None:
        return
    start = fight.position(mover).point
    if start is None:
        raise Refusal("no_map")
    if not (fight.floor.holds(movement.to) and arrives(fight, _way(fight, start, movement.to), movement.to)):
        raise Refusal("no_way")


def moved(fight: Gunfight, mover: Combatant, declaration: Declaration, rules: Rules) -> Gunfight:
    """The fight once someone has moved as declared."""
    if declaration.movement is None:
        return fight
    if path := route(fight, mover, declaration, rules):
        return along(fight, mover, path)
    return fight.changing(mover.key, position=destination(fight, mover, declaration, rules))


def along(fight: Gunfight, mover: Combatant, path: Path) -> Gunfight:
    """The fight once someone has gone along a path. The doors that they open stay open."""
    fight = fight.changing(mover.key, position=replace(fight.position(mover), point=path.end))
    if fight.terrain and path.doors:
        return replace(fight, opened=(*fight.opened, *path.doors), terrain=fight.terrain.opening(path.doors))
    return fight


def destination(fight: Gunfight, mover: Combatant, declaration: Declaration, rules: Rules) -> Position:
    """Where a movement along the line ends. Moving leaves cover, and closing in stops a metre short."""
    position, movement = fight.position(mover), declaration.movement
    if movement is None:
        return position
    reference = _reference(fight, mover, declaration)
    gap = fight.position(reference).at - position.at if reference else 0
    towards = -1 if gap < 0 else 1
    pace = allowance(movement.pace, rules)
    metres = {Heading.CLOSER: min(pace, max(0, abs(gap) - 1)), Heading.AWAY: -pace, Heading.ACROSS: 0}
    return replace(position, at=position.at + towards * metres[movement.heading], in_cover=False, facing=0)


def route(fight: Gunfight, mover: Combatant, declaration: Declaration, rules: Rules) -> Path | None:
    """The path of a movement on a floor plan, as far as its pace goes. None with no movement or no plan."""
    start, movement = fight.position(mover).point, declaration.movement
    if start is None or movement is None:
        return None
    metres = allowance(movement.pace, rules)
    if movement.to:
        return paths.walk(fight.floor, _way(fight, start, movement.to).points, metres)
    reference = _reference(fight, mover, declaration)
    other = fight.position(reference).point if reference else None
    if other is None:
        return Path((start,))
    if movement.heading is Heading.CLOSER:
        return _closing_in(fight, start, other, metres)
    away = start.towards(other, -metres)
    dx, dy = away.x - start.x, away.y - start.y
    sides = [Point(start.x - dy, start.y + dx), Point(start.x + dy, start.y - dx)]
    goals = [away] if movement.heading is Heading.AWAY else sides
    straight = (paths.walk(fight.floor, (start, _on_the_map(fight, goal)), metres) for goal in goals)
    return max(straight, key=lambda path: round(start.distance(path.end), 2))


def crosses(shooter: Point, path: Path) -> bool:
    """Whether a path is apparent movement, as someone sees it from a point."""
    return fire.sideways(shooter, path.points) >= max(SIDESTEP, SLANT * metres_of(path))


def metres_of(path: Path) -> float:
    """The ground that a path covers, without what its doors cost."""
    return sum(map(Point.distance, path.points, path.points[1:]))


def _way(fight: Gunfight, start: Point, goal: Point) -> Path:
    return (fight.terrain or Terrain()).way(start, goal)


def _closing_in(fight: Gunfight, start: Point, other: Point, metres: int) -> Path:
    """Stop a metre short, unless that would leave a door or a corner between the two."""
    way = _way(fight, start, other)
    short = paths.walk(fight.floor, way.points, max(0, way.length - 1))
    is_near_enough = fight.floor.opening(short.doors).sees(short.end, other)
    return paths.walk(fight.floor, (short if is_near_enough else way).points, metres)


def _on_the_map(fight: Gunfight, point: Point) -> Point:
    if fight.floor.size is None:
        return point
    width, height = fight.floor.size
    return Point(min(max(point.x, 0), width), min(max(point.y, 0), height))


def _reference(fight: Gunfight, mover: Combatant, declaration: Declaration) -> Combatant | None:
    """Whom a movement is measured by: the first target, unless an attack's is down; or the nearest enemy."""
    targets = [
        one
        for action in declaration.actions
        for key in action.targets
        for one in fight.in_sight
        if one.key == key != mover.key and (one.is_up or action.verb is Verb.AID)
    ]
    return next(iter(targets or geometry.enemies(fight, mover)), None)
