"""An attack whose target is already down, gone, walled off or out of reach does what its player chose for that case."""

from dataclasses import replace

from sombra.floor.paths import Path
from sombra.gunfight import crossing, footwork, geometry, knowledge, walking
from sombra.gunfight.declarations import SHOTS, Action, Declaration, Fallback, Movement, Pace
from sombra.gunfight.events import Deed
from sombra.gunfight.exchange import Exchange
from sombra.gunfight.state import Combatant


def targets(exchange: Exchange, key: str, action: Action, metres: int) -> list[Combatant]:
    """Whom an attack reaches. A burst passes over the fallen, and falls back only if no intended enemy is left.

    Those whom the shooter would try to spare are not intended.
    """
    actor = exchange.actor(key)
    fight, who = actor.fight, actor.who
    up = [one for one in fight.seen_by(who) if one.is_up]
    near = {one.key: one for one in up if geometry.reaches(fight, who, one, metres)}
    meant = set(action.targets[: action.stop_after])
    if near.keys() & ({target for target in meant if fight.combatant(target).side != who.side} or meant):
        return [near[target] for target in action.targets if target in near]
    exchange.interrupted.add(key)
    if walled := [one for one in up if one.key in meant and geometry.is_blocked(fight, who, one)]:
        exchange.move.did_to(who, Deed.IS_BLOCKED, walled[0])
    others = [
        enemy
        for enemy in geometry.enemies(fight, who)
        if enemy.key in near and footwork.is_clear(fight, who, enemy)
    ]
    if actor.declaration.fallback is Fallback.NEXT_TARGET and others:
        exchange.move.did_to(who, Deed.SWITCHES_TARGET, others[0])
        return others[:1]
    if actor.declaration.fallback is Fallback.TAKE_COVER and fight.position(who).can_take_cover:
        take_cover(exchange, key)
    elif not (actor.declaration.fallback is Fallback.TAKE_COVER and _step_to_shelter(exchange, key)):
        exchange.move.did(who, Deed.HOLDS)
    return []


def _step_to_shelter(exchange: Exchange, key: str) -> bool:
    """On a floor plan, take the half walk that one shot allows, if it is unspent and leads anywhere safer."""
    actor = exchange.actor(key)
    has_moved = actor.declaration.movement or key in exchange.routes or key in exchange.halted
    if has_moved or sum(action.verb in SHOTS for action in actor.declaration.actions) > 1:
        return False
    known = knowledge.as_known_to(actor.fight, actor.who)
    feet = footwork.of(known, actor.who, actor.rules)
    movement = feet.to_shelter(Pace.HALF_WALK) if feet else None
    path = walking.route(known, actor.who, Declaration(movement=movement), actor.rules)
    if movement and path:
        exchange.later.append(lambda: _duck_away(exchange, key, movement, path))
    return path is not None


def _duck_away(exchange: Exchange, key: str, movement: Movement, path: Path) -> None:
    """It protects from the next count on, and a hit on this one may have stopped it."""
    who = exchange.move.fight.combatant(key)
    if exchange.move.fight.can_act(who) and key not in exchange.halted and key not in exchange.routes:
        crossing.cross_the_floor(exchange, who, movement, path)


def take_cover(exchange: Exchange, key: str) -> None:
    """Get behind the cover at hand, which protects from the next count on."""

    def duck() -> None:
        who = exchange.move.fight.combatant(key)
        position = exchange.move.fight.position(who)
        if position.cover and position.can_take_cover:
            behind = replace(position, in_cover=True, facing=0)
            exchange.move.update_one(
                key, position=geometry.facing_the_enemy(exchange.move.fight, who.side, behind)
            )
            exchange.move.did(who, Deed.TAKES_COVER, position.cover.name)

    exchange.later.append(duck)
