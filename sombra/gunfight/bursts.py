"""Whom a burst takes on a floor plan. The shooter names its bounds, and it makes no difference who is a friend."""

from dataclasses import replace

from sombra.floor import fire
from sombra.floor.shapes import Point
from sombra.gunfight import geometry
from sombra.gunfight.declarations import BURSTS, Action, Verb
from sombra.gunfight.state import Combatant, Gunfight
from sombra.rules import Rules


def widened(fight: Gunfight, shooter: Combatant, action: Action, metres: int, rules: Rules) -> Action:
    """A burst that names all whom it takes, in their order, from a gun with a range of so many metres.

    It takes only those who are up, whom the shooter knows of, and whom no wall shields. If it would take nobody who was
    meant, or with no floor plan, the action is as it was: a bystander alone is no reason to fire.
    """
    here = fight.position(shooter).point
    if here is None or action.verb not in BURSTS:
        return action
    known = {one.key: one for one in fight.seen_by(shooter) if one.key != shooter.key}
    points = {key: point for key, one in known.items() if (point := fight.position(one).point)}
    named = [key for key in action.targets if key in points]
    if not named:
        return action
    first, last = points[named[0]], points[named[-1]]
    is_spread = action.verb is Verb.SPREAD
    ranks = _zone(first, rules.house.burst_zone, points) if is_spread else _arc(here, first, last, points)
    taken = [
        key for key in ranks if known[key].is_up and geometry.reaches(fight, shooter, known[key], metres)
    ]
    taken.sort(key=lambda key: (key != named[0], ranks[key], here.distance(points[key])))
    meant = action.targets[: action.stop_after]
    foes = [key for key in meant if key not in known or known[key].side != shooter.side]
    if set(foes or meant).isdisjoint(taken):
        return action
    return replace(action, targets=tuple(taken), stop_after=_stop_after(action, taken))


def _zone(centre: Point, radius: int, points: dict[str, Point]) -> dict[str, float]:
    """Those in the zone, each with their distance from its centre."""
    return {key: centre.distance(one) for key, one in points.items() if fire.is_in_zone(centre, radius, one)}


def _arc(here: Point, first: Point, last: Point, points: dict[str, Point]) -> dict[str, float]:
    """Those in the arc, each with how far the gun must swing to them."""
    return {
        key: abs(fire.bearing(here, first, one))
        for key, one in points.items()
        if one in (first, last) or fire.is_in_arc(here, first, last, one)
    }


def _stop_after(action: Action, taken: list[str]) -> int | None:
    """The shooter tries to stop after the same people as they said, however many others come before those."""
    meant = action.targets[: action.stop_after] if action.stop_after else ()
    count = max((place for place, key in enumerate(taken, 1) if key in meant), default=0)
    return count if 0 < count < len(taken) else None
