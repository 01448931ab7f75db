"""Every form that can take a character out of play says so, with the chance, and its result leads with it."""

import re

import pytest

from combat.card_rules.consequences import Leave, Shed
from combat.card_rules.rules import Line, when
from combat.card_rules.triggers import RECEIPT, AllyPays, AllyTest, OffersTest, OwnTest, Pays
from rolnegro.decks.models import Card
from rolnegro.scenes.models import Post
from tests.play.death_warnings import lead, warns_first
from tests.play.pages import form_on
from tests.play.table import GM, text
from tests.play.tour_tests import write_hazard

UNTOLD = "This roll could kill Greta, or take them out of play"


def by_spend(page):
    """The warning in each row of spends."""
    in_a_fight = re.findall(r'class="spend-taps__more">(.*?)</p>', page.text, re.DOTALL)
    options = re.findall(r"<label>(.*?)</label>", page.text, re.DOTALL)
    rows = in_a_fight or [row for row in options if 'name="spend"' in row]
    return ["".join(re.findall(r'spends__danger">(.*?)<', row)) for row in rows]


def test_each_spend_gives_its_chance_to_its_own_player_alone(fight):
    assert not any(by_spend(fight.get("Greta", "scene", fight.scene)))
    fight.wound("Greta", 2)
    chances = [f"Greta could die ({one}%)." for one in (50, 33, 17)] + [""] * 4
    assert by_spend(fight.get("Greta", "scene", fight.scene)) == chances
    assert by_spend(fight.get("Greta", "fight_plan", fight.fight, fight.keys["Greta"])) == chances
    assert "could die" not in fight.read("Lourdes")


def test_a_spend_that_leaves_nothing_for_the_toll_is_certain_death(fight):
    fight.wound("Greta", 2)
    fight.set_pools("Greta", athletics=0, health=0)
    assert by_spend(fight.get("Greta", "scene", fight.scene))[5:] == ["", "Greta will die."]


def test_a_roll_a_plan_to_roll_and_rolling_for_everyone(turns):
    turns.wound("Greta", 2)
    warning = "Greta could die (17%)."
    assert warning in turns.read("Greta")
    assert warning in turns.read("Greta", "fight_plan", turns.fight, turns.keys["Greta"])
    assert warning in turns.read(GM, "direct_encounter", turns.fight)
    turns.roll("Greta", 1)
    assert lead(turns, "Lourdes").startswith("That was the final Injury: Greta will die")


def test_a_plan_made_during_the_vote_gives_away_no_difficulty(table):
    table.wound("Greta", 2)
    table.start(agreed="")
    assert UNTOLD in table.read("Greta", "fight_plan", table.fight, table.keys["Greta"])
    assert "could kill" not in table.read("Lourdes", "fight_plan", table.fight, table.keys["Lourdes"])


def test_the_rewards_name_whoever_they_leave_to_die(fight):
    fight.wound("Greta", 2)
    fight.spend(0, 3)
    fight.roll("Lourdes", 6)
    fight.close_phase(dice=[1])
    warning = "Greta is at death’s door, and dies when the fight ends"
    assert (warning in fight.read("Lourdes"), warning in fight.read(GM, "direct_encounter", fight.fight)) == (
        True,
        True,
    )


def test_a_hazard_warns_the_gm_who_throws_it_or_rolls_it_and_its_victim(table):
    table.wound("Greta", 2)
    hazard, warning = write_hazard(table), "With no spend: Greta could die (50%)."
    form = form_on(table.get(GM, "request_roll", table.scene, kind="hazard")) | {
        "hazard": hazard,
        "other_difficulty": 5,
    }
    warns_first(table, ("request_roll", table.scene), form, "With no spend: Greta could die (67%).")
    table.do(GM, "settle_test", table.scene, Post.unfiltered.get().key, choice="waive")
    table.do(GM, "request_roll", table.scene, kind="hazard", hazard=hazard, who=list(table.keys.values()))
    assert warning in table.read(GM)
    assert by_spend(table.get("Greta", "scene", table.scene))[2:] == ["Greta could die (17%).", "", ""]
    table.answer("Greta", "test", spend=0, dice=[1])
    assert lead(table, "Lourdes").startswith("Greta dies.")


def test_a_hidden_difficulty_gives_the_same_warning_whatever_it_is(table):
    table.wound("Greta", 2)
    hazard, forms = write_hazard(table), []
    for difficulty in (1, 8):
        thrown = {
            "hazard": hazard,
            "who": [table.keys["Greta"]],
            "hidden": "on",
            "other_difficulty": difficulty,
        }
        table.do(GM, "request_roll", table.scene, kind="hazard", **thrown)
        page = table.get("Greta", "prompt", table.prompt("Greta", "test"))
        forms.append((text(page), form_on(page)["odds_seen"]))
        table.answer("Greta", "test", by=GM, choice="waive")
    assert forms[0] == forms[1]
    assert UNTOLD in forms[0][0]


def test_a_card_that_answers_any_test(table):
    table.deal("Greta", "Al límite", when(OwnTest(), Line(Leave(dies=False), 1, 2)))
    assert set(by_spend(table.get("Greta", "roll_test", table.scene))) == {"Greta could leave play (33%)."}


@pytest.mark.parametrize(
    ("rule", "warning", "dice"),
    [
        (
            when(OffersTest("health", 4), Shed(), Line(Leave(True), on_failure=True)),
            "Greta could die (50%).",
            [1],
        ),
        (when(RECEIPT, Line(Leave(True), 1, 1)), "Greta could die (17%).", [1]),
        (when(Pays("health"), Leave(True)), "Greta will die.", []),
    ],
    ids=["test", "owed roll", "payment"],
)
def test_playing_a_card(table, rule, warning, dice):
    card = table.deal("Greta", "Veneno", rule)
    assert warning in table.read("Greta", "play_card", *card)
    table.do("Greta", "play_card", *card, scene=table.scene, spend=0, dice=dice)
    assert lead(table, "Lourdes").startswith("Greta dies.")


@pytest.mark.parametrize(
    ("rule", "warning", "dice"),
    [
        (
            when(AllyTest("health", 4), Shed(), Line(Leave(True), on_failure=True)),
            "Greta could die (50%).",
            [1],
        ),
        (when(AllyPays("health"), Line(Leave(True), 1, 1)), "Greta could die (17%).", [1]),
    ],
    ids=["test", "payment"],
)
def test_a_treatment_warns_whoever_asks_and_whoever_gives_it(table, rule, warning, dice):
    card = table.deal("Greta", "Bala alojada", rule)
    assert f"{warning} Whoever you ask is told of this." in table.read("Greta", "play_card", *card)
    table.do("Greta", "play_card", *card, scene=table.scene, ally=table.keys["Lourdes"])
    assert warning in table.read("Lourdes")
    table.answer("Lourdes", "aid", spend=0, dice=dice)
    assert lead(table, "Lourdes").startswith("Greta dies.")


def test_dealing_a_final_card_by_hand(table):
    table.wound("Greta", 2)
    route, bite = ("adjust_character", table.keys["Greta"]), Card.objects.get(title="Mordisco").key
    form = form_on(table.get(GM, *route)) | {"deal": bite, "reason": "Un perro"}
    table.do(GM, *route, **form | {"discards": [table.sheet("Greta").hand[0].key]})
    done = warns_first(table, route, form, "Greta will die.")
    assert "Greta dies. The sheet of Greta is changed." in text(table.client(GM).get(done.url))


def test_rolling_for_everyone_waits_for_a_warning_that_the_panel_did_not_have(turns):
    form = form_on(turns.get(GM, "direct_encounter", turns.fight), turns.url("close_phase", turns.fight))
    turns.wound("Greta", 2)
    warns_first(turns, ("close_phase", turns.fight), form, "Greta could die (17%).", dice=[4, 4])


def test_ending_a_fight_names_whoever_is_dying(turns):
    turns.wound("Greta", 2)
    turns.roll("Greta", 1)
    assert "Greta is at death’s door, and dies if the costs stand." in turns.read(
        GM, "end_encounter", turns.fight
    )


def test_the_test_after_a_killing(turns):
    turns.close_phase(dice=[4, 4])
    turns.deal("Greta", "Insomnio")
    turns.deal("Greta", "Temblor")
    route = ("ask_killing_test", turns.fight)
    form = form_on(turns.get(GM, "direct_encounter", turns.fight), turns.url(*route))
    warns_first(turns, route, form, "With no spend: Greta could leave play (83%).")
