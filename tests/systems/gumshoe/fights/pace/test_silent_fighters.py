"""A group fight in which one player never appears."""

import pytest

from combat.fight.standing_orders import FightOrders
from combat.objectives import Objective
from combat.sheets import Fate
from rolnegro.characters.models import Character
from rolnegro.pace.actions.pausing import pause_encounter
from rolnegro.pace.automation import AUTOMATIONS
from rolnegro.pace.models import StandingOrders
from rolnegro.scenes.models import Prompt, Stuck
from tests.factories import by
from tests.pace.orders import orders_for
from tests.play.table import GM, Table


@pytest.fixture
def table(db, clock):
    table = Table(toll=1)
    table.configure(pace_hours=24, on_silence="play_safe")
    return table


@pytest.mark.parametrize(
    ("default", "orders", "dice", "margins", "pools"),
    [
        ("excuse", None, (), [1], (4, 6, 4)),
        ("play_safe", None, (4,), [0, 1], (4, 5, 4)),
        ("wait", FightOrders(Objective.TOPPLE, 9, 2, ("health",)), (6,), [3, 1], (4, 2, 3)),
    ],
)
def test_the_fight_finishes_at_the_cost_of_one_deadline(table, clock, default, orders, dice, margins, pools):
    table.configure(on_silence=default)
    if orders:
        lourdes = Character.objects.get(key=table.keys["Lourdes"])
        StandingOrders.objects.create(character=lourdes, stored=orders_for(fight=orders).dump())
    table.start(agreed="")
    table.answer("Greta", "vote", objective="topple")
    assert clock.tick(table, hours=23) == 0
    clock.tick(table, hours=1)
    table.answer("Greta", "spend", spend=1, dice=dice)
    table.roll("Greta", 4)
    table.answer("Greta", "toll", point_1="health")

    assert (table.sight.is_over, table.margins) == (True, margins)
    assert tuple(map(table.sheet("Lourdes").points, ("athletics", "fighting", "health"))) == pools
    assert Prompt.unfiltered.exclude(missed_by=None).count() == 1


def test_a_table_that_waits_leaves_the_silent_player_to_the_gm(table, clock):
    table.configure(on_silence="wait")
    table.start()
    table.spend(1)
    clock.tick(table, hours=24)
    assert Prompt.unfiltered.get(key=table.prompt("Lourdes", "spend")).stuck == Stuck.GM

    table.direct("excuse", "Lourdes", reason="No contesta")
    table.roll("Greta", 4)
    table.answer("Greta", "toll", point_1="health")
    assert table.sight.is_over


@pytest.fixture
def last_roll(table):
    """Only Lourdes, who spent 1, has yet to roll."""
    table.configure(on_silence="excuse", toll_after_failure=False)
    table.start()
    table.spend(1, 1)
    table.roll("Greta", 2)
    return table


def test_an_automatic_turn_is_undone_and_resumes_with_the_same_die(last_roll, clock):
    table = last_roll
    clock.tick(table, 2, hours=24)
    assert (table.margins, table.hand("Lourdes")) == ([-1, -1], ["Mordisco"])

    table.undo()
    assert clock.tick(table, hours=100) == 0
    assert (table.margins, table.hand("Lourdes")) == ([-1], [])

    pause_encounter(by(table.members[GM]), table.fight, paused=False)
    clock.tick(table, hours=24)
    assert (table.sight.is_over, table.margins) == (True, [-1, -1])


def test_a_deadline_that_would_kill_waits_for_the_gm_who_gets_the_same_die(last_roll, clock):
    table = last_roll
    table.wound("Lourdes", 2)
    clock.tick(table, 1, hours=24)
    assert Prompt.unfiltered.get(key=table.prompt("Lourdes", "roll")).stuck == Stuck.DEATH
    assert (table.margins, table.sheet("Lourdes").fate) == ([-1], Fate.IN_PLAY)

    table.answer("Lourdes", "roll", by=GM)
    assert (table.margins, table.sheet("Lourdes").fate) == ([-1, -2], Fate.DEAD)


def test_a_kind_of_encounter_that_registers_no_automation_waits_for_the_gm(table, clock, monkeypatch):
    monkeypatch.delitem(AUTOMATIONS, "group_fight")
    table.start()
    table.spend(1)
    clock.tick(table, hours=24)
    assert Prompt.unfiltered.get(key=table.prompt("Lourdes", "spend")).stuck == Stuck.GM
