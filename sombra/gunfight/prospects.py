"""What a turn would come to on a floor plan: the way there, each line of fire, and each chance with its modifiers.

It is all worked out from an `Adviser`, so it uses only what that combatant knows.
"""

from dataclasses import dataclass, replace

from sombra.floor import paths
from sombra.floor.shapes import Point
from sombra.gear import Cover
from sombra.gunfight import geometry, walking
from sombra.gunfight.advice import Adviser
from sombra.gunfight.declarations import Action, Declaration, Movement, Pace
from sombra.gunfight.state import Combatant
from sombra.modifiers import Attempt


@dataclass(frozen=True)
class LineOfFire:
    """Someone as seen from a point. `attempt` has the chance and each modifier, if the action is possible and rolls."""

    key: str
    name: str
    enemy: bool
    point: Point
    distance: int
    blocked: bool
    cover: Cover | None
    attempt: Attempt | None


@dataclass(frozen=True)
class Prospect:
    """`path` is a single point for someone who stays. It ends short of where they are going unless it `arrives`."""

    path: paths.Path
    arrives: bool
    lines: tuple[LineOfFire, ...]


def movement_to(advice: Adviser, goal: Point) -> Movement:
    """The movement for a chosen point: half a walk if that gets there, and otherwise a run."""
    return walking.movement_to(advice.fight, advice.who, goal, advice.rules)


def reach(advice: Adviser, pace: Pace, step: float) -> set[Point]:
    """The spots within a move at this pace, of those in the middle of squares with sides of `step` metres."""
    return paths.reach(
        advice.fight.floor, _point(advice, advice.who), walking.allowance(pace, advice.rules), step
    )


def prospect(advice: Adviser, draft: Declaration, action: Action | None = None) -> Prospect:
    """How everyone who is up would look after the draft's movement, enemies first and nearest first.

    Each line has the roll of `action` if it were added to the draft and aimed at that person.
    """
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
                attempt=_attempt(advice, draft, action, one) if action and not blocked else None,
            )
        )
    lines.sort(key=lambda line: (not line.enemy, line.distance))
    return Prospect(path, goal is None or walking.arrives(fight, path, goal), tuple(lines))


def _attempt(advice: Adviser, draft: Declaration, action: Action, target: Combatant) -> Attempt | None:
    aimed = replace(action, targets=(target.key,), stop_after=None)
    planned = advice.planned(replace(draft, actions=(*draft.actions, aimed)))
    return planned[-1].chances[0].attempt if planned and planned[-1].chances else None


def _point(advice: Adviser, who: Combatant) -> Point:
    point = advice.fight.position(who).point
    assert point is not None, "only a fight on a floor plan has prospects"
    return point
