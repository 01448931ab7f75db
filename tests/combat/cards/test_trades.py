"""A trade is the final card only if it raises the count."""

import pytest

from combat.card_rules import consequences as c
from combat.card_rules import triggers as t
from combat.card_rules.rules import when
from combat.cards import Harm
from combat.sheets import Fate
from tests.combat.cards.hand import Hand, card

BOTH = (Harm.INJURY, Harm.SHOCK)
TRADE = c.Trade("Limping Along")


def at_the_limit(*lines, **next_stage):
    """Three Injuries and three Shocks, and still standing, since the last of each is Nonlethal."""
    later = card(title="Limping Along", **next_stage)
    calf = card(when(t.Pays(c.PUSHES), *lines), title="Torn Calf", leads_to=[later])
    shocks = [card(harms=(Harm.SHOCK,), nonlethal=True)] * 3
    return Hand(calf, card(title="Split Lip"), card(title="Light-headed", nonlethal=True), *shocks)


@pytest.mark.parametrize("lines", [(TRADE,), (c.Shed(), c.Gain("Limping Along"))])
def test_a_cure_does_not_kill(lines):
    hand = at_the_limit(*lines).take_up()
    assert (hand.sheet.fate, hand.titles[-1]) == (Fate.IN_PLAY, "Limping Along")


@pytest.mark.parametrize(
    ("lines", "next_stage", "fate"),
    [
        ((TRADE,), {"counts_as": 2}, Fate.DEAD),
        ((TRADE,), {"harms": BOTH}, Fate.OUT),
        ((TRADE, TRADE), {}, Fate.DEAD),
        ((c.Gain("Limping Along"),), {}, Fate.DEAD),
    ],
)
def test_a_rule_that_raises_a_count_is_final_for_that_count(lines, next_stage, fate):
    assert at_the_limit(*lines, **next_stage).take_up().sheet.fate is fate
