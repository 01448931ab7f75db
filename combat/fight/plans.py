"""Plans: a player answers ahead of time, in one visit, all that a fight will ask of them."""

from dataclasses import dataclass
from enum import StrEnum

from combat.fight import commands as c
from combat.fight import presence, rewards, spending, standing_orders, view
from combat.fight.planning import USUAL_BASES
from combat.fight.state import Fight, Fighter, Phase, Reward
from combat.foes import Column
from combat.margins import wins
from combat.objectives import Objective, column_for
from combat.sheets import Fate, Sheet, sum_of


@dataclass(frozen=True)
class KnownDifficulty:
    """What a player knows of the difficulty. During the vote the foe's numbers are secret, so it is not one number."""

    column: Column
    modifiers: int


@dataclass(frozen=True)
class Plan:
    """A player's answers, given ahead. With no `vote` they abstain, and with no `reward` they are asked.

    A plan `made_on` a known difficulty asks again if that changes. `intent` is the words that go with the roll.
    """

    vote: Objective | None = None
    spend: int = 0
    made_on: KnownDifficulty | None = None
    intent: str = ""
    rolls: bool = True
    toll_from: tuple[str, ...] = ()
    takes_card: bool = False
    reward: Reward | None = None


class StopReason(StrEnum):
    """Why a plan leaves a decision to its player after all."""

    DIFFICULTY = "difficulty"
    HARDER = "harder"
    SPEND = "spend"
    UNABLE = "unable"
    FINAL_CARD = "final_card"
    DEATH = "death"
    DEFEAT = "defeat"
    REWARD = "reward"


def known_difficulty(fight: Fight, who: str, vote: Objective | None) -> KnownDifficulty:
    """The difficulty as a player knows it. Until the objective is fixed, they count on the column of their own vote."""
    column = fight.column or (column_for(vote) if vote else Column.OTHER)
    return KnownDifficulty(column, sum_of(fight.modifiers_for(who)))


def first_step(fight: Fight, who: str, plan: Plan) -> c.Command | None:
    """The vote or the spend that is given as a plan is made, in place of any earlier one."""
    fighter = fight.fighter(who)
    if fight.phase is Phase.VOTE and fighter.votes:
        return None if fighter.has_voted and fighter.vote == plan.vote else c.Vote(who, plan.vote)
    return _spend(who, plan) if fight.phase is Phase.SPENDS else None


def answer(fight: Fight, who: str, sheet: Sheet, decision: str, plan: Plan) -> c.Command | StopReason | None:
    """The plan's answer to a decision, or why it stops. None if it never meant to answer this one."""
    fighter = fight.fighter(who)
    if decision in ("vote", "spend", "roll") and presence.why_unable(fight, sheet) is not None:
        return StopReason.UNABLE
    match decision:
        case "vote":
            return c.Vote(who, plan.vote)
        case "spend":
            return _declare(fight, fighter, sheet, plan)
        case "roll" if plan.rolls:
            return c.Roll(who)
        case "toll":
            return _settle(fight, fighter, sheet, plan)
        case "reward" if plan.reward:
            return _choose(fight, fighter, sheet, plan.reward)
    return None


def _spend(who: str, plan: Plan) -> c.Spend:
    return c.Spend(who, plan.spend, ask_again=plan.made_on is not None)


def _declare(fight: Fight, fighter: Fighter, sheet: Sheet, plan: Plan) -> c.Command | StopReason:
    has_changed = plan.made_on not in (None, known_difficulty(fight, fighter.key, plan.vote))
    if has_changed or spending.is_in_doubt(fight, fighter):
        return StopReason.DIFFICULTY
    if (fight.base or 0) > max(USUAL_BASES):  # The spend was chosen by odds that went no higher.
        return StopReason.HARDER
    if plan.spend > spending.available(fight, fighter, sheet):
        return StopReason.SPEND
    return _spend(fighter.key, plan)


def _settle(fight: Fight, fighter: Fighter, sheet: Sheet, plan: Plan) -> c.Command | StopReason:
    """No plan takes a final card by choice. After a failure there is no card to choose, so the Toll is paid."""
    toll = view.toll_choice(fight, fighter, sheet)
    assert toll is not None
    if toll.payable and not (plan.takes_card and toll.refusable):
        return c.SettleToll(fighter.key, standing_orders.payment(fight, fighter, sheet, plan.toll_from))
    return StopReason.FINAL_CARD if toll.danger else c.SettleToll(fighter.key, None)


def _choose(fight: Fight, fighter: Fighter, sheet: Sheet, reward: Reward) -> c.Command | StopReason:
    """After a death or a defeat a Push has uses that nobody could choose ahead."""
    if any(one.fate in (Fate.DYING, Fate.DEAD) for one in fight.fighters):
        return StopReason.DEATH
    if not wins(fight.total):
        return StopReason.DEFEAT
    if reward not in rewards.options(fight, sheet):
        return StopReason.REWARD
    return c.ChooseReward(fighter.key, reward.kind, reward.subject)
