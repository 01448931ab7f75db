"""Declaring, and which declarations stand for the next round."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from sombra.fingerprints import fingerprint
from sombra.gunfight import knowledge
from sombra.gunfight.advice import Adviser
from sombra.gunfight.declarations import ANYONE, Action, Declaration, Verb
from sombra.gunfight.events import Declared, Deed, Did
from sombra.gunfight.move import Move
from sombra.gunfight.planning import takes_the_whole_round
from sombra.gunfight.state import Combatant, FreeActionRuling, Gunfight
from sombra.refusals import Refusal
from sombra.sheets import Sheet


def adviser(move: Move, who: Combatant) -> Adviser:
    return Adviser(knowledge.as_known_to(move.fight, who), who, move.sheets[who.key], move.rules)


def declare(move: Move, keys: tuple[str, ...], declaration: Declaration) -> None:
    """Record a declaration. A player's is known to their side, and that of a GM's character to the GM alone."""
    if not keys:
        raise Refusal("nobody")
    for key in keys:
        who = move.fight.combatant(key)
        own = adapted(adviser(move, who), declaration)
        try:
            adviser(move, who).plan(own)
        except Refusal as refusal:
            raise Refusal(
                refusal.code, **refusal.params, **({"member": who.name} if len(keys) > 1 else {})
            ) from None
        told = Declared(who.name, own, names_in(own, move.fight, move.sheets[key]))
        move.update_one(key, declaration=own, names=told.names, leave=None)
        move.confide(told, *confidants(move.fight, move.fight.combatant(key)))
        if not who.gm_run:
            move.did(who, Deed.IS_READY)


def confidants(fight: Gunfight, who: Combatant) -> tuple[str, ...]:
    """Who knows what they mean to do, besides the GM: for a player's character, the players on that side.

    One who has a target of it under their fog is not told.
    """
    if who.gm_run:
        return ()
    named = (
        {key for action in who.declaration.actions for key in action.targets} if who.declaration else set()
    )
    foes = [one for one in fight.combatants if one.key in named and one.gm_run]
    friends = (one.key for one in fight.combatants if one.side == who.side and not one.gm_run)
    return tuple(
        key for key in friends if key == who.key or not any(fight.is_under_fog(one, (key,)) for one in foes)
    )


def attacks_a_friend(fight: Gunfight, key: str, declaration: Declaration) -> bool:
    """Whether a declaration points a weapon at their own side. Only a fresh choice may do that."""
    friends = {one.key for one in fight.combatants if one.side == fight.combatant(key).side}
    return any(friends.intersection(one.targets) for one in declaration.actions if one.verb is not Verb.AID)


def is_harmless(advice: Adviser, declaration: Declaration) -> bool:
    """Whether a declaration is legal and attacks no friend, not even one who happens to be in a burst."""
    planned = advice.planned(declaration)
    whole = Declaration(tuple(one.action for one in planned or ()))
    return planned is not None and not attacks_a_friend(advice.fight, advice.who.key, whole)


def friends_in_the_way(advice: Adviser, declaration: Declaration, planned: Sequence[Action]) -> list[str]:
    """The keys of those on the shooter's side whom the `planned` actions take, and the declaration does not name."""
    pairs = zip(declaration.actions, planned, strict=False)
    unmeant = {key for meant, whole in pairs for key in whole.targets if key not in meant.targets}
    return [one.key for one in advice.fight.combatants if one.key in unmeant and one.side == advice.who.side]


def names_in(declaration: Declaration, fight: Gunfight, sheet: Sheet) -> dict[str, str]:
    """The names of its weapons and targets. Weapons come only from the sheet, or a key could name the hidden."""
    targets = {key for action in declaration.actions for key in action.targets}
    names = {one.key: one.name for one in fight.combatants if one.key in targets}
    names |= {one.key: one.weapon.name for one in sheet.weapons}
    keys = (key for action in declaration.actions for key in (action.weapon, *action.targets) if key)
    return {key: names.get(key, "?") for key in keys}


def adapted(advice: Adviser, declaration: Declaration) -> Declaration:
    """A gang's declaration for one of its members, with their share of the enemies as the target."""

    def adapt(action: Action) -> Action:
        if action.targets != (ANYONE,):
            return action
        return replace(action, targets=(advice.likeliest_enemy() or ANYONE,))

    return replace(declaration, actions=tuple(map(adapt, declaration.actions)))


def awaits_ruling(who: Combatant) -> bool:
    return (
        not who.gm_run
        and who.declaration is not None
        and who.declaration.has_free_action
        and who.leave is None
    )


def rule_on_free_action(move: Move, key: str, leave: FreeActionRuling, seen: str) -> None:
    who = move.fight.combatant(key)
    asked = who.declaration.free_actions if who.declaration else []
    if not asked or fingerprint(asked) != seen:
        raise Refusal("declaration_changed", name=who.name)
    move.update_one(key, leave=leave)
    move.confide(Did(who.name, Deed.MAY_TRY if leave.allowed else Deed.MAY_NOT_TRY, number=leave.grades), key)


def carry_over(move: Move, played: dict[str, Declaration], interrupted: Collection[str]) -> None:
    """At the start of a round: a declaration that stands is kept, unless it was interrupted or is no longer legal.

    An attack on a friend never stands, nor a movement to a point that has been reached.
    """
    for who in move.fight.combatants:
        declaration = who.declaration
        holds = (
            declaration is not None
            and who.key not in interrupted
            and _goes_on(declaration, move.sheets[who.key])
            and not _has_arrived(move.fight, who, declaration)
            and is_harmless(adviser(move, who), declaration)
        )
        last = played.get(who.key) if declaration or who.gm_run else None
        move.update_one(
            who.key,
            declaration=declaration if holds else None,
            last_declaration=last or who.last_declaration,
            leave=None,
        )
        lapsed = declaration is not None and declaration.stands and not holds
        if lapsed and move.fight.can_act(who) and not move.fight.ending:
            move.confide(Did(who.name, Deed.MUST_DECIDE), who.key)


def _has_arrived(fight: Gunfight, who: Combatant, declaration: Declaration) -> bool:
    goal = declaration.movement.to if declaration.movement else None
    return goal is not None and fight.position(who).point == fight.floor.footing(goal)


def _goes_on(declaration: Declaration, sheet: Sheet) -> bool:
    """Whether it repeats. Loading loose rounds and clearing a jam go on until done; a free action never does."""
    chore = any(one.verb is not Verb.AIM and takes_the_whole_round(one, sheet) for one in declaration.actions)
    return (declaration.stands or chore) and not declaration.has_free_action
