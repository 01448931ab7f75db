"""Standing orders: what a character does in a group fight when their player does not say."""

from dataclasses import dataclass
from enum import StrEnum

from combat import tolls
from combat.fight import commands as c
from combat.fight import presence, spending, turns
from combat.fight.state import Fight, Fighter, RewardKind
from combat.objectives import Objective
from combat.sheets import Sheet


@dataclass(frozen=True)
class FightOrders:
    """A player's orders: spend up to `spend`, keep `reserve` in the pool, and pay the Toll first from `toll_from`.

    With no `vote` the character abstains. `test_spend` is for a test outside a fight, and keeps the reserve too.
    """

    vote: Objective | None = None
    spend: int = 0
    reserve: int = 0
    toll_from: tuple[str, ...] = ()
    test_spend: int = 0


def affordable(wanted: int, reserve: int, available: int) -> int:
    return max(0, min(wanted, available - reserve))


class SilenceDefault(StrEnum):
    """What the table does about a silent player who left no orders."""

    EXCUSE = "excuse"
    PLAY_SAFE = "play_safe"
    WAIT = "wait"


def stand_in(
    fight: Fight, who: str, sheet: Sheet, decision: str, guide: FightOrders | SilenceDefault
) -> c.Command | None:
    """The answer to a decision that a silent player owes. None waits for the GM.

    Silence must not pay: a declared spend stands, and once anyone has rolled every default plays on.
    """
    fighter, hindrance = fight.fighter(who), presence.why_unable(fight, sheet)
    if hindrance is not None and presence.can_be_excused(fight, fighter):
        return c.Excuse(who, hindrance)
    if guide is SilenceDefault.WAIT and not fight.turns:
        return None
    if guide is SilenceDefault.EXCUSE and fighter.spend is None:
        return c.Excuse(who)
    return _follow(
        fight, fighter, sheet, decision, guide if isinstance(guide, FightOrders) else FightOrders()
    )


def _follow(
    fight: Fight, fighter: Fighter, sheet: Sheet, decision: str, orders: FightOrders
) -> c.Command | None:
    match decision:
        case "vote":
            return c.Vote(fighter.key, orders.vote)
        case "spend":
            points = affordable(orders.spend, orders.reserve, spending.available(fight, fighter, sheet))
            return c.Spend(fighter.key, points if fighter.spend is None else fighter.spend)
        case "roll":
            return c.Roll(fighter.key)
        case "toll":
            return c.SettleToll(fighter.key, payment(fight, fighter, sheet, orders.toll_from))
        case "reward":
            return c.ChooseReward(fighter.key, RewardKind.PUSH)
    return None


def payment(fight: Fight, fighter: Fighter, sheet: Sheet, first: tuple[str, ...]) -> tolls.Payment | None:
    """The Toll that is owed, from the pools that go `first`. None if they cannot pay, and must take the card."""
    assert fighter.turn is not None
    due = tolls.due(turns.toll_for(fight, fighter.turn), sheet, success=fighter.turn.score.success)
    return tolls.in_order(due, sheet, first) if due <= tolls.available_points(sheet) else None
