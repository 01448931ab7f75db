"""A party's chance before a fight, against every way that the dice can fall."""

from fractions import Fraction
from itertools import product
from random import Random

import pytest

from combat.card_rules.consequences import Ban, Forbid, Modify
from combat.card_rules.rules import while_held
from combat.cards import HouseRules
from combat.party_odds import Effort, Party
from tests.combat.cards.hand import card
from tests.combat.table import sheet


@pytest.mark.parametrize("seed", range(30))
def test_the_chance_is_the_share_of_all_rolls_that_win(seed):
    random = Random(seed)
    fighters = [(random.randint(0, 6), random.randint(-2, -1)) for _ in range(random.randint(1, 4))]
    difficulty = random.randint(2, 8)
    sheets = [sheet(card(while_held(Modify(penalty))), fighting=pool) for pool, penalty in fighters]
    for effort, share in {Effort.NOTHING: 0, Effort.HALF: 0.5, Effort.ALL: 1}.items():
        edges = [int(pool * share) + penalty - difficulty for pool, penalty in fighters]
        rolls = list(product(range(1, 7), repeat=len(edges)))
        won = sum(
            sum(min(die + edge, 3) for die, edge in zip(dice, edges, strict=True)) >= 0 for dice in rolls
        )
        assert Party(sheets, HouseRules()).chance(difficulty, effort) == Fraction(won, len(rolls))


def test_a_card_can_keep_its_holder_from_spending_or_from_fighting():
    party = Party([sheet(card(while_held(Forbid(ban)))) for ban in (Ban.SPENDS, Ban.TESTS)], HouseRules())
    assert (len(party), party.chance(4, Effort.ALL)) == (1, Fraction(1, 2))
