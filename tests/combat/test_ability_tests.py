from fractions import Fraction

import pytest

from combat.ability_tests import AbilityTest, attempt, odds_by_spend
from combat.card_rules.consequences import Ban, Forbid, Modify
from combat.card_rules.rules import while_held
from combat.cards import Card, Harm, HouseRules, Severity, Stakes
from combat.effects import FateChange, PoolChange, applied
from combat.fight.outcome import killing_test
from combat.hands.playing import Play
from combat.sheets import Fate, Named
from tests.combat.table import HAUNTED, LIMP, RATTLED, Dice, refusal, sheet

QUICK_FIGHT = AbilityTest("fighting")
AFTER_A_KILLING = killing_test(Stakes(minor=(RATTLED,), major=(HAUNTED,)))


def roll(test, spend, tested, *faces):
    play = Play(tested, HouseRules(), Dice(*faces), "test-")
    return attempt(play, test, spend), tuple(play.effects)


@pytest.mark.parametrize(("die", "success"), [(2, True), (1, False)])
def test_a_quick_fight_is_a_plain_test_at_4_that_costs_only_its_spend(die, success):
    rolled, effects = roll(QUICK_FIGHT, 2, sheet(), die)
    assert (rolled.result, rolled.success) == (die + 2, success)
    assert effects == (PoolChange("fighting", -2),)


def test_cards_modify_the_roll_by_name():
    rolled, effects = roll(QUICK_FIGHT, 0, sheet(LIMP), 4)
    assert (rolled.result, rolled.success, rolled.card_modifiers) == (3, False, (Named("Limp", -1),))
    assert effects == ()


def test_its_margin_is_not_capped():
    assert roll(QUICK_FIGHT, 6, sheet(), 6)[0].margin == 8


@pytest.mark.parametrize(("die", "cards"), [(5, []), (4, [RATTLED]), (3, [HAUNTED])])
def test_a_killing_calls_for_stability_at_6(die, cards):
    killer = sheet()
    rolled, effects = roll(AFTER_A_KILLING, 1, killer, die)
    for effect in effects:
        killer = applied(effect, killer)
    assert list(rolled.cards) == [held.card for held in killer.hand] == cards
    assert killer.points("stability") == 1


def test_a_third_shock_takes_the_character_out_of_play():
    rolled, effects = roll(AFTER_A_KILLING, 0, sheet(RATTLED, RATTLED), 5)
    assert (rolled.fate, effects[-1]) == (Fate.OUT, FateChange(Fate.IN_PLAY, Fate.OUT))


def test_an_ability_that_the_character_lacks_is_a_bare_die():
    assert roll(AbilityTest("driving"), 0, sheet(), 4)[0].success


@pytest.mark.parametrize(
    ("spend", "tested", "code"),
    [(7, sheet(), "overspend"), (-1, sheet(), "negative_spend"), (0, sheet(fate=Fate.DEAD), "out_of_play")],
)
def test_a_refusal_comes_before_the_die(spend, tested, code):
    with refusal(code):
        roll(QUICK_FIGHT, spend, tested)


def test_the_odds_of_each_spend_agree_with_trying_every_face():
    tested = sheet(LIMP, stability=4)
    offered = odds_by_spend(AFTER_A_KILLING, tested, HouseRules())
    assert len(offered) == 5
    for spend, odds in enumerate(offered):
        cards = [roll(AFTER_A_KILLING, spend, tested, face)[0].cards for face in range(1, 7)]
        counted = [Fraction(cards.count(dealt), 6) for dealt in [(), (RATTLED,), (HAUNTED,)]]
        assert [odds.success, odds.minor, odds.major] == counted


@pytest.mark.parametrize(("situations", "result"), [((), 4), (("rain",), 4), (("dark",), 2)])
def test_a_situational_modifier_counts_only_in_its_situation(situations, result):
    blurred = Card(
        "Blurred", (Harm.INJURY,), Severity.MINOR, rules=(while_held(Modify(-2, situation="dark")),)
    )
    assert roll(AbilityTest("fighting", situations=situations), 0, sheet(blurred), 4)[0].result == result


def test_a_card_that_forbids_tests_leaves_an_unavoidable_one_with_no_spend():
    frozen = sheet(Card("Frozen", (Harm.SHOCK,), Severity.MINOR, rules=(while_held(Forbid(Ban.TESTS)),)))
    for test, spend in [(QUICK_FIGHT, 0), (AFTER_A_KILLING, 1)]:
        with refusal("card_forbids_tests"):
            roll(test, spend, frozen)
    assert roll(AFTER_A_KILLING, 0, frozen, 6)[0].success
    assert [len(odds_by_spend(test, frozen, HouseRules())) for test in (QUICK_FIGHT, AFTER_A_KILLING)] == [
        0,
        1,
    ]
