"""The action roll, its odds, and opposed rolls."""

from collections import Counter
from fractions import Fraction
from itertools import product
from random import Random

import pytest

import sombra
from sombra.rolls import chance, places
from tests.sombra.examples import rolled

ALL_ROLLS = list(product(range(1, 11), repeat=3))
BEST_FIRST = ["critical", "success", "low_success", "low_failure", "failure", "fumble"]


def by_the_book(dice, target, modifier, sure_extremes):
    """The six definitions, each on its own. Exactly one must hold."""
    made = sum(dice) + modifier <= target
    if sure_extremes:
        made = {(1, 1, 1): True, (10, 10, 10): False}.get(dice, made)
    high = len(set(dice)) == 1
    low = sum(dice[1:]) <= 4 and not high
    definitions = {
        "critical": made and high,
        "success": made and not high and not low,
        "low_success": made and low,
        "low_failure": not made and low,
        "failure": not made and not high and not low,
        "fumble": not made and high,
    }
    [outcome] = [name for name, holds in definitions.items() if holds]
    return outcome


@pytest.mark.parametrize("sure_extremes", [False, True])
@pytest.mark.parametrize(
    ("target", "modifier"),
    [(1, 0), (3, 0), (6, 0), (10, 0), (15, 0), (15, 4), (12, -5), (9, 20), (29, 0), (30, 0), (27, -10)],
)
def test_all_thousand_rolls_and_their_odds_follow_the_book(target, modifier, sure_extremes):
    terms = {"target": target, "modifier": modifier, "sure_extremes": sure_extremes}
    expected = [by_the_book(dice, **terms) for dice in ALL_ROLLS]

    assert [sombra.check(dice=dice, **terms).outcome for dice in ALL_ROLLS] == expected
    ways = Counter(expected)
    assert list(sombra.odds(**terms).items()) == [(name, Fraction(ways[name], 1000)) for name in BEST_FIRST]
    assert chance(**terms) == Fraction(sum(ways[name] for name in BEST_FIRST[:3]), 1000)


@pytest.mark.parametrize(("target", "ways"), [(10, [3, 79, 38, 20, 853, 7]), (15, [5, 362, 58, 0, 570, 5])])
def test_the_known_counts(target, ways):
    assert [1000 * odds for odds in sombra.odds(target=target).values()] == ways


def test_a_grade_goes_on_the_dice_and_the_natural_faces_still_decide_the_kind():
    roll = rolled(7, 2, 1, modifier=5)
    assert (roll.total, roll.target, roll.outcome) == (15, 15, "low_success")
    assert rolled(8, 2, 1, modifier=5).outcome == "low_failure"


def test_three_ones_are_a_critical_or_a_fumble_and_never_low():
    assert rolled(1, 1, 1).outcome == "critical"
    assert rolled(1, 1, 1, modifier=15).outcome == "fumble"


def test_the_shadow_die_comes_first_and_the_others_are_told_apart_by_size():
    roll = rolled(5, 2, 9)
    assert (roll.shadow, roll.high, roll.low) == (5, 9, 2)


@pytest.mark.parametrize("dice", [(1, 2), (1, 2, 3, 4), (0, 2, 3), (1, 2, 11), ("1", 2, 3)])
def test_a_roll_is_three_faces_from_one_to_ten(dice):
    with pytest.raises(ValueError, match="three faces"):
        rolled(*dice)


def test_the_better_kind_wins_whatever_the_sums():
    best_first = [(1, 1, 1), (5, 4, 6), (10, 2, 2), (10, 2, 1), (6, 5, 5), (6, 6, 6)]
    rolls = [rolled(*dice, modifier=9 * (dice == (10, 2, 1))) for dice in best_first]
    assert [roll.outcome for roll in rolls] == BEST_FIRST
    assert places(rolls) == [1, 2, 3, 4, 5, 6]


def test_of_two_successes_the_higher_wins_and_of_two_failures_the_lower():
    assert sombra.opposed(rolled(5, 5, 4), rolled(2, 3, 4)) == 1
    assert sombra.opposed(rolled(9, 9, 8), rolled(6, 5, 7)) == -1


def test_the_same_kind_and_sum_is_a_draw_and_shares_a_place():
    assert sombra.opposed(rolled(2, 3, 4), rolled(1, 5, 3)) == 0
    assert places([rolled(9, 9, 8), rolled(2, 3, 4), rolled(1, 5, 3)]) == [3, 1, 1]


def test_natural_sums_are_compared_unless_the_campaign_says_otherwise():
    hindered, free = rolled(2, 3, 4, modifier=5), rolled(3, 4, 5)
    assert (sombra.opposed(hindered, free), places([hindered, free])) == (-1, [2, 1])
    assert sombra.opposed(hindered, free, modified_sums=True) == 1
    assert places([hindered, free], modified_sums=True) == [1, 2]


def test_any_two_rolls_are_opposed_by_the_book():
    random = Random(3)
    for _ in range(2000):
        first, second = (rolled(*random.choice(ALL_ROLLS), modifier=random.choice((-5, 0, 5))) for _ in "ab")
        lead = BEST_FIRST.index(second.outcome) - BEST_FIRST.index(first.outcome)
        if lead == 0:
            lead = (sum(first.dice) - sum(second.dice)) * (1 if first.outcome in BEST_FIRST[:3] else -1)
        assert sombra.opposed(first, second) == max(-1, min(lead, 1)) == -sombra.opposed(second, first)
