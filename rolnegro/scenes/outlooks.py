"""What whoever is about to take a d6 test may know of it."""

from dataclasses import dataclass

from combat.ability_tests import ALONE, AbilityTest, Support, odds_by_spend, spends
from combat.card_rules.consequences import Ban
from combat.cards import House
from combat.chances import RollOdds
from combat.hands import burdens
from combat.sheets import Named, Pool, Sheet, sum_of


@dataclass(frozen=True)
class Outlook:
    """`no_tests` and `no_spends` are titles of cards. With a hidden difficulty there are no `odds` either."""

    ability: str
    pool: Pool
    modifiers: tuple[Named, ...]
    spends: range
    no_tests: str | None
    no_spends: str | None
    deals_cards: bool
    difficulty: int | None
    odds: list[RollOdds]


def outlook(
    test: AbilityTest, sheet: Sheet, house: House, support: Support = ALONE, *, hidden: bool = False
) -> Outlook:
    return Outlook(
        ability=test.ability,
        pool=sheet.pool(test.ability),
        modifiers=burdens.modifiers(sheet, test.ability, house, test.situations),
        spends=spends(test, sheet, house),
        no_tests=burdens.forbidder(sheet, Ban.TESTS, house, test.ability),
        no_spends=burdens.forbidder(sheet, Ban.SPENDS, house, test.ability),
        deals_cards=bool(test.stakes.minor or test.stakes.major),
        difficulty=None if hidden else test.difficulty + sum_of(support.drag),
        odds=[] if hidden else odds_by_spend(test, sheet, house, support),
    )
