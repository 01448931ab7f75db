"""What a player may put in a plan, and the odds that they plan by."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

from combat import absence, chances
from combat.fight import death_risk, difficulty, hands, rewards, spending
from combat.fight.state import Fight, Fighter, Phase, Presence, Reward, RewardKind
from combat.sheets import Sheet, sum_of

USUAL_BASES = (3, 4, 5, 6)
LIKELY_BASE = 4


@dataclass(frozen=True)
class Guess:
    """A spend's chance of success against each of the usual bases, while the foe's own is still secret."""

    spend: int
    success: Mapping[int, Fraction]

    @property
    def likely_success(self) -> Fraction:
        return self.success[LIKELY_BASE]


@dataclass(frozen=True)
class PlanOptions:
    """Which parts of a plan are still to be decided."""

    is_open: bool
    seen: str
    votes: bool
    spends: bool
    rolls: bool
    most: int
    guesses: tuple[Guess, ...]
    could_be_final: bool
    """Whether the turn could be final. It is set only during the vote, when there are no odds to give."""
    rewards: tuple[Reward, ...]


def options(fight: Fight, who: str, sheet: Sheet) -> PlanOptions:
    fighter = fight.fighter(who)
    most, voting = spending.available(fight, fighter, sheet), fight.phase is Phase.VOTE
    ahead = (one for one in rewards.options(fight, sheet) if one.kind in (RewardKind.PUSH, RewardKind.REFILL))
    return PlanOptions(
        is_open=can_plan(fight, fighter),
        seen=_seen(fight, who),
        votes=voting and fighter.votes,
        spends=voting or fight.phase is Phase.SPENDS,
        rolls=fighter.turn is None,
        most=most,
        guesses=tuple(_guess(fight, who, sheet, spend) for spend in range(most + 1)) if voting else (),
        could_be_final=voting and death_risk.could_be_final(fight, sheet),
        rewards=tuple(ahead),
    )


def can_plan(fight: Fight, fighter: Fighter) -> bool:
    """Whether the fight may still ask this fighter something."""
    if fight.phase is Phase.SPENDS:
        return fighter.presence is not Presence.EXCUSED
    to_come = fighter in fight.yet_to_roll or fighter.owes_toll or fighter.earned_reward
    return fight.phase in (Phase.VOTE, Phase.TURNS) and to_come


def is_stale(fight: Fight, who: str, seen: str, *, ask_again: bool) -> bool:
    """Whether a plan's form is stale. It is for one phase, and for one difficulty if its player minds a change."""
    return seen != _seen(fight, who) if ask_again else seen.partition(" ")[0] != fight.phase


def _seen(fight: Fight, who: str) -> str:
    return f"{fight.phase} {difficulty.faced_by(fight, who)}"


def _guess(fight: Fight, who: str, sheet: Sheet, spend: int) -> Guess:
    extra = absence.shortfall(spend, fight.absent, spending.left_after(fight.fighter(who), sheet, spend))
    edge = spend + extra - fight.absent - sum_of(fight.modifiers_for(who))
    cards = hands.prospect_of(fight, sheet)
    return Guess(spend, {base: chances.roll_odds(cards.edge(edge - base)).success for base in USUAL_BASES})
