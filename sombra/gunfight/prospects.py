"""What a turn would come to on a floor plan: the way there, and each line of fire.

It is all worked out from an `Adviser`, so it uses only what that combatant knows.
"""

from collections.abc import Collection
from dataclasses import dataclass

from sombra.floor import paths
from sombra.floor.shapes import Point
from sombra.gunfight import geometry, walking
from sombra.gunfight.advice import Adviser
from sombra.gunfight.declarations import Declaration, Movement
from sombra.gunfight.state import Combatant


@dataclass(frozen=True)
class LineOfFire:
    """Someone as seen from a point."""

    key: str
    name: str
    point: Point
    blocked: bool


@dataclass(frozen=True)
class Prospect:
    """`path` is a single point for someone who stays. It ends short of where they are going unless it `arrives`."""

    path: paths.Path
    arrives: bool
    lines: tuple[LineOfFire, ...]


def movement_to(advice: Adviser, goal: Point) -> Movement:
    """The movement for a chosen point: half a walk if that gets there, and otherwise a run."""
    return walking.movement_to(advice.fight, advice.who, goal, advice.rules)


def prospect(advice: Adviser, movement: Movement | None, targets: Collection[str]) -> Prospect:
    """The way of a movement, and from its end the line to each of those targets who is up and can be seen."""
    fight, who, goal = advice.fight, advice.who, movement.to if movement else None
    path = walking.route(fight, who, Declaration(movement=movement), advice.rules)
    path = path or paths.Path((_point(advice, who),))
    there = walking.along(fight, who, path)
    shooter = there.combatant(who.key)
    lines = tuple(
        LineOfFire(one.key, one.name, _point(advice, one), geometry.is_blocked(there, shooter, one))
        for one in fight.seen_by(who)
        if one.key in targets and one.is_up and one.key != who.key
    )
    return Prospect(path, goal is None or walking.arrives(fight, path, goal), lines)


def _point(advice: Adviser, who: Combatant) -> Point:
    point = advice.fight.position(who).point
    assert point is not None, "only a fight on a floor plan has prospects"
    return point
