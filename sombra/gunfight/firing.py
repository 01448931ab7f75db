"""Single shots and bursts."""

from functools import partial

from sombra import damage, shooting
from sombra.effects import AmmoChange, RepairChange
from sombra.gear import Carried, Repair
from sombra.gunfight import bursts, fallbacks, hits, walking
from sombra.gunfight.attempts import rounds_per_target
from sombra.gunfight.declarations import BURSTS, Action, Heading, Verb
from sombra.gunfight.events import Deed
from sombra.gunfight.exchange import Exchange
from sombra.gunfight.state import Combatant, Fumble
from sombra.modifiers import Rolled
from sombra.rolls import Outcome


def fire(exchange: Exchange, key: str, action: Action, purpose: str) -> None:
    """Play a shot or a burst. It ends at a jam, or at the last target that the magazine pays for in full."""
    move, actor = exchange.move, exchange.actor(key)
    gun = actor.wielding(action)
    if gun is None or gun.weapon.firearm is None or gun.repair is not Repair.WORKING:
        move.did(actor.who, Deed.IS_THWARTED)
        return
    firearm, spread = gun.weapon.firearm, action.verb is Verb.SPREAD
    cost = rounds_per_target(firearm, action.verb)
    action = bursts.widened(actor.fight, actor.who, action, firearm.ranges[-1], actor.rules)
    targets = fallbacks.targets(exchange, key, action, firearm.ranges[-1])
    if targets and action.verb in BURSTS and gun.loaded >= cost:
        move.did(actor.who, Deed.SPRAYS if spread else Deed.SWEEPS, gun.weapon.name)
    wanted = set(action.targets[: action.stop_after]) if action.stop_after else None
    missed = False
    for place, target in enumerate(targets):
        if gun.loaded < cost * (place + 1):
            move.did(actor.who, Deed.RUNS_DRY, gun.weapon.name)
            return
        if wanted and place and target.key not in wanted:
            wanted = None
            if _stops(exchange, key, gun, len(targets) - place, f"{purpose} stop"):
                return
        attempt = exchange.actor(key).shot(
            action, gun, target, place=place, missed=missed, crossing=_crosses(exchange, actor.who, target)
        )
        rolled = exchange.roll(attempt, f"{purpose} {place}")
        move.affect(key, [AmmoChange(gun.key, gun.weapon.name, -cost)])
        if actor.who.aiming_at == target.key:
            move.update_one(key, aiming_at="")
        _strike(exchange, actor.who, action, gun, target, rolled, f"{purpose} {place}")
        if _breaks(exchange, actor.who, gun, rolled, f"{purpose} {place}"):
            return
        missed = not rolled.check.succeeded


def _crosses(exchange: Exchange, shooter: Combatant, target: Combatant) -> bool:
    """Whether the target is moving across. Whoever declared so does all round, unless they are stopped."""
    movement = exchange.actor(target.key).declaration.movement
    under_way = exchange.move.fight.can_act(target) and target.key not in exchange.halted
    if movement is None or not under_way:
        return False
    point, path = exchange.move.fight.position(shooter).point, exchange.route(target.key)
    return walking.crosses(point, path) if point and path else movement.heading is Heading.ACROSS


def _stops(exchange: Exchange, key: str, gun: Carried, spared: int, purpose: str) -> bool:
    actor = exchange.actor(key)
    rolled = exchange.roll(actor.stopping_burst(gun, spared), purpose)
    exchange.move.did(actor.who, Deed.STOPS_BURST if rolled.check.succeeded else Deed.CANNOT_STOP)
    exchange.show(actor.who, rolled)
    return rolled.check.succeeded


def _strike(
    exchange: Exchange,
    who: Combatant,
    action: Action,
    gun: Carried,
    target: Combatant,
    rolled: Rolled,
    purpose: str,
) -> None:
    move = exchange.move
    cover = exchange.actor(who.key).cover_of(target) if shooting.strikes_cover(rolled) else None
    if not (rolled.check.succeeded or cover):
        move.did_to(who, Deed.MISSES, target, gun.weapon.name)
        backfires = rolled.check.outcome is Outcome.FUMBLE and purpose in exchange.rulings.backfires
        exchange.show(who, rolled, at=target, secret=backfires and hits.keeps_dice_secret(who))
        return
    halved = action.verb is Verb.SPREAD
    blow = damage.blow(
        gun.weapon,
        rolled.check,
        move.rules,
        called=action.called,
        ammunition=gun.ammunition,
        halved=halved,
        cover=cover,
    )
    deed = Deed.HITS if cover is None else Deed.PIERCES_COVER if blow.damage else Deed.HITS_COVER
    move.did_to(who, deed, target, gun.weapon.name)
    exchange.show(
        who, rolled, at=target, secret=deed is not Deed.HITS_COVER and hits.keeps_dice_secret(target)
    )
    if deed is not Deed.HITS_COVER:
        exchange.later.append(partial(hits.land, exchange, target, blow, purpose))


def _breaks(exchange: Exchange, who: Combatant, gun: Carried, rolled: Rolled, purpose: str) -> bool:
    """Jam or ruin the gun if the roll says so. If the GM rules that it bursts, the same dice give the damage."""
    move, name = exchange.move, gun.weapon.name
    assert gun.weapon.firearm is not None
    repair = shooting.repair_after(gun.weapon.firearm, rolled.check.outcome)
    if repair is Repair.WORKING:
        return False
    move.affect(who.key, [RepairChange(gun.key, name, Repair.WORKING, repair)])
    move.update_one(who.key, rounds_on_jam=0)
    move.did(who, Deed.JAMS if repair is Repair.JAMMED else Deed.RUINS, name)
    if repair is Repair.RUINED:
        exchange.fumbles.append(Fumble(purpose, who.name, name))
        if purpose in exchange.rulings.backfires:
            move.did(who, Deed.BACKFIRES, name)
            blow = damage.backfire(gun, rolled.check, move.rules)
            exchange.later.append(partial(hits.land, exchange, who, blow, f"{purpose} backfire"))
    return True
