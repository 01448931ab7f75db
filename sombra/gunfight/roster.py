"""Who is in the fight, where, and in what state; and when it is over."""

from collections.abc import Collection
from dataclasses import replace

from sombra.floor.shapes import Point
from sombra.gunfight import geometry, knowledge
from sombra.gunfight.commands import Join
from sombra.gunfight.declaring import attacks_a_friend
from sombra.gunfight.events import Became, Deed, Ended, Placed
from sombra.gunfight.move import Move
from sombra.gunfight.positions import Position
from sombra.gunfight.state import Combatant, Gunfight, Scar, Stance
from sombra.refusals import Refusal
from sombra.sheets import Condition


def join(move: Move, joining: Join, *, announce: bool = True) -> None:
    """Bring people in. Surprise lasts for their first round. Someone who fled or surrendered can join again."""
    if not joining.recruits:
        raise Refusal("nobody")
    if all(side.key != joining.side.key for side in move.fight.sides):
        # On a floor plan a side is nowhere, so that it cannot tell where a member under the fog came in.
        side = replace(joining.side, position=Position()) if move.fight.map_key else joining.side
        move.update(sides=(*move.fight.sides, side))
    for recruit in joining.recruits:
        sheet = move.sheets[recruit.key]
        if any(one.key == recruit.key and one.stance is Stance.FIGHTING for one in move.fight.combatants):
            raise Refusal("already_in", name=recruit.name)
        if sheet.is_blank or sheet.condition(move.rules) is not Condition.UP:
            raise Refusal("unfit", name=recruit.name)
        if joining.hidden and not recruit.gm_run:
            raise Refusal("cannot_hide", name=recruit.name)
        surprised = move.fight.round * joining.surprised
        who = Combatant(recruit.key, recruit.name, joining.side.key, recruit.gm_run, joining.hidden)
        who = replace(who, surprised_until=surprised, scars=_scars(move, who.key))
        if move.fight.map_key:
            who = replace(
                who, position=_standing_at(move.fight, recruit.point or joining.side.position.point)
            )
        before = move.fight
        move.update(combatants=(*(one for one in before.combatants if one.key != who.key), who))
        _spare_new_friends(move, before)
        if announce or knowledge.witnesses(move.fight, who) is not None:
            move.did(who, Deed.JOINS, move.fight.side(who.side).name)
        if joining.surprised and announce:
            move.did(who, Deed.IS_SURPRISED)


def _standing_at(fight: Gunfight, point: Point | None) -> Position:
    if point is None or not fight.floor.holds(point):
        raise Refusal("no_point")
    return Position(point=fight.floor.footing(point))


def _spare_new_friends(move: Move, before: Gunfight) -> None:
    """Whoever meant to attack somebody who has since come over to their side must declare again."""
    for who in move.fight.combatants:
        if who.declaration is None or attacks_a_friend(before, who.key, who.declaration):
            continue
        if attacks_a_friend(move.fight, who.key, who.declaration):
            move.update_one(who.key, declaration=None, leave=None)


def quit_fight(move: Move, keys: tuple[str, ...], how: Stance) -> None:
    if not keys or how is Stance.FIGHTING:
        raise Refusal("nobody")
    for key in keys:
        who = move.fight.combatant(key)
        if not who.is_up or (how is Stance.FLED and not move.fight.can_act(who)):
            raise Refusal("cannot_act", name=who.name)
        move.update_one(key, stance=how, declaration=None, aiming_at="")
        move.did(who, Deed.FLEES if how is Stance.FLED else Deed.SURRENDERS)


def place(move: Move, key: str, position: Position | None) -> None:
    """Place a side or a combatant. A side's members who have a position of their own keep it."""
    fight = move.fight
    if fight.map_key:
        _place_on_the_floor(move, fight.combatant(key), position or Position())
        return
    if position and position.point:
        raise Refusal("no_map")
    if position and any(side.key == key for side in fight.sides):
        move.update(
            sides=tuple(replace(side, position=position) if side.key == key else side for side in fight.sides)
        )
        placed = Placed(fight.side(key).name, position)
        if any(one.side == key and not one.hidden for one in fight.combatants):
            move.tell(placed)
        else:
            move.confide(placed)
        return
    who = fight.combatant(key)
    move.update_one(key, position=position)
    move.tell(Placed(who.name, position or fight.side(who.side).position), about=who)


def _place_on_the_floor(move: Move, who: Combatant, position: Position) -> None:
    there = replace(_standing_at(move.fight, position.point), crossing=position.crossing)
    move.update_one(who.key, position=there)
    move.tell(Placed(who.name, there), about=move.fight.combatant(who.key))


def turn_cover(move: Move) -> None:
    """Turn to the enemy any cover on the line that faces nowhere yet. It then stays so, and can be flanked."""
    fight = move.fight
    sides = (
        replace(one, position=geometry.facing_the_enemy(fight, one.key, one.position)) for one in fight.sides
    )
    move.update(sides=tuple(sides))
    for who in fight.combatants:
        if who.position and who.position.shelter:
            move.update_one(who.key, position=geometry.facing_the_enemy(fight, who.side, who.position))


def set_hidden(move: Move, keys: tuple[str, ...], *, hidden: bool) -> None:
    if not keys:
        raise Refusal("nobody")
    for key in keys:
        who = move.fight.combatant(key)
        if hidden and not who.gm_run:
            raise Refusal("cannot_hide", name=who.name)
        if who.hidden != hidden:
            move.update_one(key, hidden=hidden)
            move.did(replace(who, hidden=False), Deed.VANISHES if hidden else Deed.APPEARS)


def sync_with_sheet(move: Move, key: str) -> None:
    """Bring what anyone can see of a combatant up to date with their sheet."""
    who, condition = move.fight.combatant(key), move.sheets[key].condition(move.rules)
    move.update_one(key, condition=condition, scars=_scars(move, key))
    if condition is not who.condition:
        move.tell(Became(who.name, condition), about=who)


def hand_over(move: Move, gm_run: Collection[str] | None) -> None:
    """Update whose characters the GM plays, if `gm_run` is given: that may have changed since they joined."""
    if gm_run is not None:
        move.update(combatants=tuple(replace(one, gm_run=one.key in gm_run) for one in move.fight.combatants))


def catch_up(move: Move) -> None:
    """Follow what changed outside the fight: a sheet, or a hidden character who was handed to a player."""
    for who in move.fight.combatants:
        if who.hidden and not who.gm_run:
            set_hidden(move, (who.key,), hidden=False)
        if who.stance is not Stance.FLED:
            sync_with_sheet(move, who.key)
            if move.fight.combatant(who.key).scars != who.scars:
                move.did(who, Deed.IS_UPDATED)


def end_if_decided(move: Move) -> None:
    """End the fight if at most one side has anyone conscious and fighting."""
    up = [one for one in move.fight.combatants if one.is_up]
    if move.fight.ending is None and len({one.side for one in up}) <= 1:
        seen = [move.fight.side(one.side).name for one in up if knowledge.witnesses(move.fight, one) is None]
        end(move, Ended(seen[0] if seen else "", stopped=False))


def end(move: Move, ending: Ended) -> None:
    move.update(ending=ending, held=None, locked=False)
    move.tell(ending)


def _scars(move: Move, key: str) -> tuple[Scar, ...]:
    return tuple(Scar(wound.location, wound.severity) for wound in move.sheets[key].felt)
