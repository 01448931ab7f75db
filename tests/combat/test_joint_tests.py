import pytest

from combat.ability_tests import AbilityTest, attempt, odds_by_spend
from combat.card_rules.consequences import Ban, Forbid
from combat.card_rules.rules import while_held
from combat.cards import Card, Harm, HouseRules, Severity
from combat.hands.playing import Play
from combat.joint_tests import Joint, Share, check_offer, payable, share, support, useful_help
from combat.sheets import Fate
from tests.combat.table import Dice, refusal, sheet

NUMB = Card("Numb", (Harm.SHOCK,), Severity.MINOR, rules=(while_held(Forbid(Ban.SPENDS)),))
CLIMB = AbilityTest("athletics", 4)


@pytest.mark.parametrize(
    ("follower", "paid", "drag"),
    [(sheet(), 1, 0), (sheet(athletics=0), 0, 2), (sheet(NUMB), 0, 2), (sheet(fate=Fate.OUT), 0, 2)],
)
def test_a_follower_pays_1_that_adds_nothing_or_else_drags(follower, paid, drag):
    available = payable(follower, "athletics", HouseRules())
    assert share(Joint.PIGGYBACK, "Ana", 1, available) == Share("Ana", paid=paid, drag=drag)


@pytest.mark.parametrize(
    ("offered", "available", "paid", "added"), [(3, 6, 3, 2), (4, 2, 2, 1), (4, 1, 0, 0), (1, 6, 0, 0)]
)
def test_help_is_the_spend_less_1_as_far_as_the_pool_reaches(offered, available, paid, added):
    assert share(Joint.COOPERATION, "Ana", offered, available) == Share("Ana", paid=paid, help=added)


@pytest.mark.parametrize("joint", Joint)
def test_whoever_stays_out_neither_pays_nor_drags(joint):
    assert share(joint, "Ana", 0, 0) == share(joint, "Ana", 0, 6) == Share("Ana")


def test_help_adds_to_the_roll_and_each_drag_to_the_difficulty():
    backing = support([Share("Ana", 3, help=2), Share("Bea", drag=2), Share("Cruz", drag=2), Share("Dan", 1)])
    rolls = [attempt(Play(sheet(), HouseRules(), Dice(face), "k"), CLIMB, 1, backing) for face in range(1, 7)]
    assert [(one.result, one.difficulty) for one in rolls] == [(face + 3, 8) for face in range(1, 7)]
    assert (
        odds_by_spend(CLIMB, sheet(), HouseRules(), backing)[1].success * 6
        == sum(one.success for one in rolls)
        == 2
    )


@pytest.mark.parametrize(
    ("points", "helper", "code"),
    [
        (7, sheet(), "overspend"),
        (-1, sheet(), "negative_spend"),
        (2, sheet(NUMB), "card_forbids_spends"),
        (2, sheet(fate=Fate.DEAD), "out_of_play"),
    ],
)
def test_help_that_cannot_be_given_is_refused_and_never_offered(points, helper, code):
    with refusal(code):
        check_offer(Joint.COOPERATION, points, helper, "athletics", HouseRules())
    assert points not in useful_help(helper, "athletics", HouseRules())
