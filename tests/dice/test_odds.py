"""Exact odds, against every way that the dice can fall."""

from fractions import Fraction

import pytest

from rolnegro.dice import parse, parse_difficulty
from rolnegro.dice.odds import odds_of
from tests.dice.brute_force import every_result


def chances(odds):
    return {result: odds.chance(result.__eq__) for result in odds.ways}


@pytest.mark.parametrize(
    "typed",
    [
        *("2d6+1", "4d4dl1", "3d4kl2", "1o3d5", "4dF", "d66", "d4-d6", "(d6-4)/2", "d8/d3x2", "7-d6/2"),
        *("2d4ro<=2", "3d3ro3kh2", "d4r2", "2d3r1", "d4!", "2d2!kh1", "2d3!-d2"),
    ],
)
def test_the_odds_of_a_total_are_those_of_every_fall(typed):
    expression = parse(typed)
    assert chances(odds_of(expression)) == every_result(lambda dice: expression.roll(dice).total)


@pytest.mark.parametrize(
    ("typed", "each_die"),
    [("4d5", "4+"), ("4d4kl2", "2-"), ("2d3!", "2+"), ("2d3!kh1", "1-"), ("2d4ro1+d6", "4+")],
)
def test_the_odds_of_a_count_of_successes_are_those_of_every_fall(typed, each_die):
    expression, difficulty = parse(typed), parse_difficulty(each_die)
    counted = every_result(lambda dice: difficulty.successes(expression.roll(dice)))
    assert chances(odds_of(expression, difficulty)) == counted


def test_usual_dice_have_odds_and_huge_ones_have_none():
    assert odds_of(parse("2d20kh1")).chance(lambda total: total == 20) == Fraction(39, 400)
    assert all(odds_of(parse(typed)) for typed in ("40d6", "3d100", "10d10kh5", "4d6!", "2d100kl1"))
    assert odds_of(parse("30d10!"), parse_difficulty("8+"))
    huge = ("1000d10000", "1000d2", "1000d6!kh500", "d10000xd10000", "1000d10000!kl1")
    assert not any(odds_of(parse(typed)) for typed in huge)
