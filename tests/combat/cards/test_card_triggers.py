"""When a card acts. Most of these cost a point of Health each time, which makes the times easy to count."""

from dataclasses import replace

import pytest

from combat.card_rules import consequences as c
from combat.card_rules import triggers as t
from combat.card_rules.marks import Tally
from combat.card_rules.rules import Line, when, while_held
from combat.cards import Stakes
from combat.hands import occasions, offers
from combat.hands.occasions import Hours, Refill
from combat.hands.playing import Play
from combat.sheets import Fate
from tests.combat.cards.hand import CHAPTER, HOUSE, INTERVAL, SCENARIO, Hand, card
from tests.combat.table import SCAR, refusal

BLEED = c.Lose("health")
BLEED_ON_FAILURE = Line(BLEED, on_failure=True)
REST = t.Story("a night's rest")


def test_receipt_happens_once():
    hand = Hand(card(when(t.RECEIPT, BLEED)))
    assert hand.deal(SCAR).undergo(INTERVAL).undergo(CHAPTER).points() == 5


@pytest.mark.parametrize(
    ("trigger", "occasion"),
    [
        (t.At(t.Moment.INTERVAL), INTERVAL),
        (t.At(t.Moment.CHAPTER), CHAPTER),
        (t.At(t.Moment.SCENARIO), SCENARIO),
        (t.TimePasses(8), Hours(8)),
        (REST, REST),
    ],
)
def test_each_occasion_sets_off_its_own_trigger_and_no_other(trigger, occasion):
    for one in (INTERVAL, CHAPTER, SCENARIO, Hours(8), REST, t.Story("a bath"), Refill()):
        hand = Hand(card(when(trigger, c.Leave(dies=False)))).undergo(one)
        assert (hand.sheet.fate is Fate.OUT) == (one == occasion)


def test_hours_add_up_and_a_long_time_acts_for_each_span():
    hand = Hand(card(when(t.TimePasses(8), BLEED)))
    assert [hand.undergo(Hours(hours)).points() for hours in (5, 2, 1, 20, 4)] == [6, 6, 5, 3, 2]


def test_a_card_that_time_sheds_acts_no_more():
    assert Hand(card(when(t.TimePasses(1), BLEED, c.Shed()))).undergo(Hours(4)).points() == 5


def test_a_rule_can_need_its_trigger_several_times():
    hand = Hand(card(when(REST, BLEED, times=3)))
    assert [hand.undergo(REST).points() for _ in range(6)] == [6, 6, 5, 5, 5, 4]


def test_a_tally_that_an_undo_left_in_two_parts_is_still_emptied():
    hand = Hand(card(when(REST, BLEED, times=4)))
    split = replace(hand.sheet.hand[0], marks=(Tally(0, 1), Tally(0, 2)))
    hand.sheet = replace(hand.sheet, hand=(split,))
    assert [hand.undergo(REST).points() for _ in range(2)] == [5, 5]


def test_a_rule_can_wait_for_intervals_and_a_chapter_is_not_one():
    hand = Hand(card(when(t.At(t.Moment.INTERVAL), BLEED, wait=2)))
    assert [hand.undergo(one).points() for one in (INTERVAL, CHAPTER, INTERVAL, INTERVAL)] == [6, 6, 5, 4]


def test_the_gm_is_offered_only_the_stories_that_are_awake():
    hand = Hand(card(when(REST, c.Shed(), wait=1)))
    assert tuple(occasions.awaited_stories(hand.undergo(REST).sheet, HOUSE)) == ()
    assert tuple(occasions.awaited_stories(hand.undergo(INTERVAL).sheet, HOUSE)) == (("Wound", REST),)


@pytest.mark.parametrize(
    ("trigger", "faces"),
    [
        (t.OwnTest(), {1, 2, 3, 4, 5, 6}),
        (t.OwnTest(result=t.RequiredResult.SUCCESS), {4, 5, 6}),
        (t.OwnTest(result=t.RequiredResult.SUCCESS, by=2), {6}),
        (t.OwnTest(result=t.RequiredResult.FAILURE), {1, 2, 3}),
        (t.OwnTest(result=t.RequiredResult.FAILURE, by=2), {1, 2}),
        (t.OwnTest(c.Scope(abilities=("driving",))), set()),
    ],
)
def test_the_holders_own_test_by_ability_result_and_margin(trigger, faces):
    for face in range(1, 7):
        hand = Hand(card(when(trigger, c.Shed())))
        hand.test("stealth", face)
        assert (not hand.titles) == (face in faces)


def test_a_card_does_not_answer_the_test_that_dealt_it():
    hand = Hand()
    hand.test("stealth", 3, stakes=Stakes((card(when(t.OwnTest(), c.Shed())),)))
    assert hand.titles == ["Wound"]


def test_the_holder_pays_points_or_a_push():
    hand = Hand(card(when(t.Pays("health", 2), c.Shed())), card(when(t.Pays(c.PUSHES), c.Shed())))
    hand.take_up().take_up()
    assert (hand.titles, hand.points(), hand.sheet.pushes) == ([], 4, 1)


@pytest.mark.parametrize(
    ("rule", "code"),
    [
        (when(t.Pays("stability", 3), c.Shed()), "overspend"),
        (when(t.Pays(c.PUSHES, 3), c.Shed()), "too_few_pushes"),
        (when(t.Pays("health"), c.Shed(), wait=1), "card_must_wait"),
        (when(t.AllyPays("health"), c.Shed(), wait=1), "card_must_wait"),
    ],
)
def test_an_offer_that_cannot_be_taken_up_says_why(rule, code):
    hand = Hand(card(rule))
    assert offers.obstacle(hand.offers[0], hand.sheet, HOUSE).code == code
    with refusal(code):
        hand.take_up()


def test_an_ally_pays_from_their_own_pool_and_the_holder_cannot():
    hand, ally = Hand(card(when(t.AllyPays("health", 2), c.Shed()))), Hand()
    with refusal("not_on_offer"):
        hand.take_up()
    assert (hand.helped_by(ally).titles, hand.points(), ally.points()) == ([], 6, 4)


def test_an_ally_cannot_take_the_holders_own_offer_nor_help_from_out_of_play():
    with refusal("not_on_offer"):
        Hand(card(when(t.Pays("health"), c.Shed()))).helped_by(Hand())
    with refusal("out_of_play"):
        Hand(card(when(t.AllyTest("health"), c.Shed()))).helped_by(Hand(fate=Fate.DEAD))


def test_an_offered_test_can_be_tried_once_an_interval():
    hand = Hand(card(when(t.OffersTest("stability", 5), c.Shed(), BLEED_ON_FAILURE)))
    assert (hand.take_up(4).titles, hand.points()) == (["Wound"], 5)
    with refusal("already_tried"):
        hand.take_up()
    hand.undergo(INTERVAL).take_up(4, spend=1)
    assert (hand.titles, hand.points(), hand.points("stability")) == ([], 5, 1)


def test_only_successes_count_towards_the_times():
    hand = Hand(card(when(t.OffersTest("stability"), c.Shed(), BLEED_ON_FAILURE, times=2)))
    assert [len(hand.undergo(INTERVAL).take_up(face).titles) for face in (4, 1, 4)] == [1, 1, 0]
    assert hand.points() == 5


def test_no_ban_stops_a_cards_own_test():
    assert (
        not Hand(card(while_held(c.Forbid(c.Ban.TESTS)), when(t.OffersTest("health"), c.Shed())))
        .take_up(4)
        .titles
    )


def test_each_ally_has_one_try_with_their_own_cards_and_points():
    hand = Hand(card(while_held(c.Modify(-3)), when(t.AllyTest("stability"), c.Shed())))
    ben, cleo = Hand(card(while_held(c.Modify(-1)))), Hand()
    assert hand.helped_by(ben, 4).titles == ["Wound"]
    with refusal("already_tried"):
        hand.helped_by(ben)
    assert hand.helped_by(cleo, 3, key="cleo", spend=1).titles == []
    assert (hand.points("stability"), cleo.points("stability")) == (2, 1)


@pytest.mark.parametrize(
    ("moment", "occasions_"),
    [(t.Moment.RECEIPT, []), (t.Moment.INTERVAL, [INTERVAL]), (t.Moment.CHAPTER, [INTERVAL, CHAPTER])],
)
def test_a_demanded_test_is_owed_from_its_moment_until_it_is_rolled(moment, occasions_):
    hand = Hand(card(when(t.DemandsTest("stability", 4, moment), BLEED_ON_FAILURE)))
    for occasion in occasions_:
        assert hand.offers == ()
        hand.undergo(occasion)
    assert [one.due for one in hand.offers] == [True]
    assert (hand.take_up(3).points(), hand.offers) == (5, ())


def test_a_test_still_owed_when_the_story_turns_is_rolled_with_no_spend():
    hand = Hand(card(when(t.DemandsTest("stability"), BLEED_ON_FAILURE))).undergo(INTERVAL)
    (rolled,) = hand.do(lambda play: occasions.undergo(play, INTERVAL), 3)
    assert (rolled.spend, rolled.success, hand.points()) == (0, False, 5)
    assert [one.due for one in hand.offers] == [True]


def test_with_no_dice_a_table_is_left_owed_for_its_holder_to_roll():
    hand, play = Hand(), Play(Hand().sheet, HOUSE, None, "new-")
    play.deal(card(when(t.RECEIPT, c.Lose("health", extent=c.Extent.DIE))))
    hand.sheet = play.sheet
    assert hand.points() == 6
    assert (hand.take_up(4).points(), hand.offers) == (2, ())


def test_a_scenarios_end_discards_cards_and_then_refills_pools_and_resets_pushes():
    hand = Hand(card(while_held(c.Forbid(c.Ban.REFILLS))), health=1, pushes=3).undergo(SCENARIO)
    assert (hand.titles, hand.points(), hand.sheet.pushes) == ([], 6, 2)


def test_a_card_that_the_scenarios_end_deals_stays():
    hand = Hand(card(when(t.At(t.Moment.SCENARIO), c.Trade("Scar")), leads_to=[SCAR]))
    assert hand.undergo(SCENARIO).titles == ["Scar"]
    assert hand.undergo(SCENARIO).titles == []


def test_a_refill_can_name_its_pools():
    hand = Hand(health=1).undergo(Refill(("health",)))
    assert (hand.points(), hand.points("stability")) == (6, 2)


def test_nothing_touches_a_character_who_is_out_of_play():
    hand = Hand(card(when(t.Pays("health"), c.Shed())), SCAR, SCAR, health=1)
    dead = hand.sheet
    assert (hand.undergo(SCENARIO).undergo(Refill()).sheet, hand.offers) == (dead, ())
