import pytest

import combat
from combat.margins import narrators


@pytest.mark.parametrize(("die", "margin", "reward"), [(1, 0, False), (4, 3, False), (5, 3, True)])
def test_a_margin_above_3_counts_as_3_and_earns_a_reward(die, margin, reward):
    result = combat.resolve(difficulty=4, spends=[3], dice=[die])
    assert (result.margins, result.rewards) == ((margin,), (reward,))


def test_a_negative_margin_has_no_floor():
    assert combat.resolve(difficulty=10, spends=[0], dice=[1]).total == -9


@pytest.mark.parametrize(("dice", "victory"), [([5, 3], True), ([5, 2], False)])
def test_a_total_of_0_wins(dice, victory):
    assert combat.resolve(difficulty=4, spends=[0, 0], dice=dice).victory is victory


def test_cards_add_to_their_holders_roll():
    assert combat.resolve(difficulty=4, spends=[1, 1], dice=[4, 4], modifiers=[-2, 0]).margins == (-1, 1)


def test_an_absence_is_made_up_as_far_as_each_pool_reaches():
    result = combat.resolve(difficulty=4, spends=[0, 0, 0, 3], dice=[4] * 4, absent=2, pools=[5, 1, 0, 3])
    assert result.margins == (0, -1, -2, 1)


@pytest.mark.parametrize(
    ("margins", "places"), [([2, 0, -1, 1], (0, 3)), ([1, -1], (0,)), ([0, 0], (0, 1)), ([3, -4], ())]
)
def test_who_narrates_a_victory(margins, places):
    assert narrators(margins) == places


@pytest.mark.parametrize(
    ("nonsense", "message"),
    [
        ({"spends": [], "dice": []}, "at least one fighter"),
        ({"dice": [3]}, "need 2 dice, not 1"),
        ({"dice": [0, 3]}, "shows 1 to 6"),
        ({"dice": [3, 7]}, "shows 1 to 6"),
        ({"spends": [-1, 2]}, "negative"),
        ({"absent": -1}, "negative"),
        ({"modifiers": []}, "need 2 modifiers, not 0"),
        ({"pools": [4]}, "need 2 pools, not 1"),
        ({"pools": [4, 1]}, "more than its pool of 1"),
    ],
)
def test_nonsense_is_named(nonsense, message):
    with pytest.raises(ValueError, match=message):
        combat.resolve(**{"difficulty": 4, "spends": [1, 2], "dice": [3, 3]} | nonsense)
