"""The eight things that a card can do, and the marks that change how it counts."""

import pytest

from combat.abilities import AbilityClass
from combat.card_rules import consequences as c
from combat.card_rules.rules import Line, when, while_held
from combat.card_rules.triggers import RECEIPT, At, Moment, Story
from combat.cards import Harm, HouseRules, Limits
from combat.hands import held_effects
from combat.hands.occasions import Refill
from combat.hands.paying import paying
from combat.sheets import Fate, Named
from tests.combat.cards.hand import HOUSE, INTERVAL, SCENARIO, Hand, card
from tests.combat.table import RATTLED, SCAR, refusal

REST = Story("a night's rest")
EACH_INTERVAL = At(Moment.INTERVAL)
HEALTH = c.Scope(abilities=("health",))


def test_a_card_discards_itself_and_no_other():
    assert Hand(card(when(REST, c.Shed())), SCAR).undergo(REST).titles == ["Scar"]


@pytest.mark.parametrize(
    ("scope", "lowered"),
    [
        (c.EVERYTHING, {"health", "fighting", "stability", "stealth"}),
        (c.Scope(classes=(AbilityClass.PHYSICAL,)), {"health", "fighting"}),
        (HEALTH, {"health"}),
        (c.Scope((AbilityClass.FOCUS,), ("stability",)), {"stability", "stealth"}),
    ],
)
def test_a_modifier_covers_all_tests_a_class_or_named_abilities(scope, lowered):
    hand = Hand(card(while_held(c.Modify(-2, scope))))
    for ability in ("health", "fighting", "stability", "stealth"):
        assert hand.test(ability, 4).margin == (-2 if ability in lowered else 0)


def test_a_class_is_what_the_campaign_says():
    dazed = card(while_held(c.Modify(-1, c.Scope((AbilityClass.FOCUS,)))))
    hand = Hand(dazed, house=HouseRules(classes={"tarot": AbilityClass.FOCUS}))
    assert (hand.modifiers("tarot"), hand.modifiers("stealth")) == ([("Wound", -1)], [])


def test_two_copies_both_count_each_by_name():
    limp = card(while_held(c.Modify(-1)))
    assert Hand(limp, limp).test("health", 4).card_modifiers == (Named("Wound", -1),) * 2


def test_a_next_test_modifier_waits_for_a_test_that_it_covers_and_is_then_used_up():
    hand = Hand(card(when(RECEIPT, c.Modify(-2, HEALTH, next_only=True))))
    assert [hand.test(one, 4).margin for one in ("stealth", "health", "health")] == [0, -2, 0]
    assert hand.titles == ["Wound"]


def test_a_situational_modifier_counts_and_is_used_up_only_in_its_situation():
    hand = Hand(card(when(RECEIPT, c.Modify(-2, HEALTH, next_only=True, situation="dark"))))
    assert held_effects.situations([hand.sheet, hand.sheet], HOUSE) == ("dark",)
    assert held_effects.situations([hand.sheet], HOUSE, "stealth") == ()
    margins = [hand.test("health", 4, situations=(where,)).margin for where in ("rain", "dark", "dark")]
    assert margins == [0, -2, 0]


def test_a_triggered_modifier_piles_up_and_goes_with_its_card():
    hand = Hand(card(when(EACH_INTERVAL, c.Modify(-1)), when(REST, c.Shed())))
    assert hand.modifiers("health") == []
    assert hand.undergo(INTERVAL).undergo(INTERVAL).modifiers("health") == [("Wound", -1)] * 2
    assert hand.undergo(REST).modifiers("health") == []


def test_a_card_with_stages_trades_itself_for_the_next_one_stage_at_a_time():
    gangrene = card(when(RECEIPT, c.Lose("health", 2)), title="Gangrene")
    fever = card(when(EACH_INTERVAL, c.Trade("Gangrene")), title="Fever", leads_to=[gangrene])
    hand = Hand(SCAR, card(when(EACH_INTERVAL, c.Trade("Fever")), leads_to=[fever]))
    assert (hand.undergo(INTERVAL).titles, hand.points()) == (["Scar", "Fever"], 6)
    assert (hand.undergo(INTERVAL).titles, hand.points()) == (["Scar", "Gangrene"], 4)
    assert hand.sheet.fate is Fate.IN_PLAY


def test_a_gained_card_joins_the_first_and_can_be_the_final_one():
    hand = Hand(card(when(EACH_INTERVAL, c.Gain("Scar")), leads_to=[SCAR]))
    assert (hand.undergo(INTERVAL).titles, hand.sheet.fate) == (["Wound", "Scar"], Fate.IN_PLAY)
    assert hand.undergo(INTERVAL).sheet.fate is Fate.DEAD


@pytest.mark.parametrize(
    ("change", "faces", "health", "pushes"),
    [
        (c.Lose("health", 2), (), 1, 1),
        (c.Lose("health", 9), (), 0, 1),
        (c.Lose("health", extent=c.Extent.DIE), (2,), 1, 1),
        (c.Lose("health", extent=c.Extent.ALL), (), 0, 1),
        (c.Regain("health", 2), (), 5, 1),
        (c.Regain("health", extent=c.Extent.DIE), (5,), 6, 1),
        (c.Regain("health", extent=c.Extent.ALL), (), 6, 1),
        (c.Lose(c.PUSHES, 2), (), 3, 0),
        (c.Lose(c.PUSHES, extent=c.Extent.ALL), (), 3, 0),
        (c.Regain(c.PUSHES), (), 3, 2),
        (c.Regain(c.PUSHES, extent=c.Extent.ALL), (), 3, 2),
    ],
)
def test_points_and_pushes_are_lost_down_to_0_and_regained_up_to_the_rating(change, faces, health, pushes):
    hand = Hand(health=3, pushes=1).deal(card(when(RECEIPT, change)), *faces)
    assert (hand.points(), hand.sheet.pushes) == (health, pushes)


def test_regaining_all_pushes_never_takes_away_a_rewards_extra_one():
    assert Hand(card(when(RECEIPT, c.Regain(c.PUSHES, extent=c.Extent.ALL))), pushes=3).sheet.pushes == 3


def test_a_forbidden_test_is_refused_unless_it_is_unavoidable_and_then_takes_no_spend():
    hand = Hand(card(while_held(c.Forbid(c.Ban.TESTS, HEALTH))))
    with refusal("card_forbids_tests") as refused:
        hand.test("health")
    assert refused.value.params == {"card": "Wound", "ability": "health"}
    with refusal("card_forbids_tests"):
        hand.test("health", spend=1, unavoidable=True)
    assert hand.test("health", 4, unavoidable=True).success
    assert hand.test("fighting", 4).success


def test_a_forbidden_spend_leaves_the_bare_roll():
    hand = Hand(card(while_held(c.Forbid(c.Ban.SPENDS, HEALTH))))
    with refusal("card_forbids_spends"):
        hand.test("health", spend=1)
    assert hand.test("health", 4).success
    assert hand.test("fighting", 3, spend=1).success


def test_a_forbidden_refill_stops_the_gms_and_a_cards_alike():
    hand = Hand(card(while_held(c.Forbid(c.Ban.REFILLS, HEALTH)), when(REST, c.Regain("health"))), health=1)
    hand.undergo(Refill()).undergo(REST)
    assert (hand.points(), hand.points("stability")) == (1, 6)


def test_forbidden_pushes_cannot_be_spent():
    with refusal("card_forbids_pushes"):
        paying(Hand(card(while_held(c.Forbid(c.Ban.PUSHES)))).sheet, HOUSE, c.PUSHES)


@pytest.mark.parametrize(("dies", "fate"), [(True, Fate.DEAD), (False, Fate.OUT)])
def test_a_card_still_held_when_the_scenario_ends_can_take_its_holder(dies, fate):
    hand = Hand(card(when(At(Moment.SCENARIO), c.Leave(dies))), health=1).undergo(SCENARIO)
    assert (hand.sheet.fate, hand.titles, hand.points()) == (fate, ["Wound"], 1)


@pytest.mark.parametrize("printed", [True, False])
def test_continuity_outlasts_the_scenario_and_can_be_gained_or_lost(printed):
    changing = card(when(REST, c.SetContinuity(not printed)), continuity=printed)
    assert bool(Hand(changing).undergo(SCENARIO).titles) is printed
    assert bool(Hand(changing).undergo(REST).undergo(SCENARIO).titles) is not printed


def test_a_card_raises_its_holders_toll_by_name():
    assert held_effects.toll_raises(Hand(card(while_held(c.RaiseToll(2)))).sheet) == (Named("Wound", 2),)


@pytest.mark.parametrize(
    ("face", "health", "titles"), [(1, 4, ["Wound"]), (2, 4, ["Wound"]), (3, 6, ["Wound"]), (5, 6, [])]
)
def test_one_d6_picks_the_lines_of_a_table_and_the_other_lines_always_happen(face, health, titles):
    table = when(REST, Line(c.Lose("health", 2), 1, 2), Line(c.Shed(), 5, 6), c.Lose(c.PUSHES))
    hand = Hand(card(table)).undergo(REST, face)
    assert (hand.points(), hand.titles, hand.sheet.pushes) == (health, titles, 1)
    assert [one.faces for one in hand.play.played] == [(face,)]


@pytest.mark.parametrize(("face", "modifiers"), [(3, [("Wound", -1)]), (4, [])])
def test_a_modifier_on_a_table_holds_only_if_it_is_rolled(face, modifiers):
    assert Hand().deal(card(when(RECEIPT, Line(c.Modify(-1), 1, 3))), face).modifiers("health") == modifiers


BOTH = card(harms=(Harm.INJURY, Harm.SHOCK))


@pytest.mark.parametrize(
    ("cards", "fate"),
    [
        pytest.param((SCAR, SCAR, RATTLED, RATTLED), Fate.IN_PLAY, id="two counts"),
        pytest.param((SCAR, card(counts_as=2)), Fate.DEAD, id="counts as two"),
        pytest.param((SCAR, SCAR, card(nonlethal=True)), Fate.IN_PLAY, id="Nonlethal is never final"),
        pytest.param((SCAR, card(nonlethal=True), SCAR), Fate.DEAD, id="Nonlethal counts"),
        pytest.param((RATTLED, RATTLED, BOTH), Fate.OUT, id="both types, as a Shock"),
        pytest.param((BOTH, SCAR, SCAR), Fate.DEAD, id="both types, as an Injury"),
        pytest.param((BOTH, BOTH, BOTH), Fate.DEAD, id="final twice over"),
    ],
)
def test_which_card_is_final(cards, fate):
    assert Hand(*cards).sheet.fate is fate


def test_the_forgiving_game_takes_four():
    hand = Hand(SCAR, SCAR, SCAR, house=HouseRules(Limits(injury=4)))
    assert hand.sheet.fate is Fate.IN_PLAY
    assert hand.deal(SCAR).sheet.fate is Fate.DEAD
