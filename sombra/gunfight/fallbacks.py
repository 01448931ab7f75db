"""An attack whose target is already down, gone, walled off or out of reach does what its player chose for that case."""

from dataclasses import replace

from sombra.gunfight import footwork, geometry
from sombra.gunfight.declarations import Action, Fallback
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
        exchange.move.did(who, Deed.IS_BLOCKED, other=walled[0].name)
    others = [
        enemy
        for enemy in geometry.enemies(fight, who)
        if enemy.key in near and footwork.is_clear(fight, who, enemy)
    ]
    if actor.declaration.fallback is Fallback.NEXT_TARGET and others:
        exchange.move.did(who, Deed.SWITCHES_TARGET, other=others[0].name)
        return others[:1]
    if actor.declaration.fallback is Fallback.TAKE_COVER and fight.position(who).can_take_cover:
        take_cover(exchange, key)
    else:
        exchange.move.did(who, Deed.HOLDS)
    return []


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
