"""Plays a gunfight: a command gives a refusal, or the next state with its events and effects.

Only resolving rolls dice, and by then every declaration has been checked: nothing in a round is refused.
A fight on a floor plan is handed in with its terrain, as `fight.on(terrain)`.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import assert_never

from sombra.gunfight import commands as c
from sombra.gunfight import declaring, knowledge, roster, rounds
from sombra.gunfight.events import Deed, Ended, Lineup, Round, RoundStatus, Started
from sombra.gunfight.move import BleedingElsewhere, DiceByPurpose, Move, Step
from sombra.gunfight.state import Gunfight, Held
from sombra.gunfight.terrain import Terrain
from sombra.refusals import Refusal
from sombra.rules import Rules
from sombra.sheets import Sheet


def start(
    key: str,
    title: str,
    groups: Sequence[c.Join],
    sheets: Mapping[str, Sheet],
    rules: Rules,
    *,
    map_key: str = "",
    terrain: Terrain | None = None,
) -> Step:
    """Begin a gunfight: along a line, or on the `terrain` of the map that `map_key` names."""
    move = Move(Gunfight(key, title, (), (), map_key=map_key, terrain=terrain), sheets, rules)
    # The hidden come last, so that the order of the sides owes nothing to them.
    for group in sorted(groups, key=lambda group: group.hidden):
        roster.join(move, group, announce=False)
    if len(move.fight.sides) < 2:
        raise Refusal("one_side")
    roster.turn_cover(move)
    seen = [one for one in move.fight.in_sight if knowledge.witnesses(move.fight, one) is None]
    lineups = (
        Lineup(side.name, tuple(one.name for one in seen if one.side == side.key))
        for side in move.fight.sides_of(seen)
    )
    move.tell(Started(title, tuple(lineups)))
    for who in move.fight.combatants:
        if who.surprised_until:
            move.did(who, Deed.IS_SURPRISED)
    return move.done()


def step(
    fight: Gunfight,
    command: c.Command,
    sheets: Mapping[str, Sheet],
    rules: Rules,
    dice_for: DiceByPurpose,
    gm_run: Collection[str] | None = None,
    elsewhere: BleedingElsewhere = tuple,
) -> Step:
    move = Move(fight, sheets, rules, elsewhere)
    roster.hand_over(move, gm_run)
    _check_the_moment(move.fight, command)
    if isinstance(command, c.Resolve):
        return _resolve(move, command, dice_for)
    if not fight.held or isinstance(command, c.Stop):
        roster.catch_up(move)
    _obey(move, command)
    roster.turn_cover(move)
    roster.end_if_decided(move)
    if held := move.fight.held:
        move.update(held=_rehearse(move, c.Resolve(fight.round, rulings=held.rulings), dice_for)[1])
    return move.done()


def _check_the_moment(fight: Gunfight, command: c.Command) -> None:
    if fight.ending:
        raise Refusal("over")
    if isinstance(command, c.Declare | c.Resolve) and command.round != fight.round:
        raise Refusal("wrong_round", round=fight.round)
    if isinstance(command, c.Declare | c.Quit | c.Join) and (
        fight.held or (fight.locked and _is_for_a_player(fight, command))
    ):
        raise Refusal("resolving")
    if isinstance(command, c.Reopen) and not (fight.held or fight.locked):
        raise Refusal("already_open")


def _is_for_a_player(fight: Gunfight, command: c.Declare | c.Quit | c.Join) -> bool:
    people = command.recruits if isinstance(command, c.Join) else map(fight.combatant, command.who)
    return not all(one.gm_run for one in people)


def _obey(move: Move, command: c.Direction) -> None:
    match command:
        case c.Declare(_, who, declaration):
            declaring.declare(move, who, declaration)
        case c.Quit(who, how):
            roster.quit_fight(move, who, how)
        case c.Join():
            roster.join(move, command)
        case c.Place(key, position):
            roster.place(move, key, position)
        case c.SetHidden(who, hidden):
            roster.set_hidden(move, who, hidden=hidden)
        case c.SetModifiers(modifiers, open_proposals):
            move.update(modifiers=modifiers, open_proposals=open_proposals)
        case c.RuleOnFreeAction(key, leave, fingerprint):
            declaring.rule_on_free_action(move, key, leave, fingerprint)
        case c.Reopen():
            move.tell(Round(move.fight.round, RoundStatus.REOPENED))
            move.update(held=None, locked=False, undone_from=0)
        case c.Stop():
            roster.end(move, Ended("", stopped=True))
        case _:
            assert_never(command)


def _resolve(move: Move, command: c.Resolve, dice_for: DiceByPurpose) -> Step:
    played, held = _rehearse(move, command, dice_for)
    seen = move.fight.held.fumbles if move.fight.held else ()
    if command.hold or any(fumble not in seen for fumble in held.fumbles) or _is_outdated(move, dice_for):
        move.update(held=held)
        move.confide(Round(move.fight.round, RoundStatus.HELD))
        return move.done()
    return played


def _is_outdated(move: Move, dice_for: DiceByPurpose) -> bool:
    """Whether a round that is held would now go otherwise than the GM has read, because a sheet has changed."""
    held = move.fight.held
    if held is None:
        return False
    as_read = c.Resolve(move.fight.round, rulings=held.first_rulings or held.rulings)
    return _rehearse(move, as_read, dice_for)[1].account != held.account


def _rehearse(move: Move, command: c.Resolve, dice_for: DiceByPurpose) -> tuple[Step, Held]:
    """Play the round on a copy. The dice repeat, so a ruling changes only what follows from it."""
    copy = Move(replace(move.fight, held=None), move.sheets, move.rules, move.elsewhere)
    roster.catch_up(copy)
    if move.fight.held:
        copy.update(last_rulings=command.rulings)
    fumbles = rounds.play(copy, dice_for, command.rulings)
    return copy.done(), Held(command.rulings, tuple(copy.events), fumbles)


def undone_to(earlier: Gunfight, current: Gunfight) -> Gunfight:
    """The state after an undo. If dice were seen, players' declarations are locked until one of theirs is undone."""
    if current.round > earlier.round:
        if held := earlier.held:
            held = replace(
                held, rulings=current.last_rulings, first_rulings=held.first_rulings or held.rulings
            )
        return replace(earlier, locked=True, undone_from=max(current.round, current.undone_from), held=held)
    if not (current.held or current.ending):
        # A hold that has been given up since may tell of dice that are gone.
        earlier = replace(earlier, held=None)
    if current.locked and not _a_player_has_chosen(earlier, current):
        return replace(earlier, locked=True, undone_from=current.undone_from)
    return earlier


def door_changes(before: Gunfight, after: Gunfight) -> dict[str, bool]:
    """Whether each door that a step or an undo has changed is now open. The map keeps the doors, and must follow."""
    kept = min(len(before.opened), len(after.opened))
    return dict.fromkeys(before.opened[kept:], False) | dict.fromkeys(after.opened[kept:], True)


def _a_player_has_chosen(earlier: Gunfight, current: Gunfight) -> bool:
    chosen = {one.key: (one.stance, one.declaration) for one in current.combatants if not one.gm_run}
    return any(
        chosen[one.key] != (one.stance, one.declaration) for one in earlier.combatants if one.key in chosen
    )
