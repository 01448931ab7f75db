"""A blow reaches a body: armour, the wound, the impact."""

from sombra import harm
from sombra.damage import JOLT_ROUNDS, Blow, Jolt, jolt
from sombra.fingerprints import fingerprint
from sombra.gunfight import roster
from sombra.gunfight.events import Deed, Did, Hurt, Reckoned, Told
from sombra.gunfight.exchange import Exchange
from sombra.gunfight.state import Combatant
from sombra.traits import RESISTANCE


def keeps_dice_secret(victim: Combatant) -> bool:
    """Whether only the GM sees the dice that hurt them. Always so for a player, so that it tells nothing."""
    return not victim.gm_run


def hidden_points(exchange: Exchange, target: Combatant, blow: Blow, purpose: str) -> int:
    """The points of a hit that its victim does not feel. Only a player's character has wounds hidden."""
    damage = blow.through(exchange.move.sheets[target.key].protection(blow.location))
    wanted = exchange.rulings.hidden.get(purpose, harm.hidden_by_default(damage, exchange.move.rules))
    return 0 if target.gm_run else max(0, min(wanted, damage))


def land(exchange: Exchange, target: Combatant, blow: Blow, purpose: str) -> None:
    """Apply a hit. All are told the wound as it is felt, so one hidden whole reads like one that armour stopped."""
    if target.thing:
        assert exchange.strike_thing is not None
        exchange.strike_thing(target.key, blow)
        return
    move, sheet = exchange.move, exchange.move.sheets[target.key]
    armour = sheet.protection(blow.location)
    damage, hidden = blow.through(armour), hidden_points(exchange, target, blow, purpose)
    key, injury = _wound_key(exchange, target), None
    if damage:
        injury = harm.inflict(
            sheet, key, blow.location, damage, move.rules, lethal=blow.lethal, hidden=hidden
        )
        move.affect(target.key, injury.effects)
    felt = injury and injury.felt
    move.tell(Hurt(target.name, blow.location, felt.severity if felt else None, blow.lethal), about=target)
    if felt and not target.gm_run:
        move.events.append(
            Told(Did(target.name, Deed.LOSES, number=felt.damage), (target.key,), for_gm=False)
        )
    severity = injury.wound.severity if injury else None
    hidden = damage - (felt.damage if felt else 0)
    move.confide(Reckoned(purpose, target.name, blow, armour, damage, severity, hidden, not target.gm_run))
    exchange.interrupted.add(target.key)
    for weapon in injury.dropped if injury else ():
        move.did(target, Deed.DROPS, weapon)
    roster.sync_with_sheet(move, target.key)
    _stun_or_floor(
        exchange, target.key, jolt(blow.impact, sheet.attribute(RESISTANCE)), injury.stun if injury else 0
    )


def _wound_key(exchange: Exchange, target: Combatant) -> str:
    """A new wound's key. Its player sees it, so it has only the round and how many hits they have taken in it."""
    fight, sheet = exchange.move.fight, exchange.move.sheets[target.key]
    digest = fingerprint(fight.key)[:8]
    while True:
        exchange.hits_taken[target.key] += 1
        key = f"{fight.round:04}{exchange.hits_taken[target.key]:02}{digest}"
        if all(wound.key != key for wound in (*sheet.wounds, *sheet.felt)):
            return key


def _stun_or_floor(exchange: Exchange, key: str, shock: Jolt | None, stun: int) -> None:
    """Apply an impact. Durations count from the next round, and the longer stands. A knock-down acts at once.

    They run for someone whom the hit has felled too, untold, in case first aid brings them round.
    """
    move, now = exchange.move, exchange.move.fight.round
    who = move.fight.combatant(key)
    if shock is Jolt.FLOORED:
        move.update_one(key, floored_until=max(who.floored_until, now + JOLT_ROUNDS[shock]), aiming_at="")
    elif shock:
        stun = max(stun, JOLT_ROUNDS[shock])
    if shock is Jolt.PUSHED:
        exchange.halted.add(key)
    if stun:
        move.update_one(key, stunned_until=max(who.stunned_until, now + stun))
    if who.is_up and shock is Jolt.FLOORED:
        move.did(who, Deed.IS_FLOORED, number=JOLT_ROUNDS[shock])
    elif who.is_up and stun:
        move.did(who, Deed.IS_PUSHED if shock is Jolt.PUSHED else Deed.IS_STUNNED, number=stun)
