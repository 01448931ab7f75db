"""What a deadline does to the prompts that posts open."""

from datetime import timedelta

import pytest

from combat.ability_tests import AbilityTest
from combat.card_rules.consequences import Leave, Shed
from combat.card_rules.rules import Line, Rule, when
from combat.card_rules.triggers import RECEIPT, AllyPays
from combat.cards import Card, Harm, HouseRules, Severity, Stakes
from combat.death_risk import of_test
from combat.fight.standing_orders import FightOrders
from rolnegro.campaigns.automatic import OnSilence
from rolnegro.characters.models import Character
from rolnegro.pace.automation import STAND_INS
from rolnegro.pace.models import StandingOrders
from rolnegro.scenes.models import Prompt, Roll, Stuck
from rolnegro.scenes.prompts import kinds
from tests.access.visits import cursor_of
from tests.pace.orders import orders_for
from tests.play.table import GM
from tests.play.tour_tests import write_hazard
from tests.replays import replayed
from tests.systems.sombra.table import FAILURE, SUCCESS, SombraTable


@pytest.fixture
def table(db, clock):
    table = replayed(SombraTable)
    table.configure(pace_hours=24, on_silence=OnSilence.EXCUSE)
    return table


def ask(table):
    table.do(GM, "request_roll", table.scene, who=[table.keys["Greta"]], ability="athletics", difficulty=4)


def still_open():
    return list(
        Prompt.unfiltered.filter(closed_by=None, answered=False).values_list("character__name", "stuck")
    )


def test_every_prompt_outside_an_encounter_has_a_stand_in():
    """Nobody stands in for the GM."""
    the_gms = {"tie", "investigation", "clue_by_roll", "interval"}
    outside = {code for code, kind in kinds.PROMPT_KINDS.items() if not kind.in_encounter}
    assert set(STAND_INS) == outside - the_gms


def test_a_risk_is_seen_behind_a_second_die_and_a_spend_can_rule_it_out(table):
    deadly = Rule(RECEIPT, (Line(Leave(dies=True), low=5, high=5),))
    card = Card("Veneno", (Harm.INJURY,), Severity.MINOR, rules=(deadly,))
    test, sheet = AbilityTest("health", 4, Stakes(minor=(card,))), table.sheet("Greta")
    assert [bool(of_test(test, spend, sheet, HouseRules())) for spend in (0, 2, 3)] == [True, True, False]


def test_a_test_follows_the_default_and_then_the_orders(table, clock):
    ask(table)
    clock.tick(table, days=1)
    assert (still_open(), Roll.unfiltered.count()) == ([], 0)

    table.configure(on_silence=OnSilence.PLAY_SAFE)
    ask(table)
    clock.tick(table, 3, days=1)
    assert (Roll.unfiltered.count(), table.sheet("Greta").points("athletics")) == (1, 4)

    table.configure(on_silence=OnSilence.WAIT)
    ask(table)
    clock.tick(table, days=1)
    assert (still_open(), Roll.unfiltered.count()) == ([("Greta", Stuck.GM)], 1)

    orders = orders_for(FightOrders(test_spend=3, reserve=2)).dump()
    StandingOrders.objects.create(character=Character.objects.get(name="Greta"), stored=orders)
    ask(table)
    clock.tick(table, 3, days=1)
    assert (Roll.unfiltered.count(), table.sheet("Greta").points("athletics")) == (2, 2)


def test_a_hazard_is_not_excused_and_one_that_could_be_final_is_not_rolled(table, clock):
    table.wound("Lourdes", 2)
    who = [table.keys["Greta"], table.keys["Lourdes"]]
    table.do(GM, "request_roll", table.scene, kind="hazard", hazard=write_hazard(table), who=who)
    clock.tick(table, 3, 6, days=1)

    assert (table.hand("Greta"), Roll.unfiltered.count()) == (["Tos"], 1)
    assert still_open() == [("Lourdes", Stuck.GM)]


def test_the_gms_open_page_learns_of_a_test_left_to_them_with_no_pace_agreed(table, clock):
    table.configure(pace_hours=None)
    table.wound("Lourdes", 2)
    table.do(
        GM,
        "request_roll",
        table.scene,
        kind="hazard",
        hazard=write_hazard(table),
        who=[table.keys["Lourdes"]],
    )
    Prompt.unfiltered.update(time_left=timedelta(hours=3))
    clock.tick(table)
    seen = cursor_of(table.get(GM, "panel").text)
    clock.tick(table, days=1)

    assert still_open() == [("Lourdes", Stuck.GM)]
    assert cursor_of(table.get(GM, "panel").text) != seen


def test_an_opponent_rolls_and_an_ally_declines(table, clock):
    table.roll_as("Greta", against={"Lourdes": "notice"}, dice=FAILURE)
    rule = table.deal("Greta", "Temblor", when(AllyPays("health"), Shed()))
    table.do("Greta", "play_card", *rule, scene=table.scene, ally=table.keys["Lourdes"])
    assert len(still_open()) == 2
    clock.tick(table, *SUCCESS, days=1)

    assert (still_open(), table.hand("Greta")) == ([], ["Temblor"])
    assert "Lourdes wins." in table.read("Greta")


def test_a_silent_partner_stays_out(table, clock):
    team = {"joint": "cooperation", "who": table.keys["Greta"], "partners": [table.keys["Lourdes"]]}
    table.do("Greta", "team_up", table.scene, ability="health", difficulty=4, **team)
    Prompt.unfiltered.filter(kind="test").update(due_at=None, time_left=timedelta(days=3))
    clock.tick(table, days=1)

    assert still_open() == [("Greta", Stuck.NO)]
