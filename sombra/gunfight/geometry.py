"""Distances, movement, and how a target looks from where one stands."""

from dataclasses import replace

from sombra.gear import Cover
from sombra.gunfight.declarations import Declaration, Heading, Pace, Verb
from sombra.gunfight.positions import Position
from sombra.gunfight.state import Combatant, Gunfight
from sombra.rules import Rules
from sombra.shooting import ShotTarget


def distance(fight: Gunfight, one: Combatant, other: Combatant) -> int:
    here, there = fight.position(one), fight.position(other)
    return max(abs(here.at - there.at), fight.spacing * (here.aboard != there.aboard))


def enemies(fight: Gunfight, of: Combatant) -> list[Combatant]:
    """The enemies who are in sight and still up, nearest first."""
    found = [one for one in fight.in_sight if one.side != of.side and one.is_up and not one.thing]
    return sorted(found, key=lambda one: distance(fight, of, one))


def shot_target(
    fight: Gunfight, shooter: Combatant, target: Combatant, rules: Rules, *, crossing: bool = False
) -> ShotTarget:
    """How a target looks to a shooter. It is in a melee if another enemy of theirs has them within reach."""
    position = fight.position(target)
    foes = [one for one in enemies(fight, target) if one.key != shooter.key]
    in_melee = bool(foes) and not target.thing and distance(fight, target, foes[0]) <= rules.house.reach
    shelter = shelter_from(fight, shooter, target)
    return ShotTarget(distance(fight, shooter, target), shelter, crossing or position.crossing, in_melee)


def shelter_from(fight: Gunfight, shooter: Combatant, target: Combatant) -> Cover | None:
    """The cover that a target has from a shooter. Bodywork is none from someone who is behind it too."""
    here, there = fight.position(shooter), fight.position(target)
    return None if here.aboard and here.aboard == there.aboard and here.in_cover else there.shelter


def destination(fight: Gunfight, mover: Combatant, declaration: Declaration, rules: Rules) -> Position:
    """Where a declared movement ends. Moving leaves cover, and closing in stops a metre short."""
    position, movement = fight.position(mover), declaration.movement
    if movement is None:
        return position
    reference = _reference(fight, mover, declaration)
    gap = fight.position(reference).at - position.at if reference else 0
    towards = -1 if gap < 0 else 1
    pace = rules.house.run if movement.pace is Pace.RUN else rules.house.walk // 2
    metres = {Heading.CLOSER: min(pace, max(0, abs(gap) - 1)), Heading.AWAY: -pace, Heading.ACROSS: 0}
    return replace(position, at=position.at + towards * metres[movement.heading], in_cover=False)


def _reference(fight: Gunfight, mover: Combatant, declaration: Declaration) -> Combatant | None:
    """Whom a movement is measured by: the first target, unless an attack's is down; or the nearest enemy."""
    targets = [
        one
        for action in declaration.actions
        for key in action.targets
        for one in fight.in_sight
        if one.key == key != mover.key and (one.is_up or action.verb is Verb.AID)
    ]
    return next(iter(targets or enemies(fight, mover)), None)
