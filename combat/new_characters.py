"""What a new character costs, and what they start with."""

from collections.abc import Mapping

from combat.abilities import STARTING_PUSHES
from combat.effects import Effect, PushChange, setting_pool
from combat.sheets import Pool, Sheet


def cost(ratings: Mapping[str, int]) -> int:
    """What ratings cost: a point for each point. Investigative abilities have no rating, and are free."""
    return sum(ratings.values())


def overspent(ratings: Mapping[str, int], budget: int | None) -> int:
    """By how much the ratings pass the budget, if there is one. Points may be left unspent."""
    return 0 if budget is None else max(0, cost(ratings) - budget)


def starting(ratings: Mapping[str, int]) -> tuple[Effect, ...]:
    """The effects that lead from a blank sheet to full pools and the starting Pushes."""
    pools = (setting_pool(ability, Pool(rating, rating), Sheet()) for ability, rating in ratings.items())
    return (*(effect for effects in pools for effect in effects), PushChange(STARTING_PUSHES))
