"""Who owes which decision, and what is done for them when the GM will wait no longer."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from combat import tolls
from combat.fight import difficulty, narration, order, presence, rewards, spending, turns, voting
from combat.fight.commands import ClosePhase, Command, Excuse, Roll, SettleToll
from combat.fight.state import Fight, Order, Phase, Presence
from combat.sheets import Sheet


@dataclass(frozen=True)
class Decision:
    """A choice that is owed by the fighter `who`, or with None by the GM. An answered one can still be changed."""

    kind: str
    who: str | None
    about: str = ""
    answered: bool = False
    optional: bool = False
    secret: bool = False


def decisions(fight: Fight) -> tuple[Decision, ...]:
    of_the_phase = {
        Phase.VOTE: _of_the_vote,
        Phase.SPENDS: _of_the_spends,
        Phase.TURNS: _of_the_turns,
        Phase.REWARDS: _of_the_rewards,
    }.get(fight.phase)
    narrators = dict.fromkeys(invitation.narrator for invitation in narration.invitations(fight))
    invited = (Decision("narrate", who, optional=True) for who in narrators)
    return (*(of_the_phase(fight) if of_the_phase else ()), *invited)


def _of_the_vote(fight: Fight) -> Iterator[Decision]:
    for voter in voting.voters(fight):
        yield Decision("vote", voter.key, answered=voter.has_voted)
    if fight.tied:
        yield Decision("break_tie", None)


def _of_the_spends(fight: Fight) -> Iterator[Decision]:
    for fighter in fight.fighters:
        if spending.is_in_doubt(fight, fighter):
            # Naming the difficulty makes it a new question, with its own time to answer.
            yield Decision("spend", fighter.key, f"against {difficulty.faced_by(fight, fighter.key)}")
        elif fighter.presence is not Presence.EXCUSED:
            yield Decision("spend", fighter.key, answered=fighter.spend is not None or not fighter.fights)
    if fight.open_proposals:
        yield Decision("rule", None)


def _of_the_turns(fight: Fight) -> Iterator[Decision]:
    yield from (Decision("toll", fighter.key) for fighter, _ in fight.turns if fighter.owes_toll)
    yield from (Decision("roll", fighter.key) for fighter in order.may_roll(fight))
    if not fight.turns:
        for fighter in fight.active:
            if presence.allows_withdrawing(fight):
                yield Decision("withdraw", fighter.key, optional=True)
            if fight.order is Order.FREE and len(fight.active) > 1:
                yield Decision("order", fighter.key, optional=True)


def _of_the_rewards(fight: Fight) -> Iterator[Decision]:
    for fighter in rewards.choosers(fight):
        reward = fighter.reward
        yield Decision("reward", fighter.key, answered=reward is not None)
        if reward and reward.awaits_consent:
            # Naming the offer makes the GM's form stale if the player changes it.
            yield Decision("consent", None, f"{fighter.key} {reward.kind} {reward.subject}")


def closing(fight: Fight, sheets: Mapping[str, Sheet]) -> Command:
    """The next command that brings the phase to its end. It pays a Toll if it can, and never picks a card."""
    if fight.phase is not Phase.TURNS:
        return ClosePhase()
    for fighter, turn in fight.turns:
        if fighter.owes_toll:
            sheet = sheets[fighter.key]
            toll = turns.toll_for(fight, turn)
            cannot_pay = turn.score.success and tolls.available_points(sheet) < toll
            return SettleToll(fighter.key, None if cannot_pay else tolls.from_fullest(toll, sheet))
    next_up = order.queue(fight)[0].key
    reason = presence.why_unable(fight, sheets[next_up])
    return Roll(next_up) if reason is None else Excuse(next_up, reason)
