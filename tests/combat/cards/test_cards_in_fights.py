"""The dog is at difficulty 4 with a Toll of 1, unless a test says otherwise."""

from dataclasses import replace
from fractions import Fraction

import pytest

from combat.card_rules import consequences as k
from combat.card_rules import triggers as t
from combat.card_rules.marks import Due, Tried
from combat.card_rules.rules import when, while_held
from combat.cards import Harm
from combat.death_risk import Danger
from combat.effects import Discard
from combat.fight import commands as c
from combat.fight import events as e
from combat.fight.decisions import closing
from combat.fight.state import Ending, Phase, Presence, Reward, RewardKind, Settings
from combat.foes import Column
from combat.sheets import Fate, Named
from tests.combat.cards.hand import card
from tests.combat.table import BITE, LIMP, SCAR, Table, dog, payment, sheet

FIGHTING = k.Scope(abilities=("fighting",))
WINS, FAILS = t.OwnTest(result=t.RequiredResult.SUCCESS), t.OwnTest(result=t.RequiredResult.FAILURE)
STUNNED = card(while_held(k.Forbid(k.Ban.TESTS, FIGHTING)), title="Stunned")
WINDED = card(while_held(k.RaiseToll(2)), title="Winded")
GASH = card(when(t.RECEIPT, k.Lose("stability", extent=k.Extent.DIE)), title="Gash")
FREE = dog(toll=0)


def alone(*cards, foe=FREE, settings=None, **points):
    return Table(ana=sheet(*cards, **points), foe=foe, settings=settings).spend(ana=0)


def test_a_card_changes_the_roll_and_the_odds_by_name_if_it_covers_fighting():
    elsewhere = card(while_held(k.Modify(-3, k.Scope(abilities=("stealth",)))))
    table = alone(LIMP, elsewhere)
    assert table.choices("ana").card_modifiers == (Named("Limp", -1),)
    assert (table.view("ana").chance, table.view().chance) == (Fraction(2, 6), Fraction(3, 6))
    assert table.roll(ana=5).score("ana").card_modifiers == (Named("Limp", -1),)
    assert table.margins == [0]


def test_a_situation_counts_for_the_rolls_still_to_come():
    blind = sheet(card(while_held(k.Modify(-2, situation="dark"))))
    table = Table(ana=blind, ben=blind, foe=FREE).spend(ana=0, ben=0).roll(ana=6)
    assert table.view("ana", "ben", gm=True).gm.situations == ("dark",)
    table.do(c.SetSituations(("dark",)))
    assert table.roll(ben=6).margins == [2, 0]
    assert table.modify(everyone=-1).margins == [3, 1]
    table.refuses("wrong_phase", c.SetSituations(()))


def test_a_turn_uses_up_a_next_test_modifier():
    table = alone(card(when(t.OwnTest(), k.Lose("health"))))
    marked = replace(table.sheets["ana"].hand[0], marks=(k.Modify(-2, next_only=True),))
    table.elsewhere("ana", hand=(marked,)).roll(ana=6)
    assert (table.margins, table.sheets["ana"].hand[0].marks) == ([0], ())


@pytest.mark.parametrize(("toll", "due"), [(0, 2), (1, 3)])
def test_a_card_raises_its_holders_toll_even_from_0_and_closing_the_phase_pays_it(toll, due):
    table = Table("ben", ana=sheet(WINDED), foe=dog(toll=toll)).spend(ana=0, ben=0).roll(ana=4)
    assert table.told(e.TollRaised) == [e.TollRaised("Ana", (Named("Winded", 2),), due)]
    table.refuses("wrong_toll", c.SettleToll("ana", payment(health=1)))
    table.do(closing(table.fight, table.sheets))
    assert sum(table.points("ana", one) for one in ("athletics", "fighting", "health")) == 18 - due
    owed = table.roll(ben=4).choices("ben").toll
    assert (owed.due if owed else 0) == toll


def test_a_failure_that_pays_no_toll_pays_no_raise():
    table = alone(WINDED, settings=Settings(toll_after_failure=False)).roll(ana=3)
    assert (table.fight.phase, table.told(e.TollRaised)) == (Phase.OVER, [])


def test_a_card_does_not_raise_the_toll_of_the_turn_that_dealt_it():
    assert alone(foe=dog(minor=(WINDED,))).roll(ana=3).choices("ana").toll.due == 1


def test_a_ban_on_spends_leaves_only_0_and_does_not_stop_the_toll():
    table = Table(ana=sheet(card(while_held(k.Forbid(k.Ban.SPENDS)))))
    assert (table.choices("ana").no_spends, len(table.choices("ana").spend_odds)) == ("Wound", 1)
    table.refuses("card_forbids_spends", c.Spend("ana", 1))
    assert table.spend(ana=0).roll(ana=4).pay("ana", fighting=1).points("ana") == 5


def test_a_forbidden_refill_is_no_reward():
    table = Table(ana=sheet(card(while_held(k.Forbid(k.Ban.REFILLS)))), foe=FREE).spend(ana=2).roll(ana=6)
    assert table.choices("ana").rewards == (Reward(RewardKind.PUSH),)
    table.refuses("not_a_reward", c.ChooseReward("ana", RewardKind.REFILL, "stability"))


def test_a_card_that_stops_fighting_excuses_its_holder_at_no_cost():
    table = Table("ben", ana=sheet(STUNNED))
    assert table.told(e.Excused) == [e.Excused("Ana", "Stunned")]
    assert (table.fight.absent, table.fight.toll, table.waiting) == (0, 1, [("spend", "ben")])
    table.refuses("card_forbids_tests", c.Recall("ana"))
    table.elsewhere("ana", hand=()).do(c.Recall("ana"))
    assert table.fight.fighter("ana").fights


def test_stopped_in_the_middle_of_a_fight_they_are_excused_and_refunded():
    table = Table("ana", "ben", foe=FREE).spend(ana=2, ben=0).elsewhere("ana", hand=sheet(STUNNED).hand)
    table.refuses("card_forbids_tests", c.Roll("ana"))
    table.roll(ben=4)
    assert (table.fight.fighter("ana").presence, table.points("ana")) == (Presence.EXCUSED, 6)
    assert table.fight.outcome.ending is Ending.VICTORY


def test_a_card_that_leaves_nobody_to_fight_calls_it_off():
    assert Table(ana=sheet(STUNNED)).fight.outcome.ending is Ending.CALLED_OFF
    table = alone().elsewhere("ana", hand=sheet(STUNNED).hand)
    table.do(closing(table.fight, table.sheets))
    assert table.fight.outcome.ending is Ending.CALLED_OFF


def test_a_ban_that_the_foe_deals_does_not_unmake_the_turn():
    table = alone(foe=dog(toll=0, minor=(STUNNED,))).roll(ana=3)
    assert (table.fight.outcome.ending, table.told(e.Excused)) == (Ending.DEFEAT, [])


def test_the_foes_card_acts_on_receipt_in_public_also_in_place_of_a_toll():
    table = alone(foe=dog(minor=(GASH,)), stability=6).roll(ana=4)
    table.do(c.SettleToll("ana", None), 4)
    (told,) = table.told(e.CardsPlayed)
    assert (table.points("ana", "stability"), told.played[0].faces, told.private) == (2, (4,), "")


def test_a_player_is_warned_when_the_minor_card_would_bring_the_final_one():
    two = card(when(t.RECEIPT, k.Gain("Scar")), leads_to=[SCAR])
    assert alone(SCAR, foe=dog(minor=(two,))).roll(ana=4).choices("ana").toll.danger == Danger(dead=1)


def test_a_held_card_answers_the_margin_before_the_cap_in_private():
    table = Table(ana=sheet(card(when(replace(WINS, by=4), k.Shed()))), foe=FREE).spend(ana=2).roll(ana=6)
    assert (table.cards("ana"), [one.private for one in table.told(e.CardsPlayed)]) == ([], ["ana"])


def with_a_rescuer(ana, foe):
    return Table("ben", ana=ana, foe=foe).spend(ana=0, ben=2).roll(ben=6)


def test_a_rescue_cancels_the_card_with_all_that_it_did():
    table = with_a_rescuer(before := sheet(SCAR, SCAR, stability=6), dog(toll=0, minor=(GASH,)))
    table.do(c.Roll("ana"), 3, 4)
    assert (table.fate("ana"), table.points("ana", "stability")) == (Fate.DYING, 2)
    assert table.choose("ben", RewardKind.RESCUE, "ana", consent=True).sheets["ana"] == before


WORSENS = card(when(WINS, k.Gain("Scar")), leads_to=[SCAR])


@pytest.mark.parametrize("deadly", [WORSENS, card(when(WINS, k.Leave(dies=True)))])
def test_a_death_that_a_held_card_brings_waits_for_the_rewards_too(deadly):
    before = sheet(SCAR, deadly)
    saved, lost = (with_a_rescuer(before, FREE).roll(ana=4) for _ in range(2))
    assert saved.fate("ana") is Fate.DYING
    assert saved.choose("ben", RewardKind.RESCUE, "ana", consent=True).sheets["ana"] == before
    assert lost.choose("ben", RewardKind.PUSH).fate("ana") is Fate.DEAD


def test_a_correction_that_unmakes_such_a_death_frees_the_rescuers_reward():
    before = sheet(SCAR, card(when(replace(WINS, by=2), k.Lose("stability"), k.Leave(dies=True))))
    table = with_a_rescuer(before, FREE).roll(ana=6).choose("ben", RewardKind.RESCUE, "ana", consent=True)
    assert (table.modify(ana=1).sheets["ana"], table.waiting) == (before, [("reward", "ben")])


def test_a_correction_takes_back_a_card_with_all_that_it_did():
    table = alone(foe=dog(toll=0, minor=(GASH,)))
    table.do(c.Roll("ana"), 3, 6)
    assert table.points("ana", "stability") == 0
    assert table.modify(everyone=-1).sheets["ana"] == sheet()


def test_a_correction_rolls_no_die_and_leaves_a_new_cards_d6_owed():
    table = alone(foe=dog(toll=0, minor=(GASH,))).roll(ana=4).modify(everyone=1)
    assert ([held.marks for held in table.sheets["ana"].hand], table.points("ana", "stability")) == (
        [(Due(0),)],
        2,
    )


def test_a_rule_that_cannot_tell_two_margins_apart_keeps_its_die():
    table = alone(card(when(t.OwnTest(), k.Lose("health", extent=k.Extent.DIE))))
    table.do(c.Roll("ana"), 4, 2)
    table.modify(everyone=1)
    assert (table.points("ana", "health"), table.sheets["ana"].hand[0].marks) == (4, ())


def test_a_card_that_the_old_margin_shed_comes_back_and_has_its_say():
    wound = card(when(WINS, k.Shed()), when(t.OwnTest(), k.Lose("health")), when(FAILS, k.Lose("stability")))
    table = alone(wound).roll(ana=4).modify(everyone=1)
    assert table.cards("ana") == [wound, BITE]
    assert (table.points("ana", "health"), table.points("ana", "stability")) == (5, 1)


def test_a_card_that_is_taken_back_does_not_count_towards_a_death():
    table = alone(WORSENS).roll(ana=3).modify(everyone=-1)
    assert (table.cards("ana"), table.fate("ana")) == ([WORSENS, SCAR], Fate.IN_PLAY)


def test_a_toll_paid_with_points_that_a_card_gave_is_not_refunded_as_new_ones():
    eager = card(when(WINS, k.Regain("health", 2)))
    table = alone(eager, foe=dog(), settings=Settings(toll_after_failure=False), health=0)
    assert table.roll(ana=4).pay("ana", health=1).modify(everyone=1).points("ana", "health") == 0


def test_a_card_is_taken_back_as_it_now_is_so_that_an_undo_restores_it():
    table = alone().roll(ana=3)
    marked = replace(table.sheets["ana"].hand[0], marks=(Tried(0),))
    table.elsewhere("ana", hand=(marked,))
    assert table.do(c.SetColumn(Column.ESCAPE)).effects == (("ana", Discard(marked)),)


def test_a_death_that_is_corrected_away_does_not_silence_the_cards_held():
    table = alone(SCAR, card(when(WINS, k.Shed()))).roll(ana=3)
    assert table.fate("ana") is Fate.DEAD
    assert (table.modify(everyone=-1).cards("ana"), table.fate("ana")) == ([SCAR], Fate.IN_PLAY)


def test_nor_the_card_that_is_dealt_in_place_of_the_fatal_one():
    fright = card(when(t.RECEIPT, k.Lose("stability")), harms=(Harm.SHOCK,))
    table = alone(SCAR, SCAR, foe=dog(toll=0, minor=(fright,))).roll(ana=2).modify(everyone=-1)
    assert (table.fate("ana"), table.points("ana", "stability")) == (Fate.IN_PLAY, 1)
