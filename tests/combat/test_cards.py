from dataclasses import replace

import pytest

from combat.cards import Harm, HeldCard, Limits, final_harms
from tests.combat.table import BITE, RATTLED, SCAR, sheet

BOTH = replace(BITE, harms=(Harm.INJURY, Harm.SHOCK))
DOUBLE = replace(BITE, counts_as=2)


@pytest.mark.parametrize(
    ("hand", "card", "final"),
    [
        pytest.param([SCAR], BITE, (), id="the second Injury does not kill"),
        pytest.param([SCAR, SCAR], BITE, (Harm.INJURY,), id="the third does"),
        pytest.param([SCAR] * 3, BITE, (Harm.INJURY,), id="and so does any after it"),
        pytest.param([RATTLED] * 2, RATTLED, (Harm.SHOCK,), id="the third Shock is final"),
        pytest.param([RATTLED, RATTLED, SCAR], BITE, (), id="the counts are separate"),
        pytest.param([SCAR] * 3, RATTLED, (), id="a card is final only for its own count"),
        pytest.param([BOTH, BOTH], BOTH, (Harm.INJURY, Harm.SHOCK), id="a card can be in both counts"),
        pytest.param([SCAR], DOUBLE, (Harm.INJURY,), id="a new card may count as two"),
        pytest.param([DOUBLE], BITE, (Harm.INJURY,), id="a held card may count as two"),
    ],
)
def test_the_final_card(hand, card, final):
    assert final_harms(HeldCard("new", card), sheet(*hand).hand, Limits()) == final


def test_each_limit_is_a_setting():
    hand = sheet(BOTH, BOTH).hand
    assert final_harms(HeldCard("new", BOTH), hand, Limits(injury=4)) == (Harm.SHOCK,)
    assert final_harms(HeldCard("new", BOTH), hand, Limits(shock=4)) == (Harm.INJURY,)
