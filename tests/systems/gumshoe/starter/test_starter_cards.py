"""Every starter card is dealt, applied and shed, by the rules alone."""

from dataclasses import replace
from itertools import product
from random import Random
from typing import get_args

import pytest
from django.utils import translation

from combat.abilities import DEFAULTS
from combat.ability_tests import AbilityTest, attempt
from combat.card_rules import consequences as c
from combat.card_rules import triggers as t
from combat.cards import Harm, HeldCard, HouseRules, Limits, Severity, Stakes
from combat.hands import held_effects, offers
from combat.hands.occasions import Hours, MomentPasses, awaited_stories, undergo
from combat.hands.paying import push
from combat.hands.playing import Play
from combat.sheets import Fate, Pool, Sheet
from rolnegro.systems.gumshoe.starter import deck
from tests.combat.cards.hand import INTERVAL, SCENARIO, Hand

with translation.override("en"):
    DECK = {draft.title: draft.as_rule() for draft in deck.cards()}
RULES = [rule for card in DECK.values() for rule in card.rules]
LINES = [line for rule in RULES for line in rule.lines]
HOUSE = HouseRules()
HALF_SPENT = Sheet({ability: Pool(10, 20) for ability in DEFAULTS}, pushes=2)
ENTWINED = ("A Short Fuse", "Going Over It Again", "A Knot in the Stomach")
ENTWINED += ("Weak at the Knees", "Bottled Up", "What Is the Point?")
ENTWINED += ("The Jonah", "Under a Cloud", "Running on Empty")
"""Their rules need one another, or another card, so each has a test of its own."""
ALONE = {title: card for title, card in DECK.items() if title not in ENTWINED}
SEEDS = range(200)


def dealt(card, seed=0, sheet=HALF_SPENT, house=HOUSE):
    random = Random(seed)
    play = Play(sheet, house, lambda sides: random.randint(1, sides), "card")
    return play, play.deal(card.linked_to(DECK)).key


def set_off(play, key, number, *, spend):
    """Do at the table what the rule's trigger asks for, once."""
    trigger = play.sheet.held(key).card.rules[number].trigger
    match trigger:
        case t.At(moment):
            undergo(play, MomentPasses(moment))
        case t.TimePasses(hours):
            undergo(play, Hours(hours))
        case t.Story():
            undergo(play, trigger)
        case t.OwnTest(scope, result):
            ability = next(one for one in DEFAULTS if scope.covers(one, DEFAULTS))
            attempt(play, AbilityTest(ability, 20 if result is t.RequiredResult.FAILURE else 1), 0)
        case t.SpendsPush():
            push(play)
        case t.DemandsTest(moment=moment):
            undergo(play, MomentPasses(moment))
    for offer in offers.offers(play.sheet):
        if (offer.held.key, offer.number) != (key, number):
            continue
        if offer.needs_an_ally:
            offers.help_with(play, Play(HALF_SPENT, HOUSE, play.dice, "ally"), "ally", offer, spend)
        else:
            offers.take_up(play, offer, spend)


def trials(card, number):
    """With many dice and spends: the sheet just before the rule is due to act, after it, and the card's key."""
    rule = card.rules[number]
    for seed, spend in product(SEEDS, (0, 3)):
        play, key = dealt(card, seed)
        if rule.trigger == t.RECEIPT:
            yield HALF_SPENT, play.sheet, key
            continue
        for _ in range(rule.wait):
            before = play.sheet
            undergo(play, MomentPasses(t.Moment.INTERVAL))
        for _ in range(rule.times):
            if play.sheet.holds(key):
                before = play.sheet
                set_off(play, key, number, spend=spend)
        # A test's spend would pass for a loss.
        if not (
            spend and any(isinstance(one.consequence, c.Lose) for one in rule.lines if not one.on_failure)
        ):
            yield before, play.sheet, key


def points(sheet, pool):
    return sheet.pushes if pool == c.PUSHES else sheet.points(pool)


def titles(sheet):
    return [held.card.title for held in sheet.hand]


def moved(change, before, after):
    had, has = points(before, change.pool), points(after, change.pool)
    losing = isinstance(change, c.Lose)
    if change.extent is c.Extent.ALL:
        return had != has == (0 if losing else after.pool(change.pool).rating)
    amounts = range(1, 7) if change.extent is c.Extent.DIE else [change.points]
    return (had - has if losing else has - had) in amounts


def weighs(burden, sheet):
    if isinstance(burden, c.RaiseToll):
        return [one.value for one in held_effects.toll_raises(sheet)] == [burden.by]
    abilities = [one for one in DEFAULTS if burden.scope.covers(one, DEFAULTS)]
    if isinstance(burden, c.Forbid):
        return all(held_effects.forbidding_card(sheet, burden.ban, HOUSE, one) for one in abilities)
    tests = (AbilityTest(one, situations=(burden.situation,), unavoidable=True) for one in abilities)
    rolls = (attempt(Play(sheet, HOUSE, lambda sides: 3, "roll"), test, 0) for test in tests)
    return all(burden.value in [one.value for one in roll.card_modifiers] for roll in rolls)


def shows(consequence, before, after, key):
    """Whether the holder can see that it happened."""
    match consequence:
        case c.Shed():
            return before.holds(key) and not after.hand
        case c.Trade(title):
            return not after.holds(key) and title in titles(after)
        case c.Gain(title):
            return title in titles(after)
        case c.Lose() | c.Regain():
            return moved(consequence, before, after)
        case c.LoseEach() | c.LoseTested():
            lost = [before.points(one) - after.points(one) for one in DEFAULTS]
            return lost.count(consequence.points) == (4 if isinstance(consequence, c.LoseEach) else 1)
        case c.Leave(dies):
            return after.fate is (Fate.DEAD if dies else Fate.OUT)
        case c.SetContinuity(on):
            return (
                after.holds(key) and before.held(key).has_continuity != after.held(key).has_continuity == on
            )
    return weighs(consequence, after)


@pytest.mark.parametrize("card", ALONE.values(), ids=ALONE)
def test_it_is_dealt_applied_and_shed(card):
    play, _ = dealt(card)
    assert (titles(play.sheet), play.sheet.fate) == ([card.title], Fate.IN_PLAY)
    for number, rule in enumerate(card.rules):
        for line in rule.lines:
            assert any(shows(line.consequence, *trial) for trial in trials(card, number)), line
    ways_out = [
        number
        for number, rule in enumerate(card.rules)
        if rule.trigger != t.At(t.Moment.SCENARIO) and any(map(is_relief, rule.lines))
    ]
    assert any(not after.holds(key) for number in ways_out for _, after, key in trials(card, number))


def test_a_short_fuse_burns_down_until_its_holder_sleeps_or_keeps_calm():
    hand = Hand(DECK["A Short Fuse"])
    for penalty in (-1, -2):
        hand.test("stealth", 1)
        assert hand.take_up(1).modifiers("morale") == [("A Short Fuse", penalty)]
    assert hand.undergo(t.Story("you sleep somewhere safe")).modifiers("morale") == []
    hand.test("stealth", 1)
    assert hand.take_up(4).titles == []


def test_going_over_it_again_brings_a_shock_back_and_a_confession_clears_both():
    hand = Hand(DECK["Going Over It Again"], DECK["Cold Sweat"])
    assert hand.take_up(2).titles == ["Going Over It Again", "Cold Sweat"]
    assert hand.undergo(t.Story("you tell someone the truth")).titles == []


def test_a_knot_in_the_stomach_keeps_other_shocks_until_two_successes_undo_it():
    hand = Hand(DECK["A Knot in the Stomach"], DECK["Cold Sweat"])
    assert offers.obstacle(hand.take_up(4).offers[1], hand.sheet, hand.house).code == "card_forbids_discards"
    assert hand.undergo(Hours(1)).take_up(4).titles == ["Cold Sweat"]
    assert hand.take_up().titles == []


def test_weak_at_the_knees_costs_its_miss_and_passes_in_half_an_hour():
    hand = Hand(stability=4)
    hand.test("stability", 3, stakes=Stakes((DECK["Weak at the Knees"],)))
    assert hand.undergo(Hours(0, 29)).titles == ["Weak at the Knees"]
    assert (hand.undergo(Hours(0, 1)).titles, hand.points("stability")) == ([], 3)


def test_bottled_up_grows_until_it_is_let_out():
    hand = Hand(DECK["Bottled Up"])
    assert held_effects.hindrance(hand.sheet, "morale") == 2
    assert [hand.undergo(INTERVAL).sheet.hand[0].weight(Harm.SHOCK) for _ in range(2)] == [1, 2]
    assert (hand.take_up().titles, len(hand.play.played[0].told)) == ([], 1)


def test_what_is_the_point_outlasts_the_scenario_until_a_confession():
    hand = Hand(DECK["What Is the Point?"]).undergo(SCENARIO)
    assert hand.sheet.pushes == 1
    assert held_effects.forbidding_card(hand.sheet, c.Ban.ADVANCEMENT, HOUSE)
    assert hand.undergo(t.Story("you tell someone the truth")).titles == []


def test_the_jonah_spoils_the_sixes_of_others_until_one_of_them_does_well():
    hand = Hand(DECK["The Jonah"].linked_to(DECK), morale=2)
    [(_, exposure)] = awaited_stories(hand.sheet, HOUSE)
    assert [Hand().undergo(exposure).test("health", face).result for face in (5, 6)] == [5, 4]
    hand.do(lambda play: play.see_push(()))
    hand.do(lambda play: play.see_test("health", 2))
    assert (hand.points("morale"), hand.titles) == (1, [])


def test_running_on_empty_hides_after_a_sleep_and_a_push_ends_it_with_a_refill():
    hand = Hand(DECK["Running on Empty"], stability=0).undergo(t.Story("you sleep somewhere safe"))
    assert hand.offers == ()
    hand.test("stability", 1)
    assert (hand.take_up().titles, hand.sheet.room("stability")) == ([], 0)


def is_relief(line):
    what = line.consequence
    return isinstance(what, c.Shed) or (
        isinstance(what, c.Trade) and DECK[what.title].severity is Severity.MINOR
    )


def test_no_cure_is_the_final_card():
    """A Nonlethal card can leave a hand at its limit with the holder still standing."""
    cures = {line.consequence.title for line in LINES if is_relief(line) and line.consequence != c.Shed()}
    both = replace(DECK["Split Lip"], harms=tuple(Harm), rules=())
    brimming = replace(HALF_SPENT, hand=(HeldCard("old", both),))
    assert cures
    for title in cures:
        play, _ = dealt(DECK[title], sheet=brimming, house=HouseRules(Limits(1, 1)))
        assert play.sheet.fate is Fate.IN_PLAY, title


def test_the_deck_uses_all_that_a_card_can_do():
    assert {type(line.consequence) for line in LINES} == set(get_args(c.Consequence))
    assert {type(rule.trigger) for rule in RULES} == set(get_args(t.Trigger))
    assert {rule.trigger.moment for rule in RULES if isinstance(rule.trigger, t.At)} == set(t.Moment)
    assert {line.consequence.ban for line in LINES if isinstance(line.consequence, c.Forbid)} == set(c.Ban)
    modifiers = [line.consequence for line in LINES if isinstance(line.consequence, c.Modify)]
    assert any(one.situation for one in modifiers)
    assert any(one.next_only for one in modifiers)
    assert any(line.is_on_table for line in LINES)
    assert any(card.continuity for card in DECK.values())
    assert any(card.counts_as == 2 for card in DECK.values())
    assert any(len(card.harms) == 2 for card in DECK.values())


def test_a_card_reads_at_a_glance():
    assert [title for title, card in DECK.items() if len(card.rules) > 4 or len(card.text) > 120] == []
