"""What an occasion would do, and the chance that it ends a character."""

from fractions import Fraction

from combat.card_rules.consequences import Gain, Leave, Lose
from combat.card_rules.marks import Due
from combat.card_rules.rules import Line, when
from combat.card_rules.triggers import At, DemandsTest, Moment, TimePasses
from combat.cards import Card, Harm, HeldCard, HouseRules, Severity
from combat.death_risk import Danger
from combat.effects import PoolChange
from combat.hands.occasions import Hours, MomentPasses
from combat.hands.outcomes import danger, outcome, preview_occasion, sources
from combat.hands.playing import Play
from combat.sheets import Pool, Sheet

HOUSE, INTERVAL = HouseRules(), MomentPasses(Moment.INTERVAL)
EACH_INTERVAL = At(Moment.INTERVAL)


def card(title, *rules, **more):
    return Card(title, (Harm.INJURY,), Severity.MINOR, rules=rules, **more)


def holding(*cards, marks=()):
    hand = tuple(HeldCard(f"held{number}", one, marks) for number, one in enumerate(cards))
    return Sheet({"health": Pool(4, 4)}, 2, hand)


def test_the_danger_follows_every_face_of_every_die():
    poison = card("Poison", when(TimePasses(1), Line(Leave(dies=True), 1, 1), Line(Leave(dies=False), 2, 3)))
    assert danger(holding(poison), HOUSE, Hours(1)) == Danger(Fraction(1, 6), Fraction(1, 3))
    assert danger(holding(poison), HOUSE, Hours(2)) == Danger(Fraction(1, 4), Fraction(1, 2))
    assert not danger(holding(poison), HOUSE, INTERVAL)


def test_another_card_is_a_danger_only_if_it_would_be_the_final_one():
    sore = card("Sore")
    rot = card("Rot", when(EACH_INTERVAL, Line(Gain("Sore"), 1, 2)), linked=(sore,))
    assert not danger(holding(rot), HOUSE, INTERVAL)
    assert danger(holding(rot, sore), HOUSE, INTERVAL) == Danger(dead=Fraction(1, 3))


def test_too_many_dice_to_follow_are_never_called_safe():
    unsure = danger(holding(card("Poison", when(TimePasses(1), Line(Leave(True), 6, 6)))), HOUSE, Hours(6))
    assert unsure
    assert not unsure.exact


def test_a_test_already_owed_will_be_rolled_and_one_demanded_now_will_not():
    fever = card("Fever", when(DemandsTest("health"), Line(Leave(dies=True), on_failure=True)))
    fresh, owing = (
        preview_occasion(holding(fever, marks=marks), HOUSE, INTERVAL) for marks in [(), (Due(0),)]
    )
    assert (fresh.rolls, fresh.danger, len(fresh.outcome.played)) == ((), Danger(), 1)
    assert [(one.title, times) for one, times in owing.rolls] == [("Fever", 1)]
    assert owing.danger == Danger(dead=Fraction(1, 2))


def test_equal_effects_of_two_cards_each_keep_their_own_source():
    drain = when(EACH_INTERVAL, Lose("health"))
    play = Play(holding(card("Cut", drain), card("Burn", drain)), HOUSE, None, "new")
    result = outcome(play, INTERVAL)
    loss = PoolChange("health", -1)
    assert [(effect, by.title) for effect, by in sources(play, result)] == [(loss, "Cut"), (loss, "Burn")]
    assert result.rest == ()
