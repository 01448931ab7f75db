"""Fitting ready-made ratings to a point budget."""

from collections.abc import Mapping

from combat.new_characters import cost, overspent


def within(ratings: Mapping[str, int], budget: int | None) -> dict[str, int]:
    """Ratings over the budget shrink in proportion, and the points left by rounding go where most was lost."""
    if budget is None or not overspent(ratings, budget):
        return dict(ratings)
    shares = {ability: divmod(rating * budget, cost(ratings)) for ability, rating in ratings.items()}
    spare = budget - sum(whole for whole, _ in shares.values())
    rounded_up = sorted(shares, key=lambda ability: -shares[ability][1])[:spare]
    return {ability: whole + (ability in rounded_up) for ability, (whole, _) in shares.items()}
