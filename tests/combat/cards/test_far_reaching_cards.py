"""Cards that reach other characters, look at a test's die, come back, or bear on refills."""

from fractions import Fraction

import pytest

from combat.ability_tests import AbilityTest, odds_by_spend
from combat.card_rules import consequences as c
from combat.card_rules import triggers as t
from combat.card_rules.checks import Flaw, check_card
from combat.card_rules.measures import ANY_CARD, FACE, TOKENS, Condition, Counted, Measure
from combat.card_rules.rules import Line, when, while_held
from combat.cards import Harm, count
from combat.fight import commands, odds
from combat.hands import held_effects, lending, offers, paying
from combat.hands.occasions import Hours, Refill, awaited_stories
from combat.hands.outcomes import preview_occasion
from combat.refusals import Refusal
from combat.sheets import Fate
from combat.taking_back import reversal
from tests.combat.cards.hand import HOUSE, Hand, card
from tests.combat.table import Table, dog, sheet

LEAVE, RETURN = t.Story("leave"), t.Story("return")
FUMES = card(while_held(c.Modify(-3)), when(LEAVE, c.SetAside()), when(RETURN, c.SetAside(on=False)))
FOUR_IS_ONE = card(when(t.RECEIPT, Line(c.Modify(-3), only_if=Condition(FACE, 4, 4))))


def test_a_card_that_reads_a_4_as_a_1_does_so_in_tests_turns_and_their_odds():
    hand = Hand(FOUR_IS_ONE)
    assert [hand.test("health", face).result for face in range(1, 7)] == [1, 2, 3, 1, 5, 6]
    assert odds_by_spend(AbilityTest("health"), hand.sheet, HOUSE)[0].success == Fraction(1, 3)
    table = Table(ana=hand.sheet, foe=dog(toll=0)).spend(ana=0)
    assert odds.by_spend(table.fight, "ana", table.sheets)[0].own.success == Fraction(1, 3)
    table.do(commands.Roll("ana"), 4)
    assert table.score("ana").result == 1


def test_a_card_that_is_set_aside_neither_counts_nor_acts_and_its_return_can_be_final():
    hand = Hand(FUMES).undergo(LEAVE)
    assert (hand.modifiers("health"), count(hand.sheet.hand, Harm.INJURY)) == ([], 0)
    assert [story for _, story in awaited_stories(hand.sheet, HOUSE)] == [RETURN]
    before = hand.deal(card()).deal(card()).sheet
    assert preview_occasion(before, HOUSE, RETURN).danger.dead == 1
    assert (hand.undergo(RETURN).sheet.fate, hand.modifiers("health")) == (Fate.DEAD, [("Wound", -3)])
    assert reversal(hand.play.effects, hand.play.effects, hand.sheet).sheet == before


@pytest.mark.parametrize(
    ("trigger", "times", "step"),
    [(t.MinutesPass(30), 1, Hours(0, 10)), (t.TimePasses(1), 1, Hours(0, 20)), (RETURN, 3, RETURN)],
)
@pytest.mark.parametrize("besides", [(), (c.Narrate("it stirs"),)])
def test_the_wait_for_a_return_starts_each_time_that_the_card_is_set_aside(trigger, times, step, besides):
    hand = Hand(card(when(LEAVE, c.SetAside()), when(trigger, c.SetAside(on=False), *besides, times=times)))
    for _ in range(2):
        before = hand.undergo(step).undergo(step).sheet
        hand.undergo(LEAVE)
        assert reversal(hand.play.effects, hand.play.effects, hand.sheet).sheet == before
        assert [hand.undergo(step).sheet.hand[0].is_aside for _ in range(3)] == [True, True, False]


def test_the_time_that_sets_a_card_aside_does_not_also_bring_it_back():
    hand = Hand(card(when(t.TimePasses(1), c.SetAside()), when(t.MinutesPass(30), c.SetAside(on=False))))
    assert hand.undergo(Hours(0, 30)).play.played == []
    assert hand.undergo(Hours(0, 30)).sheet.hand[0].is_aside
    assert len(hand.undergo(Hours(2)).play.played) == 1


@pytest.mark.parametrize("trigger", [t.Pays(c.PUSHES), t.AllyPays(c.PUSHES)])
@pytest.mark.parametrize(
    "refill", [c.RefillOne(c.Scope(abilities=("health",))), *(c.Regain("health", 1, one) for one in c.Extent)]
)
def test_nobody_pays_for_a_refill_that_would_give_nothing(trigger, refill):
    def obstacle(hand):
        found = offers.obstacle(hand.offers[0], hand.sheet, HOUSE)
        return found and found.code

    paid, ban = card(when(trigger, refill)), card(while_held(c.Forbid(c.Ban.REFILLS)))
    assert obstacle(Hand(paid, health=0)) is None
    assert obstacle(Hand(paid, ban, health=0)) == "nothing_to_refill"
    assert obstacle(Hand(card(when(trigger, refill, c.Shed()))).undergo(Refill())) is None
    full = Hand(paid).undergo(Refill())
    with pytest.raises(Refusal, match="nothing_to_refill"):
        full.helped_by(Hand()) if full.offers[0].needs_an_ally else full.take_up()


def test_a_lent_card_weighs_nothing_does_not_pile_up_and_stays_while_anyone_else_lends_it():
    gloom = card(while_held(c.Modify(-1)), title="Gloom")
    lends = when(t.Exposes("near"), c.Gain("Gloom", lent=True))
    holder = Hand(card(lends, when(LEAVE, c.Shed()), leads_to=[gloom]))
    ((_, exposure), _), lender = awaited_stories(holder.sheet, HOUSE), holder.sheet
    other = Hand(card(), card(when(t.RECEIPT, Line(c.Modify(1), per=ANY_CARD))))
    other.undergo(exposure).undergo(exposure)
    assert (other.sheet.fate, other.modifiers("health")) == (Fate.IN_PLAY, [("Wound", 1), ("Gloom", -1)])
    cured = holder.undergo(LEAVE).sheet
    assert lending.may_move_a_loan(lender, cured)
    assert lending.returns(other.sheet, [cured, lender]) == []
    assert [one.held.card.title for one in lending.returns(other.sheet, [cured])] == ["Gloom"]


def test_a_card_answers_another_fighters_roll_and_not_its_holders():
    watcher = card(when(t.OthersTest(result=t.RequiredResult.SUCCESS), c.Lose("health")))
    table = Table(ana=sheet(watcher, health=4), ben=sheet(watcher, health=4), foe=dog(toll=0))
    table.spend(ana=0, ben=0).do(commands.Roll("ana"), 5)
    assert [table.sheets[who].points("health") for who in ("ana", "ben")] == [4, 3]


def test_a_cut_makes_every_refill_in_its_scope_smaller_and_never_a_loss():
    cut = card(while_held(c.CutRefills(2, c.Scope(abilities=("health",)))), when(LEAVE, c.Regain("health")))
    hand = Hand(cut, health=0, athletics=0)
    assert hand.undergo(LEAVE).points() == 0
    hand.undergo(Refill())
    assert (hand.sheet.room("health"), hand.sheet.room("athletics")) == (2, 0)


def test_the_holder_picks_the_pool_to_refill_within_its_scope_or_else_gets_the_emptiest():
    refill = c.RefillOne(c.Scope(abilities=("athletics", "health")))
    hand = Hand(
        card(when(t.Chooses("Rest"), refill), when(LEAVE, refill)), athletics=0, health=1, stability=0
    )

    def choose(pool):
        hand.do(lambda play: offers.take_up(play, hand.offers[0], 0, offers.Choices(pool=pool)))

    with pytest.raises(Refusal, match="does_not_fit"):
        choose("stability")
    choose("health")
    assert (hand.sheet.room("health"), hand.points("athletics")) == (0, 0)
    assert (hand.undergo(LEAVE).sheet.room("athletics"), hand.points("stability")) == (0, 0)


def test_a_ban_that_depends_on_a_pool_gives_a_push_a_price():
    poor = Condition(Measure(Counted.POOL, "health"), 0, 1)
    ban = when(t.RECEIPT, Line(c.Forbid(c.Ban.PUSHES), only_if=poor))
    hand = Hand(card(ban, when(t.SpendsPush(), c.Lose("health", 2))), health=3)
    hand.do(paying.push)
    with pytest.raises(Refusal, match="card_forbids_pushes"):
        held_effects.check_push(hand.sheet, ())


def test_anothers_test_may_set_a_card_aside_as_that_harms_nobody():
    watcher = card(when(t.OthersTest(), c.SetAside()))
    check_card(watcher, HOUSE.classes)
    hand = Hand(watcher)
    hand.do(lambda play: play.see_test("health", 0))
    assert hand.sheet.hand[0].is_aside


def test_a_card_is_lent_only_to_others():
    with pytest.raises(Flaw, match="nobody_to_lend_to"):
        check_card(card(when(t.RECEIPT, c.Gain("Wound", lent=True)), leads_to=[card()]), HOUSE.classes)


def test_a_token_that_lifts_a_ban_puts_a_die_before_each_spend():
    ban = when(t.RECEIPT, Line(c.Forbid(c.Ban.SPENDS), only_if=Condition(TOKENS, 0, 0)))
    hand = Hand(
        card(ban, when(t.Chooses("Try"), Line(c.AddTokens(), 4, 6)), when(t.OwnTest(), c.ClearTokens()))
    )
    allowed = [bool(held_effects.spendable(hand.take_up(face).sheet, "health", HOUSE)) for face in (3, 4)]
    hand.test("health", 1, spend=1)
    assert (allowed, held_effects.spendable(hand.sheet, "health", HOUSE)) == ([False, True], 0)
