"""The dog is at difficulty 4. A command that is given no faces fails the test if it rolls."""

from dataclasses import replace

import pytest

from combat.card_rules import consequences as k
from combat.card_rules import triggers as t
from combat.card_rules.marks import Due
from combat.card_rules.rules import Line, when
from combat.cards import HeldCard
from combat.effects import Deal
from combat.fight import commands as c
from combat.fight.events import CardsPlayed
from combat.hands import offers
from combat.hands.playing import Play
from combat.sheets import Fate
from tests.combat.cards.hand import HOUSE, card
from tests.combat.table import SCAR, Dice, Table, dog, sheet

LOSE_A_DIE = k.Lose("stability", extent=k.Extent.DIE)
GASH = card(when(t.RECEIPT, LOSE_A_DIE), title="Gash")
NERVES = card(when(t.OwnTest(result=t.RequiredResult.FAILURE), LOSE_A_DIE), title="Nerves")


def alone(*held, toll=0, minor=()):
    return Table(ana=sheet(*held, stability=6), foe=dog(toll=toll, minor=minor, major=())).spend(ana=0)


def roll_what_is_owed(table, face):
    play = Play(table.sheets["ana"], HOUSE, Dice(face), "scene-")
    offers.take_up(play, offers.offers(play.sheet)[0])
    table.affect("ana", *play.effects)


def standing(table):
    return table.points("ana", "stability"), [held.marks for held in table.sheets["ana"].hand]


def test_a_card_dealt_again_shows_the_same_face():
    table = alone(minor=(GASH,))
    table.do(c.Roll("ana"), 3, 5)
    for away in (-1, 1):
        assert standing(table.modify(everyone=away)) == (6, [])
        assert standing(table.modify()) == (1, [()])


def test_so_do_the_cards_that_it_leads_to():
    worsens = card(when(t.RECEIPT, Line(k.Trade("Gash"), 1, 2)), leads_to=[GASH])
    table = alone(minor=(worsens,))
    table.do(c.Roll("ana"), 3, 2, 4)
    table.modify(everyone=-1).modify()
    assert (table.cards("ana"), standing(table)) == ([GASH], (2, [()]))


def test_and_the_same_card_taken_in_place_of_a_toll():
    table = alone(toll=1, minor=(GASH,))
    table.do(c.Roll("ana"), 3, 5)
    assert standing(table.modify(everyone=-1).refuse_toll("ana")) == (1, [()])


def test_a_held_card_that_answers_again_shows_the_same_face():
    table = alone(NERVES)
    table.do(c.Roll("ana"), 3, 5)
    assert standing(table.modify(everyone=-1)) == (6, [()])
    assert standing(table.modify()) == (1, [()])


def test_a_roll_that_was_owed_and_made_is_not_owed_again():
    for table in (alone(minor=(GASH,)), alone(NERVES)):
        roll_what_is_owed(table.roll(ana=4).modify(everyone=1), 5)
        assert standing(table.modify().modify(everyone=1)) == (1, [()])
        assert len(table.told(CardsPlayed)) == 1


def test_a_roll_that_is_still_owed_stays_owed():
    table = alone(minor=(GASH,)).roll(ana=4).modify(everyone=1).modify().modify(everyone=1)
    assert [offer.due for offer in offers.offers(table.sheets["ana"])] == [True]


def test_it_is_not_rolled_as_well_when_its_card_is_taken_in_place_of_a_toll():
    table = alone(toll=1, minor=(GASH,)).roll(ana=4).modify(everyone=1).modify().refuse_toll("ana")
    assert standing(table) == (6, [(Due(0),)])


def test_a_fighter_who_has_rolled_can_still_key_a_cache():
    table = alone(minor=(GASH,))
    table.do(c.Roll("ana"), 3, 5)
    fighter = table.modify(everyone=-1).fight.fighter("ana")
    assert {fighter: "drawn"}[replace(fighter)] == "drawn"


@pytest.mark.parametrize(("deals", "held"), [(k.Gain, [(), ()]), (k.Trade, [()])])
def test_nor_is_that_of_a_card_which_a_held_one_dealt(deals, held):
    reopens = card(when(t.OwnTest(result=t.RequiredResult.FAILURE), deals("Gash")), leads_to=[GASH])
    table = alone(reopens).roll(ana=4).modify(everyone=1)
    roll_what_is_owed(table, 5)
    rolled = table.sheets["ana"]
    assert standing(table) == (1, held)
    for _time in range(2):
        assert (standing(table.modify()), table.cards("ana")) == ((6, [()]), [reopens])
        assert table.modify(everyone=1).sheets["ana"] == rolled


@pytest.mark.parametrize(("deals", "fate"), [(k.Gain, Fate.DEAD), (k.Trade, Fate.IN_PLAY)])
def test_that_card_counts_against_the_hand_that_it_comes_back_to(deals, fate):
    reopens = card(when(t.OwnTest(result=t.RequiredResult.FAILURE), deals("Gash")), leads_to=[GASH])
    table = alone(reopens).roll(ana=4).modify(everyone=1)
    roll_what_is_owed(table, 5)
    table.modify().affect("ana", Deal(HeldCard("since", SCAR)))
    assert table.modify(everyone=1).fate("ana") is fate
