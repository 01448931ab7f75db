"""Spending points or Pushes outside a test."""

from combat.card_rules.consequences import PUSHES, Ban
from combat.cards import HouseRules
from combat.effects import Effect, PoolChange, PushChange
from combat.hands import held_effects
from combat.refusals import Refusal
from combat.sheets import Fate, Sheet


def paying(sheet: Sheet, house: HouseRules, pool: str, points: int = 1) -> Effect:
    """The effect of paying from `pool`, an ability's code or `PUSHES`. A Push never adds to a roll."""
    if sheet.fate is not Fate.IN_PLAY:
        raise Refusal("out_of_play")
    if pool != PUSHES:
        held_effects.check_spendable(sheet, pool, house, points)
        return PoolChange(pool, -points)
    held_effects.check_allowed(sheet, Ban.PUSHES, house)
    if points > sheet.pushes:
        raise Refusal("too_few_pushes", spend=points, pushes=sheet.pushes)
    return PushChange(-points)
