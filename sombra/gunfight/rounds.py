"""One round, from the declarations to the bleeding at its end."""

from collections import defaultdict
from collections.abc import Callable

from sombra import harm
from sombra.gunfight import (
    brawling,
    crossing,
    declaring,
    firing,
    initiative,
    other_actions,
    roster,
    walking,
)
from sombra.gunfight.declarations import DEFENCES, Action, Declaration, Verb
from sombra.gunfight.events import Deed, Did, Moved, Round, RoundStatus, Told
from sombra.gunfight.exchange import Exchange
from sombra.gunfight.move import DiceByPurpose, Move
from sombra.gunfight.state import Combatant, Fumble, Rulings, Stance
from sombra.passing_time import is_bleeding
from sombra.wounds import Wound, bleeding

_DOERS: dict[Verb, Callable[[Exchange, str, Action, str], None]] = {
    Verb.SHOOT: firing.fire,
    Verb.SPREAD: firing.fire,
    Verb.SWEEP: firing.fire,
    Verb.STRIKE: brawling.strike,
    Verb.AIM: other_actions.aim,
    Verb.TAKE_COVER: other_actions.take_cover,
    Verb.DRAW: other_actions.draw,
    Verb.DRAW_OFF: other_actions.draw,
    Verb.RELOAD: other_actions.reload_or_clear,
    Verb.CLEAR: other_actions.reload_or_clear,
    Verb.AID: other_actions.aid,
    Verb.FREE: other_actions.free,
}
_MOVES = -1
"""Stands for a combatant's movement among the numbers of their actions."""


def intention(move: Move, who: Combatant) -> Declaration:
    """What someone will do. Undeclared, a GM's character fights on, unless hidden, and a player's does nothing."""
    if who.declaration is not None:
        return who.declaration
    return declaring.adviser(move, who).by_default() if who.gm_run and not who.hidden else Declaration()


def play(move: Move, dice_for: DiceByPurpose, rulings: Rulings) -> tuple[Fumble, ...]:
    """Play the round out and begin the next. Gives the guns that were ruined, for the GM to rule on."""
    move.tell(Round(move.fight.round, RoundStatus.PLAYED))
    old_wounds = {key: {wound.key for wound in (*one.wounds, *one.felt)} for key, one in move.sheets.items()}
    exchange = Exchange(move, dice_for, rulings, {who.key: intention(move, who) for who in move.fight.actors})
    act(exchange)
    for who in move.fight.combatants:
        if who.stance is not Stance.FLED:
            bleed(move, who, 1, only=old_wounds[who.key])
    move.update(round=move.fight.round + 1, held=None)
    if move.fight.round >= move.fight.undone_from:
        move.update(locked=False, undone_from=0)
    roster.end_if_decided(move)
    declaring.carry_over(move, exchange.declarations, exchange.interrupted)
    return tuple(exchange.fumbles)


def act(exchange: Exchange) -> None:
    """Play the actions in the order fixed as the round starts. On one count, all roll before any effect applies."""
    move = exchange.move
    for key, declaration in exchange.declarations.items():
        exchange.defences[key] = [action for action in declaration.actions if action.verb in DEFENCES]
    for _count, steps in sorted(_timetable(exchange).items(), reverse=True):
        able = [(number, key) for number, key in steps if move.fight.can_act(move.fight.combatant(key))]
        for number, key in sorted(able, key=lambda step: step[0] != _MOVES):
            if number == _MOVES:
                _walk(exchange, key)
            else:
                action = exchange.declarations[key].actions[number]
                _DOERS[action.verb](exchange, key, action, f"{move.fight.round} {key} {number}")
        while exchange.later:
            exchange.later.pop(0)()
    for finish in exchange.at_the_end:
        finish()
    for who in move.fight.combatants:
        if who.aiming_at and who.key not in exchange.aimed:
            move.update_one(who.key, aiming_at="")


def _timetable(exchange: Exchange) -> dict[initiative.Count, list[tuple[int, str]]]:
    table: dict[initiative.Count, list[tuple[int, str]]] = defaultdict(list)
    for key, declaration in exchange.declarations.items():
        actor = exchange.actor(key)
        primary, secondary = initiative.opening(actor.fight, actor.who, actor.sheet, actor.rules)
        if declaration.movement:
            table[primary, secondary].append((_MOVES, key))
        for number, beat in enumerate(initiative.beats(declaration)):
            if beat is not None:
                table[primary - initiative.DELAY * beat, secondary].append((number, key))
    return table


def _walk(exchange: Exchange, key: str) -> None:
    actor = exchange.actor(key)
    if key in exchange.halted or actor.declaration.movement is None:
        return
    if meant := exchange.route(key):
        crossing.cross_the_floor(exchange, actor.who, actor.declaration.movement, meant)
        return
    there = walking.destination(actor.fight, actor.who, actor.declaration, actor.rules)
    metres = abs(there.at - actor.fight.position(actor.who).at)
    exchange.move.update_one(key, position=there)
    exchange.move.tell(Moved(actor.who.name, actor.declaration.movement, metres), about=actor.who)


def bleed(move: Move, who: Combatant, rounds: int, only: set[str] | None = None) -> None:
    """Bleed someone's wounds, from the round after each is dealt. A player is told only what their character feels."""
    before = move.sheets[who.key]
    if is_bleeding(before) and who.key not in move.elsewhere():
        move.affect(who.key, harm.bleed(before, rounds, move.rules, only=only))
    maximum = before.hit_points(move.rules).maximum
    truly, felt = (
        _bled(bleeding(wounds, rounds, maximum, only)) - _bled(wounds)
        for wounds in (before.wounds, before.felt)
    )
    if move.sheets[who.key] != before and truly:
        move.confide(Did(who.name, Deed.BLEEDS, number=truly))
    if move.sheets[who.key] != before and felt and not who.gm_run:
        move.events.append(Told(Did(who.name, Deed.BLEEDS, number=felt), (who.key,), for_gm=False))
    roster.sync_with_sheet(move, who.key)


def _bled(wounds: tuple[Wound, ...]) -> int:
    return sum(wound.bled for wound in wounds)
