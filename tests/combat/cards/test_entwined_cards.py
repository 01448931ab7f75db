"""Cards that count things, answer other cards and Pushes, have a price, or bear on a test before it is read."""

from fractions import Fraction
from functools import partial

import pytest

from combat import death_risk
from combat.abilities import DEFAULTS, AbilityClass
from combat.ability_tests import AbilityTest, odds_by_spend
from combat.card_rules import consequences as c
from combat.card_rules import triggers as t
from combat.card_rules.checks import Flaw, check_card
from combat.card_rules.measures import INTERVALS, MARGIN, TOKENS, Condition, Counted, Measure
from combat.card_rules.rules import Line, Rule, when, while_held
from combat.cards import Harm, Stakes
from combat.effects import applied, inverse
from combat.fight import engine
from combat.fight.commands import Roll
from combat.hands import offers
from combat.hands.occasions import Hours
from combat.hands.paying import push
from combat.refusals import Refusal
from combat.taking_back import reversal
from tests.combat.cards.hand import HOUSE, INTERVAL, SCENARIO, Hand, card
from tests.combat.table import Dice, Table, dog, sheet

INJURIES, SHOCKS = Measure(Counted.INJURIES), Measure(Counted.SHOCKS)
CUT, FRIGHT = card(title="Cut"), card(title="Fright", harms=(Harm.SHOCK,))
REST = t.Story("rest")


def refusal(step):
    with pytest.raises(Refusal) as refused:
        step()
    return refused.value.code


def test_a_payment_that_is_allowed_once_an_interval():
    hand = Hand(card(when(t.Pays("health", once=True), Line(c.Shed(), 4, 6)))).take_up(1)
    assert refusal(hand.take_up) == "already_tried"
    assert hand.undergo(INTERVAL).take_up(4).titles == []


def test_a_test_with_a_price_leaves_only_the_rest_to_spend():
    hand = Hand(card(when(t.OffersTest("health", 4, "health", 2), c.Shed())), health=3)
    assert refusal(lambda: hand.take_up(spend=2)) == "overspend"
    assert not hand.play.effects
    assert (hand.take_up(3, spend=1).titles, hand.points()) == ([], 0)


def test_an_allys_margin_chooses_the_line_and_can_be_its_number():
    rule = when(
        t.AllyTest("health"),
        Line(c.Trade("Cut"), only_if=Condition(MARGIN, 0, 1)),
        Line(c.Shed(), only_if=Condition(MARGIN, 2)),
        Line(c.Lose("health"), on_failure=True, per=MARGIN),
    )
    hands = [Hand(card(rule, leads_to=[CUT]), health=4).helped_by(Hand(), face) for face in (1, 5, 6)]
    assert [(one.titles, one.points()) for one in hands] == [(["Wound"], 1), (["Cut"], 4), ([], 4)]


def test_numbers_follow_the_cards_held_and_the_intervals():
    growing = when(t.RECEIPT, Line(c.Modify(-1), per=INTERVALS), Line(c.Modify(-2), per=SHOCKS))
    hand = Hand(card(growing, Rule(t.OffersTest("health"), (Line(c.Shed()),), plus=SHOCKS)))
    assert (hand.modifiers("health"), hand.offers[0].test.difficulty) == ([], 4)
    hand.undergo(INTERVAL).undergo(INTERVAL).undergo(INTERVAL).deal(FRIGHT).deal(CUT)
    assert (hand.modifiers("health"), hand.offers[0].test.difficulty) == ([("Wound", -3), ("Wound", -2)], 5)


def test_tokens_switch_a_penalty_and_an_offer_on_and_off():
    marked = Condition(TOKENS)
    hand = Hand(
        card(
            when(REST, c.AddTokens()),
            when(t.At(t.Moment.INTERVAL), c.ClearTokens()),
            when(t.RECEIPT, Line(c.Modify(-1), only_if=marked)),
            when(t.Pays("health"), Line(c.Shed(), only_if=marked)),
        )
    )
    assert hand.undergo(REST).modifiers("health") == [("Wound", -1)]
    assert hand.undergo(INTERVAL).modifiers("health") == []
    assert refusal(hand.take_up) == "card_is_idle"
    assert hand.undergo(REST).take_up().titles == []


@pytest.mark.parametrize(("removed", "left"), [(1, 3), (2, 2), (3, 1), (9, 0)])
def test_some_tokens_come_off_and_an_undo_puts_them_back(removed, left):
    hand = Hand(card(when(t.RECEIPT, c.AddTokens(3), c.AddTokens()), when(REST, c.RemoveTokens(removed))))
    assert hand.undergo(REST).sheet.hand[0].tokens == left
    assert reversal(hand.play.effects, hand.play.effects, hand.sheet).sheet.hand[0].tokens == 4


def test_a_new_try_each_hour_for_the_holder_and_for_allies():
    for trigger, fail in (
        (t.OffersTest("health"), lambda hand: hand.take_up(1)),
        (t.AllyTest("health"), lambda hand: hand.helped_by(Hand(), 1)),
    ):
        hand = fail(Hand(card(when(trigger, c.Shed()), when(t.TimePasses(2), c.RenewTries()))))
        assert refusal(partial(fail, hand.undergo(Hours(1)))) == "already_tried"
        assert refusal(partial(fail, fail(hand.undergo(Hours(1))))) == "already_tried"


def test_a_ban_on_discards_keeps_the_cards_that_it_names_and_takes_no_payment_for_them():
    keeper = card(while_held(c.ForbidDiscards(INJURIES)), title="Keeper", nonlethal=True)
    cut = card(when(t.Pays("health"), c.Shed()), when(REST, c.Shed()), title="Cut")
    hand = Hand(cut, keeper, FRIGHT).undergo(REST)
    assert refusal(hand.take_up) == "card_forbids_discards"
    hand.deal(
        card(
            when(t.RECEIPT, c.ShedOther(Measure(Counted.TITLED, "Cut")), c.ShedOther(SHOCKS)), nonlethal=True
        )
    )
    assert hand.titles == ["Cut", "Keeper", "Wound"]
    assert hand.undergo(SCENARIO).titles == []


def test_nobody_pays_to_move_a_card_that_cannot_be_moved():
    swap = card(when(t.Pays("health"), c.ShedOther(SHOCKS)))
    assert refusal(Hand(swap).take_up) == "nothing_to_discard"
    assert Hand(swap, FRIGHT).take_up().titles == ["Wound"]
    helped = Hand(card(when(t.AllyPays("health"), c.ShedOther())))
    assert refusal(partial(helped.helped_by, Hand())) == "nothing_to_discard"
    keeper = card(while_held(c.ForbidDiscards()), title="Keeper", nonlethal=True)
    assert (
        refusal(Hand(card(when(t.Pays("health"), c.SetAside())), keeper).take_up) == "card_forbids_discards"
    )
    assert Hand(card(when(t.Pays("health"), c.ShedOther(), c.Shed()))).take_up().titles == []


def test_a_ban_on_discards_stops_neither_a_trade_nor_a_card_with_such_a_ban():
    keeper = card(
        while_held(c.ForbidDiscards()), when(t.Pays("health"), c.Shed()), title="Keeper", nonlethal=True
    )
    hand = Hand(card(when(REST, c.Trade("Cut")), leads_to=[CUT]), keeper, keeper).undergo(REST)
    assert hand.take_up().take_up().titles == ["Cut"]


def test_a_story_event_calls_for_a_test():
    hand = Hand(card(when(REST, c.CallTest()), when(t.DemandsTest("health", moment=None), c.Shed())))
    assert not hand.undergo(INTERVAL).offers
    assert hand.undergo(REST).offers[0].due
    assert hand.take_up(4).titles == []


def test_a_card_answers_the_taking_of_another_of_its_sort_but_not_a_trade():
    staged = card(when(REST, c.Trade("Cut")), title="Stage", harms=(Harm.SHOCK,), leads_to=[CUT])
    hand = Hand(card(when(t.OtherCard(True, INJURIES), c.Shed())), staged).undergo(REST)
    assert hand.titles == ["Wound", "Cut"]
    assert hand.deal(card(title="Bruise", nonlethal=True)).titles == ["Cut", "Bruise"]


def test_cards_that_undo_one_another_come_to_a_stop():
    keeper = card(when(t.OtherCard(False), c.Recall()), title="Keeper", nonlethal=True)
    purger = card(
        when(REST, c.ShedOther(SHOCKS)), when(t.OtherCard(False), c.ShedOther(SHOCKS)), nonlethal=True
    )
    hand = Hand(keeper, FRIGHT, purger).undergo(REST)
    assert [one.title for one in hand.play.played] == ["Wound", "Keeper", "Wound"]
    assert hand.titles == ["Keeper", "Wound"]


def test_the_card_that_is_discarded_does_not_depend_on_the_order_of_the_hand():
    for cards in ((CUT, FRIGHT), (FRIGHT, CUT)):
        assert Hand(*cards, card(when(t.RECEIPT, c.ShedOther()))).titles == ["Fright", "Wound"]


def test_taking_a_card_back_returns_the_one_that_it_discarded_however_often():
    hand = Hand(FRIGHT)
    history, before = list(hand.play.effects), hand.sheet
    dealt = hand.deal(card(when(REST, c.ShedOther(), c.Shed()))).play.effects
    history += [*dealt, *hand.undergo(REST).play.effects]
    for _ in range(2):
        undone = reversal(dealt, history, hand.sheet)
        assert (undone.sheet, undone.misfits) == (before, {0})
        again = [inverse(one) for one in reversed(undone.effects)]
        history += [*undone.effects, *again]
        for effect in again:
            undone.sheet = applied(effect, undone.sheet)
        assert undone.sheet == hand.sheet


def test_a_correction_takes_back_what_held_cards_made_of_the_foes_card():
    before = sheet(card(when(t.OtherCard(True), c.Lose("health", 2), c.Shed())))
    table = Table(ana=before, foe=dog(toll=0, major=(CUT,))).spend(ana=0).roll(ana=1)
    assert [one.card for one in table.sheets["ana"].hand] == [CUT]
    assert table.modify(everyone=-4).sheets["ana"] == before


def test_a_held_card_that_kills_on_the_next_one_is_warned_of():
    before = sheet(card(when(t.OtherCard(False), c.Leave(dies=True))), card(when(t.OwnTest(), c.Shed())))
    assert death_risk.could_be_final(AbilityTest("health", stakes=Stakes()), before, HOUSE)


def test_a_push_of_the_right_kind_sets_a_card_off_wherever_it_is_spent():
    watcher = card(when(t.SpendsPush("Persuasión, Flattery"), c.Lose("health")))
    hand = Hand(watcher, card(when(t.Pays(c.PUSHES, kinds="flattery"), c.Shed())), health=4, pushes=4)
    for kinds in ((), ["Law"], ["persuasion"]):
        hand.do(lambda play, kinds=kinds: push(play, kinds))
    assert hand.points() == 3
    assert refusal(lambda: offers.check_kind(hand.offers[0], ["Law"])) == "no_such_push"
    assert (hand.take_up().points(), hand.sheet.pushes) == (2, 0)


def test_a_ban_on_a_kind_of_push_leaves_the_others():
    hand = Hand(card(while_held(c.Forbid(c.Ban.PUSHES, kinds="Flattery"))))
    assert refusal(lambda: hand.do(lambda play: push(play, ["Flattery"]))) == "card_forbids_such_pushes"
    hand.do(lambda play: push(play, ["Law"]))
    assert hand.sheet.pushes == 1


def test_a_forced_failure_is_used_up_and_a_worse_one_spares_a_success():
    doomed = when(t.RECEIPT, c.Modify(1, next_only=True, sway=c.Sway.FAIL))
    hand = Hand(card(doomed, while_held(c.Modify(2, sway=c.Sway.WORSEN))))
    assert odds_by_spend(AbilityTest("health"), hand.sheet, HOUSE)[3].major == 1
    assert [hand.test("health", face).margin for face in (6, 6, 3)] == [-3, 2, -3]


def test_no_correction_turns_a_forced_failure_or_rolls_again_for_what_came_before():
    falters = when(
        t.OwnTest(before=True), Line(c.Modify(1, next_only=True, sway=c.Sway.FAIL), 1, 3), c.LoseTested()
    )
    table = Table(ana=sheet(card(falters), fighting=4), foe=dog(toll=0)).spend(ana=0)
    table.keep(engine.step(table.fight, Roll("ana"), table.sheets, Dice(6, 2)))
    table.modify(everyone=-3)
    assert (table.fight.fighter("ana").turn.score.margin, table.sheets["ana"].points("fighting")) == (-1, 3)


def test_cards_share_one_die_before_a_test_and_the_odds_allow_for_it():
    shaky = card(when(t.OwnTest(before=True), Line(c.Modify(-1, next_only=True), 1, 2)))
    hand = Hand(shaky, shaky)
    assert odds_by_spend(AbilityTest("health"), hand.sheet, HOUSE)[0].success == Fraction(7, 18)
    assert [hand.test("health", 5, face).margin for face in (2, 3)] == [-1, 1]


def test_a_loss_from_several_pools():
    physical = c.Scope((AbilityClass.PHYSICAL,))
    hand = Hand(card(when(t.RECEIPT, c.LoseEach(2, physical))), health=3, athletics=1, stability=3)
    assert [hand.points(one) for one in ("health", "athletics", "stability")] == [1, 0, 3]


@pytest.mark.parametrize(
    ("rule", "flaw"),
    [
        (when(REST, Line(c.Shed(), only_if=Condition(TOKENS, 3, 2))), "empty_range"),
        (when(REST, Line(c.Shed(), only_if=Condition(MARGIN))), "no_margin"),
        (when(REST, Line(c.Shed(), per=TOKENS)), "nothing_to_grow"),
        (when(REST, Line(c.Lose("health", extent=c.Extent.DIE), per=TOKENS)), "nothing_to_grow"),
        (when(REST, c.LoseTested()), "nothing_tested"),
        (when(t.OtherCard(True), c.Recall()), "nothing_to_recall"),
        (Rule(REST, (Line(c.Shed()),), plus=TOKENS), "nothing_to_raise"),
        (when(t.RECEIPT, Line(c.Modify(-1), per=Measure(Counted.POOL, "health"))), "pool_sways_test"),
        (when(REST, Line(c.Lose("health"), per=Measure(Counted.POOL, "flying"))), "unknown_ability"),
        (when(t.OffersTest("health", 4, "flying"), c.Shed()), "unknown_ability"),
        (while_held(c.Modify(-1, sway=c.Sway.FAIL)), "number_out_of_range"),
    ],
)
def test_a_rule_that_could_not_act_is_refused(rule, flaw):
    with pytest.raises(Flaw, match=flaw):
        check_card(card(rule), DEFAULTS)
