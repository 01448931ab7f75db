"""The plain d6 test: a quick struggle, or keeping one's head after a killing."""

from collections.abc import Callable
from dataclasses import dataclass, field

from combat.cards import Card, Limits, Stakes, severity_of
from combat.chances import RollOdds, roll_odds
from combat.effects import Effect, FateChange, PoolChange, dealing
from combat.margins import SIDES
from combat.refusals import Refusal
from combat.sheets import Fate, Named, Sheet, check_spend, sum_of

USUAL_DIFFICULTY = 4
KILLING_DIFFICULTY = 6
"""Of the Stability test that follows killing the helpless, or an intelligent creature."""


@dataclass(frozen=True)
class AbilityTest:
    ability: str
    difficulty: int = USUAL_DIFFICULTY
    stakes: Stakes = field(default_factory=Stakes)


@dataclass(frozen=True)
class Attempt:
    """A test as it was rolled. `fate` is set when one of its cards was the final one."""

    ability: str
    difficulty: int
    die: int
    spend: int
    card_modifiers: tuple[Named, ...]
    result: int
    margin: int
    success: bool
    cards: tuple[Card, ...]
    fate: Fate | None


def attempt(
    test: AbilityTest, spend: int, sheet: Sheet, dice: Callable[[int], int], *, limits: Limits, key: str
) -> tuple[Attempt, tuple[Effect, ...]]:
    """A d6, plus a spend made beforehand, plus cards, must reach the difficulty. `key` names cards dealt."""
    if sheet.fate is not Fate.IN_PLAY:
        raise Refusal("out_of_play")
    check_spend(test.ability, spend, sheet.points(test.ability))
    die = dice(SIDES)
    margin = die + _edge(test, spend, sheet)
    cards = test.stakes.of(severity_of(margin))
    dealt = dealing(cards, key, sheet, limits)
    fates = [effect.after for effect in dealt if isinstance(effect, FateChange)]
    rolled = Attempt(
        ability=test.ability,
        difficulty=test.difficulty,
        die=die,
        spend=spend,
        card_modifiers=sheet.card_modifiers,
        result=margin + test.difficulty,
        margin=margin,
        success=margin >= 0,
        cards=cards,
        fate=fates[-1] if fates else None,
    )
    return rolled, (PoolChange(test.ability, -spend), *dealt) if spend else dealt


def odds_by_spend(test: AbilityTest, sheet: Sheet) -> list[RollOdds]:
    """The odds of each spend that the pool allows, from 0 up."""
    return [roll_odds(_edge(test, spend, sheet)) for spend in range(sheet.points(test.ability) + 1)]


def _edge(test: AbilityTest, spend: int, sheet: Sheet) -> int:
    return spend + sum_of(sheet.card_modifiers) - test.difficulty
