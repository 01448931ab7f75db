"""What a turn would come to on a floor plan: the way there, and each line of fire.

It is all worked out from an `Adviser`, so it uses only what that combatant knows.
"""

from dataclasses import dataclass

from sombra.floor import paths
from sombra.floor.shapes import Point
from sombra.gear import Cover
from sombra.gunfight import geometry, walking
from sombra.gunfight.advice import Adviser
from sombra.gunfight.declarations import Declaration, Movement
from sombra.gunfight.state import Combatant


@dataclass(frozen=True)
class LineOfFire:
    """Someone as seen from a point."""

    key: str
    name: str
    enemy: bool
    point: Point
    distance: int
    blocked: bool
    cover: Cover | None


@dataclass(frozen=True)
class Prospect:
    """`path` is a single point for someone who stays. It ends short of where they are going unless it `arrives`."""

    path: paths.Path
    arrives: bool
    lines: tuple[LineOfFire, ...]


def movement_to(advice: Adviser, goal: Point) -> Movement:
    """The movement for a chosen point: half a walk if that gets there, and otherwise a run."""
    return walking.movement_to(advice.fight, advice.who, goal, advice.rules)


def prospect(advice: Adviser, draft: Declaration) -> Prospect:
    """How everyone who is up would look after the draft's movement, enemies first and nearest first."""
    fight, who, goal = advice.fight, advice.who, draft.movement.to if draft.movement else None
    path = walking.route(fight, who, draft, advice.rules) or paths.Path((_point(advice, who),))
    there = walking.along(fight, who, path)
    shooter = there.combatant(who.key)
    lines = []
    for one in (one for one in fight.seen_by(who) if one.is_up and one.key != who.key):
        blocked = geometry.is_blocked(there, shooter, one)
        lines.append(
            LineOfFire(
                key=one.key,
                name=one.name,
                enemy=one.side != who.side,
                point=_point(advice, one),
                distance=geometry.distance(there, shooter, one),
                blocked=blocked,
                cover=None if blocked else geometry.shelter_from(there, shooter, one),
            )
        )
    lines.sort(key=lambda line: (not line.enemy, line.distance))
    return Prospect(path, goal is None or walking.arrives(fight, path, goal), tuple(lines))


def _point(advice: Adviser, who: Combatant) -> Point:
    point = advice.fight.position(who).point
    assert point is not None, "only a fight on a floor plan has prospects"
    return point
