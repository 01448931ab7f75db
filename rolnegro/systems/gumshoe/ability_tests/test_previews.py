"""What whoever is about to take a d6 test may know of it."""

from collections.abc import Callable
from dataclasses import dataclass

from combat import death_risk, joint_tests
from combat.ability_tests import ALONE, AbilityTest, Support, odds_by_spend, spends
from combat.card_rules.consequences import Ban
from combat.cards import HouseRules
from combat.chances import RollOdds
from combat.death_risk import Danger
from combat.hands import held_effects
from combat.margins import Setback
from combat.sheets import Named, Pool, Sheet, sum_of
from rolnegro.characters.models import Character
from rolnegro.scenes.models import Prompt
from rolnegro.systems.gumshoe.ability_tests import partners
from rolnegro.systems.gumshoe.ability_tests.asking import TERMS
from rolnegro.systems.gumshoe.sheets.stored import sheet_of

Dangers = list[tuple[str, Danger]]
"""Each character's name, with their danger."""


@dataclass(frozen=True)
class AbilityTestPreview:
    """A test as its taker sees it. `no_tests` and `no_spends` are titles of cards; `odds` and `dangers` go by spend.

    With a hidden difficulty there are neither, and all that is known is whether the test `could_be_final`.
    """

    ability: str
    pool: Pool
    modifiers: tuple[Named, ...]
    setbacks: tuple[Setback, ...]
    spends: range
    no_tests: str | None
    no_spends: str | None
    deals_cards: bool
    difficulty: int | None
    odds: list[RollOdds]
    dangers: list[Dangers]
    could_be_final: bool


def preview_test(
    test: AbilityTest,
    taker: Character,
    house: HouseRules,
    support: Support = ALONE,
    *,
    hidden: bool = False,
    dangers: Callable[[int], Dangers] | None = None,
    sheet: Sheet | None = None,
) -> AbilityTestPreview:
    """A test's preview. `dangers` gives those of a spend, where more than the test follows from the roll.

    `sheet` is the taker's once they have paid, where the test has a price.
    """
    sheet = sheet or sheet_of(taker)
    allowed = spends(test, sheet, house)
    dangers = dangers or (
        lambda spend: [(taker.name, death_risk.of_test(test, spend, sheet, house, support))]
    )
    return AbilityTestPreview(
        ability=test.ability,
        pool=sheet.pool(test.ability),
        modifiers=held_effects.modifiers(sheet, test.ability, house, test.situations),
        setbacks=held_effects.setbacks(sheet, test.ability, house, test.situations),
        spends=allowed,
        no_tests=held_effects.forbidding_card(sheet, Ban.TESTS, house, test.ability),
        no_spends=held_effects.forbidding_card(sheet, Ban.SPENDS, house, test.ability),
        deals_cards=bool(test.stakes.minor or test.stakes.major),
        difficulty=None if hidden else test.difficulty + sum_of(support.drag),
        odds=[] if hidden else odds_by_spend(test, sheet, house, support),
        dangers=[] if hidden else [dangers(spend) for spend in allowed],
        could_be_final=hidden and death_risk.could_be_final(test, sheet, house),
    )


def danger_of(owed: Prompt, spend: int, house: HouseRules) -> Danger:
    """The danger of rolling an owed test. It rests on the difficulty, so it is not for a player to see."""
    assert owed.character is not None
    terms = TERMS.of(owed)
    shares = partners.expected(owed, house) if terms.joint else []
    return death_risk.of_test(
        terms.as_rolled, spend, sheet_of(owed.character), house, joint_tests.support(shares)
    )
