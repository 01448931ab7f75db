"""Gunfights and chases that wait neither for a silent player nor for the GM."""

from dataclasses import replace
from datetime import date
from unittest import mock

import pytest

from chases.orders import Riding
from rolnegro.campaigns.automatic import Automatic, OnSilence
from rolnegro.campaigns.models import Membership
from rolnegro.characters.models import Character
from rolnegro.pace.actions.advancing import set_advancing
from rolnegro.pace.actions.pausing import pause_encounter
from rolnegro.pace.models import StandingOrders
from rolnegro.scenes.models import Post, Prompt
from sombra.gunfight.orders import Tactic
from sombra.sheets import Mark
from tests.factories import by
from tests.pace.orders import orders_for
from tests.play.table import GM
from tests.systems.sombra.chases.table import GOOD, ChaseTable
from tests.systems.sombra.gunfights.table import FUMBLE, MISS, PISTOL, SNIPER, THUGS, GunfightTable

pytestmark = pytest.mark.django_db
MISSES = MISS * 20


def begun(kind, **settings):
    table = kind()
    table.configure(**{"pace_hours": 24, "days_off": [], "advances": True} | settings)
    table.start()
    return table


def give_orders(table, name, **orders):
    character = Character.objects.get(key=table.keys[name])
    StandingOrders.objects.create(character=character, stored=orders_for(**orders).dump())


def test_a_round_finishes_without_a_player_and_an_undo_pauses(clock):
    table = begun(GunfightTable)
    give_orders(table, "Lourdes", gunfight=Tactic.RETURN_FIRE)
    table.declare_for(THUGS[0], what0="shoot:a", target0=table.keys["Lourdes"])
    table.declare_for(THUGS[1])
    table.shoot("Greta", THUGS[0])
    assert clock.tick(table, hours=23) == 0
    clock.tick(table, *MISSES, hours=1)
    assert (table.view.round, table.loaded("Lourdes")) == (2, 7)
    assert Post.unfiltered.latest("pk").automatic == Automatic.ADVANCE
    # She is not waited for again, and fires at who fired at her, though her share was the other.
    assert table.seen("Lourdes").intends.declaration.actions[0].targets == (table.keys[THUGS[0]],)

    table.undo()
    table.undo()
    assert clock.tick(table, days=3) == 0
    assert (table.view.round, table.loaded("Lourdes")) == (1, 8)
    pause_encounter(by(table.members[GM]), table.fight, paused=False)
    clock.tick(table)
    assert (table.view.round, table.loaded("Lourdes")) == (2, 7)
    table.shoot("Greta", THUGS[0], dice=MISSES)
    assert table.view.round == 3


def test_an_undone_round_that_goes_on_by_itself_keeps_its_narration(clock):
    table = begun(GunfightTable)
    table.shoot("Greta", THUGS[0])
    table.resolve(MISS, MISS, MISS, body="Llueve plomo.")
    table.undo()
    pause_encounter(by(table.members[GM]), table.fight, paused=False)
    clock.tick(table)
    told = Post.unfiltered.latest("pk")
    assert (told.automatic, told.body) == (Automatic.ADVANCE, "<p>Llueve plomo.</p>")


def test_a_proposal_a_free_action_and_a_fumble_each_wait_for_the_gm(clock):
    table = begun(GunfightTable)
    smoke = table.propose("Greta", "Humo", "+1")
    table.shoot("Greta", THUGS[0])
    table.shoot("Lourdes", THUGS[0])
    assert clock.tick(table, days=2) == 0
    table.do(GM, "rule_on_modifier", table.fight, smoke, value="+1", dice=MISSES)
    assert table.view.round == 2

    table.answer("Lourdes", "declare", what0="free:", text0="Apago la luz")
    table.shoot("Greta", THUGS[0])
    assert clock.tick(table, days=2) == 0
    table.answer(GM, "free_action", grades="0", dice=(*FUMBLE, *MISSES))
    assert table.view.held.fumbles
    assert clock.tick(table, days=2) == 0

    table.direct("reopen")
    assert table.view.round == 2
    table.shoot("Greta", THUGS[1], dice=MISSES)
    assert table.view.round == 3


def test_a_held_round_is_left_alone_until_it_is_reopened(clock):
    table = begun(GunfightTable)
    table.resolve(MISS, MISS, choice="hold")
    assert clock.tick(table, days=2) == 0
    table.direct("reopen")
    clock.tick(table, *MISSES)
    assert table.view.round == 2


def test_with_everyone_away_it_creeps_at_the_pace_whatever_the_gm_does_in_secret(clock):
    table = GunfightTable()
    table.configure(pace_hours=24, days_off=[])
    Membership.objects.exclude(pk=table.members[GM].pk).update(
        away_from=date(2027, 1, 1), away_until=date(2027, 2, 1)
    )
    sniper = table.recruit(SNIPER)
    table.start(second_members=[sniper, *(table.keys[name] for name in THUGS)])
    assert clock.tick(table, hours=1) == 0
    set_advancing(by(table.members[GM]), table.fight, advances=True)
    clock.tick(table, *MISSES)
    assert table.view.round == 2
    table.order("hide", SNIPER)
    table.declare_for(SNIPER)
    assert clock.tick(table, hours=23) == 0
    clock.tick(table, *MISSES, days=9)
    assert table.view.round == 3


def test_standing_declarations_run_up_to_the_cap_whatever_someone_hidden_does(clock):
    table = GunfightTable()
    table.configure(advances=True)
    sniper = table.recruit(SNIPER)
    table.change(SNIPER, weapons=(replace(PISTOL, loaded=1),))
    table.start(second_members=[sniper, *(table.keys[name] for name in THUGS)])
    table.order("hide", SNIPER)
    table.declare_for(SNIPER, what0="shoot:a", target0=table.keys["Greta"], stands="on")
    table.answer("Greta", "declare", stands="on")
    with mock.patch("rolnegro.systems.sombra.gunfights.automation.MOST_ROUNDS_AT_ONCE", 3):
        table.answer("Lourdes", "declare", stands="on", dice=MISSES)
        assert clock.tick(table, days=9) == 0
    assert (table.view.round, table.loaded(SNIPER)) == (4, 0)


def test_waiting_for_the_gm_spares_only_those_with_no_orders(clock):
    table = begun(GunfightTable, on_silence=OnSilence.WAIT)
    give_orders(table, "Greta", gunfight=Tactic.KEEP_DOWN)
    clock.tick(table, days=1)
    assert (table.view.round, table.seen("Lourdes").intends) == (1, None)
    assert table.seen("Greta").intends


def test_someone_knocked_out_meanwhile_holds_nothing_up(clock):
    table = begun(GunfightTable)
    table.change("Lourdes", marks=(Mark.KNOCKED_OUT,))
    clock.tick(table, *MISSES, days=1)
    assert table.view.round == 2
    assert not Prompt.unfiltered.filter(closed_by=None).exclude(stuck="")


def test_a_cycle_finishes_without_a_player_and_then_creeps(clock):
    table = begun(ChaseTable)
    give_orders(table, "Lourdes", chase=Riding.SHOOTING)
    table.adjust("Packard", gap=0)
    table.declare("Greta")
    clock.tick(table, *GOOD, *GOOD, *MISSES, days=1)
    assert (table.sight.phase_key, table.loaded("Lourdes")) == ("2 driving", 7)
    assert Post.unfiltered.latest("pk").automatic == Automatic.ADVANCE
    for stage in ("3 driving", "4 driving"):
        clock.tick(table, *GOOD, *GOOD, *MISSES, days=1)
        assert table.sight.phase_key == stage


def test_a_cycle_waits_for_rulings_and_a_request_is_rolled_at_its_deadline(clock):
    table = begun(ChaseTable)
    table.answer("Greta", "plan", stunt="1", stunt_text="Por la acera", keep="0", if_cut_off="brake")
    table.answer("Lourdes", "plan", wish="Tiro la rueda")
    table.answer(GM, "wish", trait0="strength", grades0="0")
    assert clock.tick(table, days=2) == 0
    table.answer(GM, "stunt", grades="1", dice=GOOD * 2)
    assert table.asked("roll_wish") == {"Lourdes"}
    clock.tick(table, *GOOD, *MISSES, days=1)
    assert table.sight.phase_key == "2 driving"


def test_a_cycle_waits_for_a_missing_driver_and_then_goes_on(clock):
    table = begun(ChaseTable)
    table.change(THUGS[0], marks=(Mark.KNOCKED_OUT,))
    clock.tick(table, days=1)
    assert clock.tick(table, days=2) == 0
    assert table.sight.phase_key == "1 driving"
    table.answer(GM, "driverless", driver=table.keys[THUGS[1]], dice=GOOD * 2)
    assert table.sight.phase_key == "2 driving"


def test_a_replay_goes_on_past_a_standing_declaration_that_now_lapses(clock):
    table = begun(GunfightTable, advances=False, pace_hours=0)
    table.declare_for(*THUGS, stands="on")
    for name in table.names:
        table.shoot(name, THUGS[0], stands="on")
    for _round in range(3):
        table.resolve(MISS, MISS)
    for _round in range(3):
        table.undo()
    table.change("Lourdes", weapons=(replace(PISTOL, loaded=1),))
    table.resolve()
    assert (table.view.round, table.asked("declare"), table.asked("resolve")) == (2, set(), {GM})

    set_advancing(by(table.members[GM]), table.fight, advances=True)
    pause_encounter(by(table.members[GM]), table.fight, paused=False)
    clock.tick(table)
    assert (table.view.round, table.loaded("Greta")) == (4, 27)
    assert Prompt.unfiltered.get(key=table.prompt("Lourdes", "declare")).is_awaited
