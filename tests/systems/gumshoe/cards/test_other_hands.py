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


def test_a_lent_card_sways_a_test_names_no_lender_and_goes_and_comes_back_with_it(table):
    table.deal("Fabian", "Desazón", while_held(c.Modify(-1)))
    lends = when(t.Exposes("la ven"), c.Gain("Desazón", lent=True))
    table.deal("Greta", "Llaga", lends, when(t.At(t.Moment.INTERVAL), c.Shed()))
    query = {"event": re.search(r"event=(\w+)", table.get(GM, "story").text)[1]}
    move_on(table, "story", query=query, who=[table.keys["Lourdes"]])
    assert "It comes from another character’s card" in seen_by(table, "Lourdes")
    move_on(table, "interval", who=list(table.keys.values()))
    assert [table.hand(one) for one in ("Greta", "Lourdes", "Fabian")] == [[], [], ["Desazón"]]
    assert "Llaga" not in seen_by(table, "Lourdes")
    undo(table)
    assert [table.hand(one) for one in ("Greta", "Lourdes")] == [["Llaga"], ["Desazón"]]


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
