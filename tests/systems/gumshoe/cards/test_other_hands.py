"""Cards that reach from one character's hand to another's."""

import re

import pytest

from combat.ability_tests import AbilityTest
from combat.card_rules import consequences as c
from combat.card_rules import triggers as t
from combat.card_rules.measures import MISS
from combat.card_rules.rules import Line, when, while_held
from combat.cards import Stakes
from rolnegro.systems.gumshoe.ability_tests.actions.plain_tests import ask_for_test
from tests.combat.cards.hand import card
from tests.factories import by
from tests.play.table import GM, Table
from tests.replays import replayed
from tests.systems.gumshoe.fights.test_correcting import confirm, preview
from tests.systems.gumshoe.moving_on.test_moving_on import move_on, undo

pytestmark = pytest.mark.django_db


@pytest.fixture
def table():
    return replayed(Table, ("Greta", "Lourdes", "Fabian"))


def seen_by(table, who):
    return (
        table.read(who)
        + table.read(who, "character", table.keys[who])
        + table.read(who, "character", table.keys["Greta"])
    )


def lend_to_lourdes(table, *rules):
    table.deal("Fabian", "Desazón", while_held(c.Modify(-1)))
    lends = when(t.Exposes("la ven"), c.Gain("Desazón", lent=True))
    offer = table.deal("Greta", "Llaga", *rules, lends)
    query = {"event": re.search(r"event=(\w+)", table.get(GM, "story").text)[1]}
    move_on(table, "story", query=query, who=[table.keys["Lourdes"]])
    return offer


def test_a_lent_card_sways_a_test_names_no_lender_and_goes_and_comes_back_with_it(table):
    lend_to_lourdes(table, when(t.At(t.Moment.INTERVAL), c.Shed()))
    assert "It comes from another character’s card" in seen_by(table, "Lourdes")
    move_on(table, "interval", who=list(table.keys.values()))
    assert [table.hand(one) for one in ("Greta", "Lourdes", "Fabian")] == [[], [], ["Desazón"]]
    assert "Llaga" not in seen_by(table, "Lourdes")
    undo(table)
    assert [table.hand(one) for one in ("Greta", "Lourdes")] == [["Llaga"], ["Desazón"]]


def test_the_end_of_a_loan_is_not_signed_by_the_lender_and_a_new_lender_renews_nothing(table):
    offer = lend_to_lourdes(table, when(t.Chooses("Vendarla"), c.Shed()))
    table.do("Greta", "play_card", *offer, scene=table.scene)
    history = table.source("Lourdes", "character", table.keys["Lourdes"]).partition('id="history"')[2]
    assert "Another character’s card" in history
    assert str(table.members["Lourdes"]) in history
    assert str(table.members["Greta"]) not in history
    table.deal("Greta", "Pústula", when(t.Exposes("la ven"), c.Gain("Desazón", lent=True)))
    assert table.hand("Lourdes") == []


@pytest.mark.parametrize(("ends", "hand"), [(False, ["Desazón"]), (True, [])])
def test_a_loan_comes_back_from_aside_with_its_lender_within_the_scenario(table, ends, hand):
    aside = when(t.Chooses("Taparla"), c.SetContinuity(on=True), c.SetAside())
    offer = lend_to_lourdes(table, aside, when(t.At(t.Moment.INTERVAL), c.SetAside(on=False)))
    table.do("Greta", "play_card", *offer, scene=table.scene)
    assert table.hand("Lourdes") == []
    if ends:
        move_on(table, "scenario", who=list(table.keys.values()))
    move_on(table, "interval", who=list(table.keys.values()))
    assert (table.sheet("Greta").hand[0].is_aside, table.hand("Lourdes")) == (False, hand)


def test_a_correction_brings_back_a_lender_with_what_it_lent_and_does_so_again_after_an_undo(table):
    lend_to_lourdes(table, when(t.OwnTest(result=t.RequiredResult.FAILURE), c.Shed()))
    table.start()
    table.spend(0, 0, 0)
    table.roll("Greta", 3)
    for _ in range(2):
        assert ("Llaga" in table.hand("Greta"), table.hand("Lourdes")) == (False, [])
        confirm(table, preview(table, "add_modifier", label="Niebla", value="-1"), "add_modifier")
        assert [table.hand(one) for one in ("Greta", "Lourdes")] == [["Llaga"], ["Desazón"]]
        table.undo()


def test_a_lent_card_that_was_taken_back_stays_gone_when_its_lender_returns(table):
    aside = when(t.Chooses("Taparla"), c.SetAside())
    offer = lend_to_lourdes(table, aside, when(t.At(t.Moment.INTERVAL), c.SetAside(on=False)))
    table.do("Greta", "play_card", *offer, scene=table.scene)
    undo(table, correct="")
    move_on(table, "interval", who=list(table.keys.values()))
    assert (table.sheet("Greta").hand[0].is_aside, table.hand("Lourdes")) == (False, [])


def test_a_card_answers_anothers_push_and_test_unknown_to_them(table):
    table.deal("Greta", "Recelo", when(t.OthersPush(), c.Lose("health")), when(t.OthersTest(), c.Shed()))
    offer = table.deal("Lourdes", "Tos", when(t.OffersTest("health"), c.Shed()))
    table.do("Lourdes", "spend_push", table.scene, who=table.keys["Lourdes"], body="Insisto.")
    table.do("Lourdes", "play_card", *offer, scene=table.scene, spend=0, dice=[1])
    assert (table.sheet("Greta").points("health"), table.hand("Greta")) == (3, [])
    assert "“Recelo”: Health −1" in table.read("Greta")
    assert not re.search("Recelo|Health −1|cards of Greta", seen_by(table, "Lourdes"))


def test_a_card_answers_a_roll_in_a_fight_unknown_to_the_roller_until_that_is_undone(table):
    table.deal("Greta", "Recelo", when(t.OthersTest(), c.Shed()))
    table.start()
    table.spend(0, 0, 0)
    table.roll("Lourdes", 5)
    assert table.hand("Greta") == []
    assert "Recelo" not in seen_by(table, "Lourdes") + table.log("Lourdes")
    table.undo()
    assert table.hand("Greta") == ["Recelo"]


def test_the_holder_picks_a_pool_to_refill(table):
    table.set_pools("Greta", health=1, athletics=0)
    offer = table.deal("Greta", "Alivio", when(t.Chooses("Descansar"), c.RefillOne()))
    table.do("Greta", "play_card", *offer, scene=table.scene, pool="health")
    assert [table.sheet("Greta").points(one) for one in ("health", "athletics")] == [4, 0]


def test_a_card_that_counts_its_miss_tells_nothing_of_a_hidden_difficulty(table):
    bleeds = card(when(t.RECEIPT, Line(c.Lose("health"), per=MISS)))
    test = AbilityTest("stability", 12, Stakes(major=(bleeds,)))
    ask_for_test(by(table.members[GM]), table.scene, [table.keys["Greta"]], test, hidden=True)
    table.answer("Greta", "test", spend=0, dice=[1])
    assert table.sheet("Greta").points("health") == 2
    assert "The miss that dealt it counts as 2." in seen_by(table, "Greta")
