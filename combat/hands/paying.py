"""Spending points or Pushes outside a test."""

from combat.card_rules.consequences import PUSHES, Ban
from combat.cards import House
from combat.effects import Effect, PoolChange, PushChange
from combat.hands import burdens
from combat.refusals import Refusal
from combat.sheets import Fate, Sheet


def paying(sheet: Sheet, house: House, pool: str, points: int = 1) -> Effect:
    """`pool` is an ability's code, or `PUSHES`. A Push buys a benefit in the story, and never adds to a roll."""
    if sheet.fate is not Fate.IN_PLAY:
        raise Refusal("out_of_play")
    if pool != PUSHES:
        burdens.check_spendable(sheet, pool, house, points)
        return PoolChange(pool, -points)
    burdens.check_allowed(sheet, Ban.PUSHES, house)
    if points > sheet.pushes:
        raise Refusal("too_few_pushes", spend=points, pushes=sheet.pushes)
    return PushChange(-points)
