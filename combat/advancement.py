"""How a character improves between scenarios."""

from combat.effects import Effect, setting_pool
from combat.sheets import Pool, Sheet

POINTS_A_SCENARIO = 1
RATING_COST = 1
"""For each point of a general rating, the first included."""
INVESTIGATIVE_COST = 2


def raising(ability: str, by: int, sheet: Sheet) -> tuple[Effect, ...]:
    """A rating goes up and its pool with it, so that the new points can be used at once and spent ones stay spent."""
    pool = sheet.pool(ability)
    return setting_pool(ability, Pool(pool.points + by, pool.rating + by), sheet)
