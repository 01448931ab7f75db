from fractions import Fraction
from itertools import product

from hypothesis import given, settings
from hypothesis import strategies as st

import combat
from combat.chances import RollOdds, roll_odds

FIGHTERS = st.lists(
    st.tuples(st.integers(0, 6), st.integers(0, 3), st.integers(-2, 1)), min_size=1, max_size=4
)


@settings(max_examples=60)
@given(difficulty=st.integers(-1, 10), absent=st.integers(0, 3), fighters=FIGHTERS)
def test_the_odds_agree_with_trying_every_roll(difficulty, absent, fighters):
    # The rule is written out again here, so that the check shares no code with what it checks.
    bonuses = [spend + min(left, max(0, absent - spend)) - absent + cards for spend, left, cards in fighters]
    rolls = list(product(range(1, 7), repeat=len(fighters)))
    wins = sum(
        sum(min(3, die + bonus - difficulty) for die, bonus in zip(dice, bonuses, strict=True)) >= 0
        for dice in rolls
    )
    assert combat.odds(
        difficulty=difficulty,
        absent=absent,
        spends=[spend for spend, _, _ in fighters],
        pools=[spend + left for spend, left, _ in fighters],
        modifiers=[cards for _, _, cards in fighters],
    ) == Fraction(wins, len(rolls))


def test_sixty_fighters_still_get_exact_odds():
    # At difficulty 6 with nothing spent, only a 6 from every one of them reaches 0.
    assert combat.odds(difficulty=6, spends=[0] * 60) == Fraction(1, 6**60)


def test_the_odds_of_one_roll():
    sixth = Fraction(1, 6)
    assert roll_odds(-4) == RollOdds(success=3 * sixth, minor=sixth, major=2 * sixth, reward=0)
    assert roll_odds(-1) == RollOdds(success=1, minor=0, major=0, reward=2 * sixth)
    assert roll_odds(-8) == RollOdds(success=0, minor=0, major=1, reward=0)
