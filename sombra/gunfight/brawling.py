"""A blow in melee, and the defence against it."""

from functools import partial

from sombra import damage, melee
from sombra.gunfight import fallbacks, hits
from sombra.gunfight.declarations import Action, Verb
from sombra.gunfight.events import Deed
from sombra.gunfight.exchange import Exchange
from sombra.gunfight.state import Combatant
from sombra.modifiers import Attempt


def strike(exchange: Exchange, key: str, action: Action, purpose: str) -> None:
    """Play a blow, and any defence against it. The attacker's dice give the location and the damage."""
    move, actor = exchange.move, exchange.actor(key)
    weapon = actor.wielding(action)
    if weapon is None or not melee.serves(weapon):
        move.did(actor.who, Deed.IS_THWARTED)
        return
    for target in fallbacks.targets(exchange, key, action, move.rules.house.reach):
        attack = exchange.roll(actor.strike(action, weapon), purpose)
        verb, attempt = _defence(exchange, target) or (None, None)
        defence = exchange.roll(attempt, f"{purpose} defence") if attempt else None
        secret = False
        if melee.lands(attack.check, defence.check if defence else None, move.rules):
            blow = damage.blow(weapon.weapon, attack.check, move.rules, called=action.called)
            exchange.later.append(partial(hits.land, exchange, target, blow, purpose))
            deed, secret = Deed.STRIKES, hits.keeps_dice_secret(target)
        elif attack.check.succeeded:
            deed = Deed.IS_PARRIED if verb is Verb.PARRY else Deed.IS_DODGED
        else:
            deed = Deed.SWINGS
        move.did_to(actor.who, deed, target, weapon.weapon.name)
        exchange.show(actor.who, attack, at=target, secret=secret)
        if defence:
            exchange.show(target, defence, defence=verb)


def _defence(exchange: Exchange, target: Combatant) -> tuple[Verb, Attempt] | None:
    """The target's defence. Each declared one meets one attack; then the best is free, once a round.

    Someone surprised or helpless does not defend.
    """
    fight, defender = exchange.move.fight, exchange.actor(target.key)
    if not fight.can_act(target) or target.surprised_until >= fight.round:
        return None
    if declared := exchange.defences.get(target.key):
        action = declared.pop(0)
        return action.verb, defender.defence(action)
    if target.key in exchange.defended_freely:
        return None
    exchange.defended_freely.add(target.key)
    blades = [one.key for one in defender.sheet.weapons if one.arms and melee.serves(one)]
    options = [Action(Verb.DODGE), *(Action(Verb.PARRY, weapon) for weapon in ("", *blades))]
    attempts = [(option.verb, defender.defence(option, declared=False)) for option in options]
    return max(attempts, key=lambda pair: pair[1].target - pair[1].modifier)
