"""The actions that attack nobody."""

from functools import partial

from sombra import harm, medicine, shooting
from sombra.effects import AmmoChange, RepairChange
from sombra.gear import Grip, Repair
from sombra.gunfight import fallbacks, geometry, roster
from sombra.gunfight.declarations import Action, Verb
from sombra.gunfight.events import Deed, Did
from sombra.gunfight.exchange import Exchange
from sombra.readying import gripping


def aim(exchange: Exchange, key: str, action: Action, _purpose: str) -> None:
    actor = exchange.actor(key)
    gun = actor.wielding(action)
    if gun is None or gun.weapon.firearm is None:
        exchange.move.did(actor.who, Deed.IS_THWARTED)
        return
    for target in fallbacks.targets(exchange, key, action, gun.weapon.firearm.ranges[-1]):
        exchange.aimed.add(key)
        exchange.move.update_one(key, aiming_at=target.key)
        exchange.move.did_to(actor.who, Deed.AIMS, target)


def take_cover(exchange: Exchange, key: str, _action: Action, _purpose: str) -> None:
    actor = exchange.actor(key)
    if actor.fight.position(actor.who).cover:
        fallbacks.take_cover(exchange, key)
    else:
        exchange.move.did(actor.who, Deed.IS_THWARTED)


def draw(exchange: Exchange, key: str, action: Action, _purpose: str) -> None:
    actor = exchange.actor(key)
    if carried := actor.sheet.carried(action.weapon):
        exchange.move.affect(
            key, gripping(actor.sheet, {carried.key: Grip.MAIN if action.verb is Verb.DRAW else Grip.OFF})
        )
        exchange.move.did(actor.who, Deed.DRAWS, carried.weapon.name)
    else:
        exchange.move.did(actor.who, Deed.IS_THWARTED)


def reload_or_clear(exchange: Exchange, key: str, action: Action, _purpose: str) -> None:
    """Reloading and clearing a jam take the round, so they are done at its end, by someone still able to."""
    exchange.at_the_end.append(partial(_finish_reloading_or_clearing, exchange, key, action))


def _finish_reloading_or_clearing(exchange: Exchange, key: str, action: Action) -> None:
    move, actor = exchange.move, exchange.actor(key)
    who, gun = actor.who, actor.wielding(action)
    if not move.fight.can_act(who):
        return
    rounds = shooting.rounds_reloaded(gun) if gun and gun.repair is Repair.WORKING else 0
    if gun and action.verb is Verb.RELOAD and rounds:
        move.affect(key, [AmmoChange(gun.key, gun.weapon.name, rounds, -rounds)])
        move.did(who, Deed.RELOADS, gun.weapon.name)
    elif gun and action.verb is Verb.CLEAR and gun.repair is Repair.JAMMED:
        done = who.rounds_on_jam + 1 >= move.rules.house.rounds_to_clear_a_jam
        move.update_one(key, rounds_on_jam=0 if done else who.rounds_on_jam + 1)
        move.affect(key, [RepairChange(gun.key, gun.weapon.name, Repair.JAMMED, Repair.WORKING)] * done)
        move.did(who, Deed.CLEARS_JAM if done else Deed.WORKS_ON_JAM, gun.weapon.name)
    else:
        move.did(who, Deed.IS_THWARTED)


def aid(exchange: Exchange, key: str, action: Action, purpose: str) -> None:
    """First aid goes to the most urgent wound that the medic can see."""
    move, actor = exchange.move, exchange.actor(key)
    patient = move.fight.combatant(action.targets[0])
    at_hand = patient in (*move.fight.seen_by(actor.who), actor.who)
    near = at_hand and geometry.reaches(move.fight, actor.who, patient, move.rules.house.reach)
    wounds = medicine.treatable(move.sheets[patient.key], key) if near else ()
    if not wounds:
        exchange.interrupted.add(key)
        move.did(actor.who, Deed.IS_THWARTED)
        return
    rolled = exchange.roll(actor.aid(), purpose)
    deed = Deed.AIDS if rolled.check.succeeded else Deed.FAILS_TO_AID
    if patient.key == key:
        move.did(actor.who, Deed.AIDS_SELF if rolled.check.succeeded else Deed.FAILS_TO_AID_SELF)
    elif patient.hidden:
        move.confide(Did(actor.who.name, deed, other=patient.name))
    else:
        move.did_to(actor.who, deed, patient)
    exchange.show(actor.who, rolled)

    def treat() -> None:
        sheet = move.sheets[patient.key]
        effects = medicine.treat(sheet, wounds[0].key, rolled.check, move.rules)
        move.affect(patient.key, harm.with_collapse(effects, sheet, move.rules))
        roster.sync_with_sheet(move, patient.key)

    exchange.later.append(treat)


def free(exchange: Exchange, key: str, action: Action, purpose: str) -> None:
    """Play a free action as declared, unless the GM has ruled otherwise. The GM narrates what comes of it."""
    actor = exchange.actor(key)
    if actor.who.leave and not actor.who.leave.allowed:
        exchange.move.did(actor.who, Deed.IS_THWARTED)
    elif not action.trait:
        exchange.move.did(actor.who, Deed.TRIES, action.text)
    else:
        rolled = exchange.roll(actor.free(action), purpose)
        exchange.move.did(actor.who, Deed.MANAGES if rolled.check.succeeded else Deed.FAILS, action.text)
        exchange.show(actor.who, rolled)
