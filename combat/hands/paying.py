"""Spending points or Pushes outside a test."""

from collections.abc import Collection

from combat.card_rules.consequences import PUSHES
from combat.cards import HouseRules
from combat.effects import Effect, PoolChange, PushChange
from combat.hands import held_effects
from combat.hands.playing import Play
from combat.refusals import Refusal
from combat.sheets import Fate, Sheet


def paying(
    sheet: Sheet, house: HouseRules, pool: str, points: int = 1, kinds: Collection[str] = ()
) -> Effect:
    """The effect of paying from `pool`, an ability's code or `PUSHES`. A Push never adds to a roll."""
    if sheet.fate is not Fate.IN_PLAY:
        raise Refusal("out_of_play")
    if pool != PUSHES:
        held_effects.check_spendable(sheet, pool, house, points)
        return PoolChange(pool, -points)
    held_effects.check_push(sheet, kinds)
    if points > sheet.pushes:
        raise Refusal("too_few_pushes", spend=points, pushes=sheet.pushes)
    return PushChange(-points)


def push(play: Play, kinds: Collection[str] = ()) -> None:
    """Spends a Push on the story. `kinds` names its investigative ability, if it has one."""
    play.affect(paying(play.sheet, play.house, PUSHES, 1, kinds))
    play.after_push(kinds)
