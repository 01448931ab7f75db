"""Distances, and how a target looks from where one stands: along the line, or on a floor plan."""

from collections import defaultdict
from dataclasses import replace
from math import floor

from sombra.floor.shapes import Point
from sombra.gear import Cover
from sombra.gunfight.positions import Position
from sombra.gunfight.state import Combatant, Gunfight
from sombra.rules import Rules
from sombra.shooting import ShotTarget

OWN_COVER = 2
"""Someone within this many metres of a piece of cover is behind it, and fires over it."""


def whole_metres(metres: float) -> int:
    """To the nearest metre, so that the number which a player reads is the one that the rules use."""
    return floor(metres + 0.5)


def distance(fight: Gunfight, one: Combatant, other: Combatant) -> int:
    here, there = fight.position(one), fight.position(other)
    if here.point and there.point:
        return whole_metres(here.point.distance(there.point))
    return max(abs(here.at - there.at), fight.spacing * (here.aboard != there.aboard))


def is_blocked(fight: Gunfight, one: Combatant, other: Combatant) -> bool:
    """Whether a wall or a closed door lies between two people. Other people and cover never block."""
    here, there = fight.position(one).point, fight.position(other).point
    return here is not None and there is not None and not fight.floor.sees(here, there)


def reaches(fight: Gunfight, one: Combatant, other: Combatant, metres: int) -> bool:
    """Whether a shot, a blow or a bandage that goes so many metres gets from one to the other."""
    return distance(fight, one, other) <= metres and not is_blocked(fight, one, other)


def is_enemy(fight: Gunfight, of: Combatant, other: Combatant) -> bool:
    """Whether the other is an enemy whom they know of, and who is still up."""
    is_foe = other.side != of.side and other.is_up and not other.hidden and not other.thing
    return is_foe and (of.gm_run or not fight.is_under_fog(other, (of.key,)))


def enemies(fight: Gunfight, of: Combatant) -> list[Combatant]:
    """Someone's enemies, nearest first. A wall may be in the way."""
    return [one for ring in rings_of_enemies(fight, of) for one in ring]


def rings_of_enemies(fight: Gunfight, of: Combatant) -> list[list[Combatant]]:
    """The same, with those who are equally near together."""
    rings = defaultdict(list)
    for one in fight.combatants:
        if is_enemy(fight, of, one):
            rings[distance(fight, of, one)].append(one)
    return [rings[metres] for metres in sorted(rings)]


def shot_target(
    fight: Gunfight, shooter: Combatant, target: Combatant, rules: Rules, *, crossing: bool = False
) -> ShotTarget:
    """How a target looks to a shooter. It is in a melee if another enemy of theirs has them within reach."""
    foes = (
        first
        for first, *rest in fight.huddles
        if first.side != target.side and (rest or first.key != shooter.key)
    )
    in_melee = not target.thing and any(reaches(fight, target, one, rules.house.reach) for one in foes)
    crossing = crossing or fight.position(target).crossing
    return ShotTarget(
        distance(fight, shooter, target), shelter_from(fight, shooter, target), crossing, in_melee
    )


def shelter_from(fight: Gunfight, shooter: Combatant, target: Combatant) -> Cover | None:
    """The cover that a target has from a shooter, which is none from behind it."""
    here, there = fight.position(shooter), fight.position(target)
    if here.point and there.point:
        return cover_between(fight, here.point, there.point)
    shares_bodywork = here.aboard and here.aboard == there.aboard and here.in_cover
    return None if shares_bodywork or (here.at - there.at) * there.facing < 0 else there.shelter


def cover_between(fight: Gunfight, shooter: Point, target: Point) -> Cover | None:
    """The best cover that the line of fire crosses. The shooter's own does not count, unless it is the target's too."""
    crossed = (
        barrier.cover
        for barrier, place in fight.floor.barriers_between(shooter, target)
        if target.distance(place) <= OWN_COVER or shooter.distance(place) > OWN_COVER
    )
    return max(crossed, key=lambda cover: (cover.full, cover.resistance), default=None)


def facing_the_enemy(fight: Gunfight, side: str, position: Position) -> Position:
    """A position on the line whose cover, if it faces nowhere yet, is turned to the nearest enemy in sight."""
    if position.facing or not position.shelter or position.aboard:
        return position
    gaps = (fight.position(one).at - position.at for one in fight.in_sight if one.side != side and one.is_up)
    nearest = min(filter(None, gaps), key=abs, default=0)
    return replace(position, facing=(nearest > 0) - (nearest < 0))
