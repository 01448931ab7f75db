"""Plays a chase: a command gives a refusal, or the next state with its events and effects.

A command is checked before any die is rolled, and nothing in a phase is refused: what cannot be done is passed over.
"""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import assert_never

from chases import adjustments, cycles, passengers, planning
from chases import commands as c
from chases.events import Occurrence
from chases.move import Move, Step
from chases.state import Chase, Ending
from sombra.gunfight import roster
from sombra.gunfight.move import BleedingElsewhere, DiceByPurpose
from sombra.refusals import Refusal
from sombra.rules import Rules
from sombra.sheets import Sheet


def step(
    chase: Chase,
    command: c.Command,
    sheets: Mapping[str, Sheet],
    rules: Rules,
    dice_for: DiceByPurpose,
    gm_run: Collection[str] | None = None,
    elsewhere: BleedingElsewhere = tuple,
) -> Step:
    move = Move(chase, sheets, rules, dice_for, elsewhere)
    roster.hand_over(move.people, gm_run)
    _check_the_moment(move.chase, command)
    roster.catch_up(move.people)
    _obey(move, command)
    if move.chase.ending and not move.chase.ending.stopped and cycles.is_on(move.chase):
        move.update(ending=None)
        cycles.lock_if_replaying(move)
    cycles.end_if_decided(move)
    return move.done()


def _check_the_moment(chase: Chase, command: c.Command) -> None:
    """A chase that ended by itself can go on, if the GM restarts a vehicle."""
    if chase.ending and (chase.ending.stopped or not isinstance(command, c.Adjust | c.Reseat)):
        raise Refusal("over")
    if isinstance(command, c.Declare) and command.cycle != chase.cycle:
        raise Refusal("phase_played")
    if isinstance(command, c.Resolve) and command.stage != chase.stage:
        raise Refusal("phase_played")
    if isinstance(command, c.Declare) and chase.locked and not chase.fight.combatant(command.who).gm_run:
        raise Refusal("resolving")
    if isinstance(command, c.Reopen) and not chase.locked:
        raise Refusal("already_open")


def _obey(move: Move, command: c.Command) -> None:  # noqa: C901
    match command:
        case c.Declare(_, who, plan):
            planning.declare(move, who, plan)
        case c.GradeStunt(who, grades, seen):
            planning.grade_stunt(move, who, grades, seen)
        case c.Judge(who, judgement, seen):
            planning.judge(move, who, judgement, seen)
        case c.RollWish(who):
            passengers.roll_wish(move, who)
        case c.Reseat():
            adjustments.reseat(move, command)
        case c.Adjust():
            adjustments.adjust(move, command)
        case c.DrawLevel(one, other):
            adjustments.draw_level(move, one, other)
        case c.Scrape():
            adjustments.scrape(move, command)
        case c.SetModifiers(modifiers):
            move.people.update(modifiers=modifiers)
        case c.Resolve(_, onward):
            cycles.resolve(move, onward=onward)
        case c.Reopen():
            move.update(locked=False, undone_from=0)
            move.occurs("", Occurrence.REOPENED)
        case c.Stop():
            cycles.end(move, Ending(stopped=True))
        case _:
            assert_never(command)


def undone_to(earlier: Chase, current: Chase) -> Chase:
    """The state after an undo. If dice were seen, players' plans are locked until one of theirs is undone."""

    def rolled(chase: Chase) -> object:
        return chase.stage, chase.mishaps, [rider.wish_done for rider in chase.riders]

    if rolled(earlier) != rolled(current):
        # A wish or a scrape is rolled within a phase, which then counts as seen.
        reached = max(earlier.phases_played + 1, current.phases_played, current.undone_from)
        return replace(earlier, locked=True, undone_from=reached)
    if current.locked and not _a_player_has_planned(earlier, current):
        return replace(earlier, locked=True, undone_from=current.undone_from)
    return earlier


def _a_player_has_planned(earlier: Chase, current: Chase) -> bool:
    players = (one for one in current.riders if not current.fight.combatant(one.key).gm_run)
    return any(one.plan not in (None, earlier.rider(one.key).plan) for one in players)
