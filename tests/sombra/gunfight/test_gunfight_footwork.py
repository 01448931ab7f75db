"""Gangs, standing orders and suggestions on a floor plan."""

from dataclasses import replace
from random import Random

import pytest

from sombra.floor import fire, paths
from sombra.floor.plan import Floor
from sombra.floor.shapes import Point
from sombra.gunfight import commands as c
from sombra.gunfight import geometry
from sombra.gunfight.declarations import Declaration, Fallback, Pace, Verb
from sombra.gunfight.events import Deed, Did
from sombra.gunfight.orders import Tactic, follow
from sombra.gunfight.suggestions import suggestion
from tests.sombra.floor.random_floors import any_floor, any_point
from tests.sombra.gunfight.bank import BANK, COUNTER, Bank, step_to
from tests.sombra.gunfight.random_gunfights import SeededThrows
from tests.sombra.gunfight.street import (
    KILL,
    KNIFE,
    MISS,
    PISTOL,
    PLAYERS,
    RIFLE,
    held,
    person,
    reload,
    shoot,
)

YARD = Floor(size=(200, 20))


def intention(bank, key="thug"):
    return bank.view().combatants[key].intends.declaration


def ordered(bank, tactic, attacker=""):
    return follow(tactic, bank.adviser(), attacker)


def shelter(bank, declaration, enemy):
    return geometry.cover_between(bank.fight.on(bank.terrain), bank.at(enemy).point, declaration.movement.to)


def test_a_gang_member_in_the_open_steps_behind_the_counter_and_fires():
    bank = Bank(ana=(4, 5), thug=(13, 5))
    declaration = intention(bank)

    assert declaration.actions == (shoot("ana"),)
    assert declaration.movement.pace is Pace.HALF_WALK
    assert shelter(bank, declaration, "ana") == COUNTER


def test_once_behind_it_they_stay():
    assert intention(Bank(ana=(4, 5), thug=(15, 5))) == Declaration((shoot("ana"),))


def test_they_flank_a_counter_when_a_step_will_do_it():
    bank = Bank(ana=(15, 6.5), thug=(10.5, 8.3))
    there = intention(bank).movement.to

    assert bank.floor.barriers_between(Point(10.5, 8.3), Point(15, 6.5))
    assert not bank.floor.barriers_between(there, Point(15, 6.5))


def test_they_prefer_an_enemy_in_sight_to_a_nearer_one_behind_a_wall():
    assert intention(Bank(ana=(21, 1), bea=(10, 1), thug=(19, 1))).actions == (shoot("bea"),)


def test_they_come_through_the_door_and_fire_in_the_same_round():
    bank = Bank(ana=(17, 1), thug=(27, 8))
    bank.do(c.Resolve(1), MISS)

    assert Deed.OPENS_DOOR in bank.deeds("thug")
    assert bank.modifiers("thug")[0]["running"] == 5


def test_they_run_towards_an_enemy_who_is_out_of_range():
    bank = Bank(floor=YARD, ana=(0, 5), thug=(190, 5))

    assert bank.do(c.Resolve(1)).spot("thug") == (172, 5)


def test_they_step_aside_rather_than_fire_past_a_friend():
    bank = Bank(floor=YARD, ana=(0, 5), thug=(20, 5), boss=(18, 5))
    declaration = intention(bank)

    assert declaration.actions == (shoot("ana"),)
    assert not fire.is_in_the_way(declaration.movement.to, Point(0, 5), Point(18, 5))


def test_a_knife_goes_round_by_the_door():
    bank = Bank(ana=(19, 1, person()), thug=(21, 1, person(KNIFE)))
    declaration = intention(bank)

    assert (declaration.actions[0].verb, declaration.movement.pace) == (Verb.STRIKE, Pace.RUN)


def test_keeping_down_goes_behind_the_counter_and_stays_there():
    bank = Bank(ana=(12, 5), thug=(2, 5))
    declaration = ordered(bank, Tactic.KEEP_DOWN)

    assert declaration.actions == ()
    assert shelter(bank, declaration, "thug") == COUNTER
    assert ordered(bank.put("ana", 15, 5), Tactic.KEEP_DOWN) == Declaration()


def test_keeping_down_uses_a_wall_but_opens_no_door():
    assert ordered(Bank(ana=(19, 5), thug=(16, 5)), Tactic.KEEP_DOWN).movement.to.x < 20

    bank = Bank(floor=BANK.opening({"door"}), ana=(19, 5), thug=(16, 5))

    assert not bank.floor.sees(ordered(bank, Tactic.KEEP_DOWN).movement.to, Point(16, 5))


def test_returning_fire_answers_the_attacker_from_cover():
    bank = Bank(ana=(13, 5), thug=(8, 9), boss=(2, 4))
    declaration = ordered(bank, Tactic.RETURN_FIRE, "Boss")

    assert declaration.actions == (shoot("boss"),)
    assert shelter(bank, declaration, "boss") == COUNTER


def test_returning_fire_reloads_on_the_way_to_cover():
    bank = Bank(ana=(13, 5, person(held(PISTOL, loaded=0))), thug=(2, 5))
    declaration = ordered(bank, Tactic.RETURN_FIRE)

    assert declaration.actions == (reload(),)
    assert shelter(bank, declaration, "thug") == COUNTER


def test_only_a_player_opens_a_door_for_their_character():
    bank = Bank(ana=(17, 5), thug=(25, 5))

    assert ordered(bank, Tactic.RETURN_FIRE) == Declaration()
    assert suggestion(bank.adviser()).actions == (shoot("thug"),)


def test_carrying_on_drops_a_move_that_is_over_and_a_shot_that_a_friend_has_stepped_into():
    bank = Bank(floor=YARD, ana=(0, 5), bea=(5, 9), thug=(20, 5))
    bank.declare("ana", shoot("thug"), movement=step_to(2, 5)).play(MISS)

    assert ordered(bank, Tactic.CARRY_ON) == Declaration((shoot("thug"),))

    there = ordered(bank.put("bea", 5, 5), Tactic.CARRY_ON).movement.to

    assert not fire.is_in_the_way(there, Point(20, 5), Point(5, 5))


def test_a_suggested_charge_names_the_point_where_it_ends():
    bank = Bank(ana=(2, 5, person(KNIFE)), thug=(10, 5))

    assert suggestion(bank.adviser()).movement.to == Point(9, 5)


@pytest.mark.parametrize("tactic", Tactic)
def test_orders_and_suggestions_owe_nothing_to_what_is_under_the_fog(tactic):
    one = Bank(fog_from=13, ana=(12, 5), thug=(2, 5), boss=(16, 5))
    other = Bank(fog_from=13, floor=replace(BANK, barriers=()), ana=(12, 5), thug=(2, 5), boss=(25, 1))

    assert ordered(one, tactic) == ordered(other, tactic)
    assert suggestion(one.adviser()) == suggestion(other.adviser())


def test_falling_back_on_cover_is_a_step_to_it():
    bank = Bank(bea=(5, 1, person(RIFLE)), ana=(13, 5), thug=(2, 1), boss=(2, 5))
    bank.declare("bea", shoot("thug")).declare("ana", shoot("thug"), fallback=Fallback.TAKE_COVER).play(KILL)

    assert bank.floor.barriers_between(Point(2, 5), bank.at("ana").point)


def test_the_next_target_is_not_one_behind_a_friend():
    bank = Bank(floor=YARD, bea=(5, 5, person(RIFLE)), ana=(0, 5), thug=(9, 1), boss=(10, 5), heavy=(20, 15))
    bank.declare("bea", shoot("thug")).declare("ana", shoot("thug")).play(KILL, MISS)

    assert [one.other for one in bank.events(Did) if one.deed is Deed.SWITCHES_TARGET] == ["Heavy"]


def skirmish(seed):
    """Three against three, each of whom can walk to the first, with seeded dice."""
    rng = Random(seed)
    floor = any_floor(rng)
    points = []
    while len(points) < 6:
        first, *rest = (any_point(rng, floor) for _ in range(20))
        points = [first, *(one for one in rest if paths.shortest(floor, first, one))]
    sheets = (
        person(PISTOL),
        person(RIFLE),
        person(held(PISTOL, loaded=2)),
        person(PISTOL),
        person(KNIFE),
        person(RIFLE),
    )
    people = zip((*PLAYERS, "thug", "blade", "boss"), points, sheets, strict=False)
    bank = Bank(floor=floor, **{key: (point.x, point.y, sheet) for key, point, sheet in people})
    bank.dice_for = SeededThrows(seed)
    return bank


@pytest.mark.parametrize("seed", range(12))
def test_a_fight_left_to_itself_ends_and_no_shot_is_declared_past_a_friend(seed):
    bank = skirmish(seed)
    while not bank.fight.ending:
        assert bank.fight.round < 60
        for who in bank.fight.actors:
            advice = bank.adviser(who.key)
            declaration = intention(bank, who.key) if who.gm_run else follow(Tactic.RETURN_FIRE, advice)
            here = (declaration.movement and declaration.movement.to) or bank.at(who.key).point
            friends = [
                bank.at(one.key).point
                for one in bank.fight.in_sight
                if one.side == who.side and one.is_up and one != who
            ]
            for target in (one.targets[0] for one in declaration.actions if one.verb is Verb.SHOOT):
                assert not any(fire.is_in_the_way(here, bank.at(target).point, one) for one in friends)
            assert declaration != Declaration() or not who.gm_run
            bank.do(c.Declare(bank.fight.round, (who.key,), declaration))
        if bank.do(c.Resolve(bank.fight.round)).fight.held:
            bank.do(c.Resolve(bank.fight.round))
