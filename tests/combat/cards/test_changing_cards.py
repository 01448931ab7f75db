"""Cards that change their weight, count minutes or their miss, and leave something to their holder's choice."""

from dataclasses import replace
from fractions import Fraction

import pytest

from combat import death_risk
from combat.card_rules import consequences as c
from combat.card_rules import triggers as t
from combat.card_rules.checks import Flaw, check_card
from combat.card_rules.measures import MISS, Counted, Measure
from combat.card_rules.rules import Line, when, while_held
from combat.cards import Harm, Stakes, count
from combat.fight import commands
from combat.hands import held_effects, offers
from combat.hands.occasions import Hours, Refill, awaited_stories
from combat.hands.outcomes import preview_occasion
from combat.refusals import Refusal
from combat.sheets import Fate, Named
from combat.taking_back import reversal
from tests.combat.cards.hand import HOUSE, INTERVAL, SCENARIO, Hand, card
from tests.combat.table import Table, dog, sheet

BODY = c.Scope(abilities=("athletics", "health"))
SWELLS = card(when(t.At(t.Moment.INTERVAL), c.CountAs(Counted.INJURIES, 2)))
BLEEDS = card(when(t.RECEIPT, Line(c.Lose("health"), per=MISS)))
BRUISES = card(when(t.RECEIPT, c.LoseShared(3, BODY)), when(t.Story("rest"), c.Shed()))


def counts(hand):
    return [count(hand.sheet.hand, harm) for harm in Harm]


def choose(hand, **choices):
    hand.do(lambda play: offers.take_up(play, hand.offers[0], 0, offers.Choices(**choices)))
    return hand


def test_an_injury_that_becomes_a_shock_is_counted_and_picked_as_one():
    turns = card(when(t.Story("sign"), c.CountAs(Counted.INJURIES, 0), c.CountAs(Counted.SHOCKS, 2)))
    hand = Hand(turns, card(when(t.RECEIPT, Line(c.Modify(-1), per=Measure(Counted.SHOCKS))), title="Echo"))
    assert (counts(hand), hand.modifiers("health")) == ([2, 0], [])
    hand.undergo(t.Story("sign"))
    assert (counts(hand), hand.modifiers("health")) == ([1, 2], [("Echo", -1)])


def test_a_card_that_grows_to_the_limit_is_final_after_a_warning_and_can_be_taken_back():
    hand = Hand(card(), SWELLS)
    before = hand.sheet
    assert preview_occasion(before, HOUSE, INTERVAL).danger.dead == 1
    assert hand.undergo(INTERVAL).sheet.fate is Fate.DEAD
    assert reversal(hand.play.effects, hand.play.effects, hand.sheet).sheet == before
    assert Hand(card(), replace(SWELLS, nonlethal=True)).undergo(INTERVAL).sheet.fate is Fate.IN_PLAY


def test_a_card_that_grows_on_a_test_is_not_taken_for_harmless():
    held = sheet(card(), card(when(t.OwnTest(), c.CountAs(Counted.INJURIES, 2))))
    assert not death_risk.is_harmless(Stakes(), held, HOUSE)


def test_minutes_add_up_both_for_short_spans_and_to_hours():
    hand = Hand(card(when(t.MinutesPass(25), c.Lose("health")), when(t.TimePasses(1), c.Shed())), health=5)
    assert [hand.undergo(Hours(0, 20)).points() for _ in range(2)] == [5, 4]
    assert hand.titles == ["Wound"]
    assert (hand.undergo(Hours(0, 20)).points(), hand.titles) == (3, [])


def test_a_card_counts_the_miss_that_dealt_it_and_one_dealt_by_hand_has_none():
    hand = Hand(BLEEDS, health=6)
    assert hand.points() == 6
    hand.test("stability", 1, difficulty=5, stakes=Stakes(major=(BLEEDS,)))
    assert hand.points() == 2


def test_a_correction_that_changes_the_miss_deals_such_a_card_anew():
    table = Table(ana=sheet(health=6), foe=dog(toll=0, major=(BLEEDS,))).spend(ana=0)
    table.do(commands.Roll("ana"), 1)
    assert table.sheets["ana"].points("health") == 3
    assert table.modify(everyone=-1).sheets["ana"].points("health") == 4


def test_a_loss_is_shared_out_whole_and_only_among_its_pools():
    hand = Hand(BRUISES, athletics=4, health=2)
    for wrong in ([("health", 2)], [("health", 3)], [("fighting", 3)], [("health", 2), ("health", 1)]):
        with pytest.raises(Refusal):
            choose(hand, shares=tuple(Named(*one) for one in wrong))
    choose(hand, shares=(Named("health", 2), Named("athletics", 1)))
    assert (hand.points("athletics"), hand.points(), hand.offers) == (3, 0, ())


@pytest.mark.parametrize("occasion", [INTERVAL, t.Story("rest"), Refill()])
def test_a_loss_comes_from_the_fullest_at_once_and_can_be_moved_only_for_a_while(occasion):
    hand = Hand(BRUISES, athletics=5, health=2)
    assert (hand.points("athletics"), hand.points(), len(hand.offers)) == (2, 2, 1)
    assert hand.undergo(occasion).offers == ()


def test_no_point_of_a_shared_loss_can_be_spent_or_moved_to_a_pool_that_was_spent_since():
    hand = Hand(BRUISES, athletics=5, health=2)
    with pytest.raises(Refusal, match="overspend"):
        hand.test("athletics", spend=3)
    hand.test("health", 1, spend=2)
    with pytest.raises(Refusal, match="overspend"):
        choose(hand, shares=(Named("health", 2), Named("athletics", 1)))


@pytest.mark.parametrize(("slot", "difficulties", "lost"), [("major", (3, 5, 7), 2), ("minor", (2, 3, 7), 1)])
def test_a_card_counts_no_more_of_a_hidden_miss_than_being_dealt_tells(slot, difficulties, lost):
    stakes = Stakes(**{"major": (BLEEDS,), slot: (BLEEDS,)})
    hands = [Hand(health=6) for _ in difficulties]
    for hand, difficulty in zip(hands, difficulties, strict=True):
        hand.test("stability", 1, difficulty=difficulty, stakes=stakes, hidden=True)
        assert (hand.points(), hand.sheet) == (6 - lost, hands[0].sheet)


@pytest.mark.parametrize(("face", "difficulties"), [(6, (2, 3, 6)), (1, (2, 4, 7))])
def test_held_cards_learn_only_whether_a_hidden_test_was_passed(face, difficulties):
    watchers = [
        card(when(t.OwnTest(result=result, by=3), c.Lose("health")))
        for result in (t.RequiredResult.SUCCESS, t.RequiredResult.FAILURE)
    ]

    def health(difficulty, hidden):
        hand = Hand(health=6).deal(watchers[face == 1])
        hand.test("stability", face, difficulty=difficulty, hidden=hidden)
        return hand.points()

    assert {health(one, hidden=False) for one in difficulties} == {5, 6}
    assert {health(one, hidden=True) for one in difficulties} == {6}


def test_a_loss_that_leaves_no_choice_is_taken_at_once():
    hand = Hand(athletics=1, health=2).deal(card(when(t.RECEIPT, c.LoseShared(1, BODY, c.Extent.DIE))), 5)
    assert (hand.points("athletics"), hand.points(), hand.offers) == (0, 0, ())


def test_the_holder_picks_the_card_to_discard_among_those_that_the_rule_allows():
    swap = card(when(t.Chooses("Let go", once=True), c.ShedOther(Measure(Counted.PASSING_SHOCKS))))
    shocks = [card(title=one, harms=(Harm.SHOCK,), nonlethal=True, continuity=one == "C") for one in "ABC"]
    hand = Hand(swap, *shocks)
    keys = {held.card.title: held.key for held in hand.sheet.hand}
    with pytest.raises(Refusal, match="does_not_fit"):
        choose(hand, picked=keys["C"])
    assert choose(hand, picked=keys["B"]).titles == ["Wound", "A", "C"]
    with pytest.raises(Refusal, match="already_tried"):
        choose(hand)


def test_what_happens_in_the_story_is_told_only_on_its_faces():
    panic = card(when(t.RECEIPT, Line(c.Narrate("you run"), 1, 3)))
    assert [Hand().deal(panic, face).play.played[0].told for face in (3, 4)] == [("you run",), ()]


def test_a_hindrance_raises_only_an_allys_test_of_its_ability():
    tests = (t.AllyTest("health"), t.AllyTest("stability"), t.OffersTest("health"))
    hand = Hand(card(*(when(one, c.Shed()) for one in tests)), card(while_held(c.Hinder("health", 2))))
    assert [offer.test.difficulty for offer in hand.offers] == [6, 4, 4]


def test_the_next_scenario_starts_after_the_refill():
    hand = Hand(card(when(t.NextScenario(), c.Lose(c.PUSHES)), continuity=True))
    assert hand.undergo(SCENARIO).sheet.pushes == 1


def test_a_toll_can_rise_in_one_situation_which_only_a_fight_asks_about():
    held = sheet(card(while_held(c.RaiseToll(2, "ghosts"))))
    assert (held_effects.fight_situations([held], HOUSE), held_effects.situations([held], HOUSE)) == (
        ("ghosts",),
        (),
    )
    assert [held_effects.toll_raises(held, on) for on in ((), ("ghosts",))] == [(), (Named("Wound", 2),)]


def test_the_danger_of_a_choice_is_that_of_the_worst_pick():
    gamble = card(when(t.Chooses("Risk it"), c.ShedOther()), nonlethal=True)
    watcher = card(
        when(t.OtherCard(False, Measure(Counted.TITLED, "Z")), Line(c.Leave(True), 1, 2)), title="A"
    )
    held = sheet(gamble, watcher, card(title="Z", nonlethal=True))
    assert death_risk.of_offer(offers.offers(held)[0], 0, held, HOUSE).dead == Fraction(1, 3)


def test_a_card_acts_on_another_character_who_is_warned_and_can_have_it_taken_back():
    ghastly = card(
        when(t.Exposes("they see it"), c.Lose("health"), c.Gain("Faint")), leads_to=[card(title="Faint")]
    )
    holder, witness = Hand(ghastly), Hand(card(), card(), health=3)
    ((_, exposure),), before = awaited_stories(holder.sheet, HOUSE), witness.sheet
    assert preview_occasion(before, HOUSE, exposure).danger.dead == 1
    assert (witness.undergo(exposure).points(), witness.titles[-1]) == (2, "Faint")
    assert reversal(witness.play.effects, witness.play.effects, witness.sheet).sheet == before


@pytest.mark.parametrize("line", [c.Modify(-1), c.Shed(), Line(c.Lose("health"), per=MISS)])
def test_what_needs_the_card_in_hand_cannot_happen_to_others(line):
    with pytest.raises(Flaw, match="not_for_others"):
        check_card(card(when(t.Exposes("they see it"), line)), HOUSE.classes)
