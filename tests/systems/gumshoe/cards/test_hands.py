"""The buttons of a hand."""

import re

import pytest

from combat.card_rules import consequences as c
from combat.card_rules import triggers as t
from combat.card_rules.measures import Counted
from combat.card_rules.rules import Line, when, while_held
from combat.sheet_edits import SheetEdit
from rolnegro.characters.models import Character
from rolnegro.scenes.models import Roll
from rolnegro.systems.gumshoe.investigation.ability_list import store
from rolnegro.systems.gumshoe.sheets.actions import adjust
from tests.factories import by
from tests.play.pages import form_on
from tests.play.table import GM, Table, text
from tests.replays import replayed

pytestmark = pytest.mark.django_db

TREATED = when(t.AllyTest("health", 4), c.Shed())


@pytest.fixture
def table():
    return replayed(Table, ("Greta", "Lourdes", "Fabian"))


def buttons(table, who, *where):
    page = table.get(who, *(where or ("own_hands", table.scene)))
    return re.findall(r'href="[^"]*/cards/[^"]*">([^<]*)</a>', page.text)


def ask(table, card, ally):
    return table.do("Greta", "play_card", *card, scene=table.scene, ally=table.keys[ally])


def test_a_hand_has_a_button_for_each_way_out_and_says_why_another_is_closed(table):
    ways = [
        when(trigger, c.Shed())
        for trigger in (t.Pays("health", 2), t.Pays(c.PUSHES, 3), t.OffersTest("stability"))
    ]
    table.deal("Greta", "Corte", *ways, TREATED, when(t.AllyPays(c.PUSHES), c.Shed(), wait=2))
    table.wound("Greta", 2)

    on_offer = ["Pay 2 points of Health", "Test Stability", "Ask an ally for Health"]
    assert buttons(table, "Greta") == buttons(table, GM, "character", table.keys["Greta"]) == on_offer
    page = table.read("Greta", "own_hands", table.scene)
    assert "Pay 3 Pushes. Pushes needed: 3. Pushes left: 2." in page
    assert "Intervals still to pass: 2." in page
    assert "One more Injury kills." in page
    assert "One more Shock" not in page
    assert "Corte" not in table.read("Lourdes", "own_hands", table.scene)
    assert "Corte" not in table.read("Lourdes") + table.read("Lourdes", "character", table.keys["Greta"])


def test_paying_sheds_the_card_once_however_often_it_is_sent(table):
    card = table.deal("Greta", "Corte", when(t.Pays("health", 2), c.Shed()))
    sent = [table.do("Greta", "play_card", *card, scene=table.scene, form_key="same") for _ in range(2)]

    assert sent[0].url == sent[1].url
    assert (table.hand("Greta"), table.sheet("Greta").points("health")) == ([], 2)
    assert "Greta pays 2 points of Health for “Corte”." in table.read("Lourdes")
    late = table.rebuffed("Greta", "play_card", *card, scene=table.scene, body="Me vendo.")
    assert form_on(late)["body"] == "Me vendo."
    assert "no longer in the hand" in text(late)


def test_a_cards_own_test_is_tried_once_and_other_cards_answer_it_in_private(table):
    table.deal("Greta", "Manía", when(t.OwnTest(result=t.RequiredResult.FAILURE), c.Lose("athletics")))
    card = table.deal(
        "Greta", "Corte", when(t.OffersTest("stability", 5), c.Shed()), while_held(c.Modify(-1))
    )
    assert "Corte −1" in table.read("Greta", "play_card", *card)
    table.rebuffed("Greta", "play_card", *card, scene=table.scene, spend=5)
    table.do("Greta", "play_card", *card, scene=table.scene, spend=1, dice=[4])

    assert "“Corte”: nothing changes." in table.read("Lourdes")
    assert "Manía" not in table.read("Lourdes")
    assert "“Manía”: Athletics −1." in table.read("Greta")
    assert "One try each" in text(table.rebuffed("Greta", "play_card", *card, scene=table.scene, spend=0))


def test_a_roll_that_a_card_calls_for_leads_the_scene_until_it_is_made(table):
    card = table.deal("Greta", "Fiebre", when(t.RECEIPT, Line(c.Lose("health", 3), 1, 2)))
    assert "“Fiebre” calls for a roll" in table.read("Greta")
    table.do("Greta", "play_card", *card, scene=table.scene, dice=[2])

    assert (table.sheet("Greta").points("health"), Roll.unfiltered.get().faces) == (1, [[6, 2]])
    assert buttons(table, "Greta") == []


def test_each_ally_has_one_try_and_a_success_ends_the_other_requests(table):
    card = table.deal("Greta", "Corte", TREATED)
    ask(table, card, "Lourdes")
    assert "already" in text(
        table.rebuffed("Greta", "play_card", *card, scene=table.scene, ally=table.keys["Lourdes"])
    )
    table.answer("Lourdes", "aid", spend=1, dice=[2])
    again = table.rebuffed("Greta", "play_card", *card, scene=table.scene, ally=table.keys["Lourdes"])
    assert "Lourdes has tried already" in text(again)
    assert (table.hand("Greta"), table.sheet("Lourdes").points("health")) == (["Corte"], 3)

    other = table.deal("Greta", "Golpe", TREATED)
    ask(table, other, "Lourdes")
    ask(table, other, "Fabian")
    table.answer("Fabian", "aid", spend=0, dice=[4])
    assert (table.hand("Greta"), table.asked("aid")) == (["Corte"], set())
    assert "“Golpe”: it is discarded." in table.read("Lourdes")


def test_an_ally_pays_or_declines_and_is_told_when_the_card_is_gone(table):
    card = table.deal("Greta", "Corte", when(t.AllyPays(c.PUSHES), c.Regain("health"), times=2))
    table.set_pools("Greta", health=0)
    for _ in range(2):
        ask(table, card, "Lourdes")
        table.answer("Lourdes", "aid")
    assert (table.sheet("Lourdes").pushes, table.sheet("Greta").points("health")) == (0, 1)

    ask(table, card, "Fabian")
    adjust(by(table.members[GM]), table.keys["Greta"], SheetEdit(discards=(card[1],)), "Curada")
    assert "no longer in the hand" in table.read("Fabian")
    table.rebuffed("Fabian", "prompt", table.prompt("Fabian", "aid"))
    table.answer("Fabian", "aid", choice="decline", body="Ya no hace falta.")
    assert (table.sheet("Fabian").pushes, table.asked("aid")) == (2, set())


def test_nobody_treats_from_another_scene(table):
    card = table.deal("Greta", "Corte", TREATED)
    ask(table, card, "Lourdes")
    table.restage("Lourdes", "Fabian")
    refused = table.rebuffed("Lourdes", "prompt", table.prompt("Lourdes", "aid"), spend=0)
    assert "Greta is no longer in this scene." in text(refused)
    assert "is in none" in table.read("Greta", "play_card", *card)


def test_a_test_with_a_price_offers_only_the_points_that_are_left(table):
    card = table.deal("Greta", "Corte", when(t.OffersTest("health", 4, "health", 3), c.Shed()))
    assert buttons(table, "Greta") == ["Test Health (3 points of Health)"]
    assert re.findall(r'name="spend" value="(\d)"', table.get("Greta", "play_card", *card).text) == ["0", "1"]
    table.do("Greta", "play_card", *card, scene=table.scene, spend=1, dice=[3])
    assert (table.hand("Greta"), table.sheet("Greta").points("health")) == ([], 0)


def test_a_forced_failure_is_announced_and_explained(table):
    doomed = while_held(c.Modify(2, sway=c.Sway.FAIL))
    card = table.deal("Greta", "Gafe", when(t.OffersTest("stability"), c.Shed()), doomed)
    told = "“Gafe” makes this test fail by at least 2."
    assert told in table.read("Greta", "play_card", *card)
    table.do("Greta", "play_card", *card, scene=table.scene, spend=0, dice=[6])
    assert told in table.read("Lourdes")
    assert table.hand("Greta") == ["Gafe"]


def test_a_kind_of_push_is_paid_only_by_someone_with_the_ability_in_either_language_or_renamed(table):
    card = table.deal("Greta", "Duda", when(t.Pays(c.PUSHES, kinds="Fotografia"), c.Shed()))
    refused = table.rebuffed("Greta", "play_card", *card, scene=table.scene)
    assert "It takes one of these investigative abilities: Fotografia." in text(refused)
    store(Character.objects.get(key=table.keys["Greta"]), ("Photography",))
    for old, new in ("Photography", "Darkroom"), ("Darkroom", "Lenses"):
        table.do(GM, "edit_investigative", query={"ability": old}, name=new)
    table.do("Greta", "play_card", *card, scene=table.scene)
    assert (table.hand("Greta"), table.sheet("Greta").pushes) == ([], 1)


def test_a_card_answers_a_push_in_private_and_a_fatal_one_is_warned_of(table):
    table.deal("Greta", "Pena", when(t.SpendsPush(), c.Lose("health", 2), Line(c.Leave(dies=True), 1, 1)))
    assert "Greta could die (17%)." in table.read("Greta", "spend_push", table.scene)
    table.do("Greta", "spend_push", table.scene, who=table.keys["Greta"], body="Insisto.", dice=[3])
    assert (table.sheet("Greta").pushes, table.sheet("Greta").points("health")) == (1, 2)
    assert "“Pena” rolls 3: Health −2." in table.read("Greta")
    assert "Pena" not in table.read("Lourdes")


def test_a_loss_is_shared_out_on_a_form_that_refuses_a_wrong_sum(table):
    body = c.Scope(abilities=("athletics", "health"))
    before = table.sheet("Greta")
    holder, key, _ = table.deal("Greta", "Golpe", when(t.RECEIPT, c.LoseShared(2, body)))
    assert "“Golpe” costs you points" in table.read("Greta")
    short = table.rebuffed("Greta", "play_card", holder, key, 1, scene=table.scene, lose_health=1)
    assert "must add up to 2" in text(short)
    table.do("Greta", "play_card", holder, key, 1, scene=table.scene, lose_health=0, lose_athletics=2)
    assert [before.points(one) - table.sheet("Greta").points(one) for one in body.abilities] == [2, 0]
    assert "costs you points" not in table.read("Greta")


def test_moving_a_loss_does_not_tell_the_scene_of_its_card(table):
    loss = when(t.RECEIPT, c.LoseShared(2, c.Scope(abilities=("athletics", "health"))))
    holder, key, _ = table.deal("Greta", "Golpe", loss)
    before = table.read("Lourdes")
    assert "posted in private" in table.read("Greta", "play_card", holder, key, 1)
    table.do("Greta", "play_card", holder, key, 1, scene=table.scene, lose_athletics=2, body="Cojeo.")
    assert table.read("Lourdes") == before
    for reader in ("Greta", GM):
        assert all(told in table.read(reader) for told in ("makes a choice for “Golpe”", "Cojeo."))


def test_a_choice_discards_the_card_that_was_picked_and_tells_its_story(table):
    table.deal("Greta", "Asco")
    _, picked, _ = table.deal("Greta", "Miedo", when(t.RECEIPT, c.CountAs(Counted.SHOCKS, 0)))
    rule = when(t.Chooses("Gritar"), c.ShedOther(), c.Narrate("<b>te oyen</b>"))
    card = table.deal("Greta", "Rabia", rule)
    assert buttons(table, "Greta") == ["Gritar"]
    table.do("Greta", "play_card", *card, scene=table.scene, picked=picked)
    assert table.hand("Greta") == ["Asco", "Rabia"]
    assert "&lt;b&gt;te oyen" in table.get("Lourdes", "scene", table.scene).text
