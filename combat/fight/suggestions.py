"""What a fighter's form proposes, so that sending it untouched is a fair turn."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction

from combat.fight.odds import SpendOdds
from combat.fight.state import Fighter
from combat.objectives import Objective, front_runners

GOOD_CHANCE = Fraction(2, 3)


def vote(fighters: Iterable[Fighter]) -> Objective | None:
    """The objective with the most votes so far. Never a killing, which one vote decides and must be meant."""
    cast = [one.vote for one in fighters if one.vote and one.vote is not Objective.KILL]
    return front_runners(cast)[0] if cast else None


def spend(success: Mapping[int, Fraction]) -> int:
    """The least spend with a good chance of success, or else the greatest."""
    return min((points for points, chance in success.items() if chance >= GOOD_CHANCE), default=max(success))


def safest_spend(spends: Sequence[SpendOdds]) -> int:
    """As `spend`, among the spends that are least likely to take the fighter out of play."""
    risks = {one.spend: one.danger.dead + one.danger.out for one in spends}
    return spend({one.spend: one.own.success for one in spends if risks[one.spend] == min(risks.values())})
