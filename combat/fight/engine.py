"""Plays a fight: a command gives a refusal, or the next fight with its events and effects.

A command is checked before any die is rolled, so a refusal is never a free reroll.
"""

from collections.abc import Callable, Mapping
from typing import assert_never

from combat.fight import commands as c
from combat.fight import (
    corrections,
    difficulty,
    hands,
    narration,
    order,
    outcome,
    presence,
    rewards,
    spending,
    turns,
    voting,
)
from combat.fight.events import Started
from combat.fight.move import History, Move, Step
from combat.fight.state import Ending, Fight, Phase, Reward
from combat.objectives import Objective
from combat.refusals import Refusal
from combat.sheets import Sheet


def start(fight: Fight, sheets: Mapping[str, Sheet], agreed: Objective | None = None) -> Step:
    """Begin a new fight. An objective that the group has already `agreed` on skips the vote."""
    if not fight.fighters:
        raise Refusal("no_fighters")
    move = Move(fight, sheets)
    move.tell(Started(fight.foe.name, fight.foe_objective, tuple(one.name for one in fight.fighters)))
    presence.recount(move)
    if agreed:
        voting.fix(move, agreed)
    _advance(move)
    return move.done()


def step(
    fight: Fight,
    command: c.Command,
    sheets: Mapping[str, Sheet],
    dice: Callable[[int], int],
    history: History | None = None,
) -> Step:
    """Plays one command. The sheets' `history` lets a correction follow a card that has changed since it was dealt."""
    move = Move(fight, sheets, history)
    _obey(move, command, dice)
    _advance(move)
    return move.done()


def _obey(move: Move, command: c.Command, dice: Callable[[int], int]) -> None:  # noqa: C901
    match command:
        case c.Vote(who, objective):
            voting.vote(move, who, objective)
        case c.BreakTie(objective):
            voting.break_tie(move, objective)
        case c.SetColumn(column):
            difficulty.set_column(move, column)
            corrections.rescore(move)
        case c.SetModifiers(modifiers, open_proposals):
            difficulty.set_modifiers(move, modifiers, open_proposals)
            corrections.rescore(move)
        case c.SetSituations(situations):
            hands.set_situations(move, situations)
        case c.Spend(who, points, ask_again):
            spending.spend(move, who, points, ask_again=ask_again)
        case c.StayOut(who):
            presence.stay_out(move, who)
        case c.Excuse(who, reason):
            presence.excuse(move, who, reason)
        case c.Recall(who):
            presence.recall(move, who)
        case c.SetOrder(new_order, sequence):
            order.set_order(move, new_order, sequence)
        case c.Roll(who):
            move.dice = dice
            turns.roll(move, who)
        case c.SettleToll(who, payment, narrates):
            move.dice = dice
            turns.settle_toll(move, who, payment)
            if narrates:
                narration.mark_told(move, who)
        case c.Narrate(narrator, passes):
            narration.narrate(move, narrator, passes=passes)
        case c.ChooseReward(who, kind, subject):
            rewards.choose(move, who, Reward(kind, subject))
        case c.Consent(who, granted):
            rewards.consent(move, who, granted=granted)
        case c.ClosePhase():
            _close_phase(move)
        case c.Stop(voids):
            _stop(move, voids=voids)
        case _:
            assert_never(command)


def _close_phase(move: Move) -> None:
    """Turns are closed one roll at a time, by the commands of `decisions.closing`."""
    move.require(Phase.VOTE, Phase.SPENDS, Phase.REWARDS, Phase.OVER)
    if move.fight.phase is Phase.VOTE:
        if move.fight.tied:
            raise Refusal("tie_unbroken")
        presence.excuse_the_unable(move)
        if move.fight.active:
            voting.count(move)
    elif move.fight.phase is Phase.SPENDS:
        presence.excuse_the_unable(move)
        if move.fight.active:
            spending.lock(move)
    elif move.fight.phase is Phase.REWARDS:
        rewards.give_all(move)
    else:
        narration.withdraw_all(move)


def _stop(move: Move, *, voids: bool) -> None:
    move.require(Phase.VOTE, Phase.SPENDS, Phase.TURNS, Phase.REWARDS)
    if move.fight.phase is Phase.REWARDS and not voids:
        rewards.give_all(move)
    else:
        outcome.abandon(move, Ending.STOPPED)


def _advance(move: Move) -> None:
    """Go on through every phase in which nobody has anything left to decide."""
    presence.excuse_the_unable(move)
    if not move.fight.active and move.fight.phase is not Phase.OVER:
        outcome.abandon(move, Ending.CALLED_OFF)
    if move.fight.phase is Phase.VOTE and (
        move.fight.tied or all(voter.has_voted for voter in voting.voters(move.fight))
    ):
        voting.count(move)
    if move.fight.phase is Phase.SPENDS and spending.ready_to_lock(move.fight):
        spending.lock(move)
    if move.fight.phase is Phase.TURNS and outcome.brings_a_death(move):
        rewards.reopen(move)
    if move.fight.phase is Phase.TURNS and outcome.all_turns_taken(move.fight):
        outcome.decide(move)
    if move.fight.phase is Phase.REWARDS and rewards.all_chosen(move.fight):
        rewards.give_all(move)
    outcome.settle_fates(move)
