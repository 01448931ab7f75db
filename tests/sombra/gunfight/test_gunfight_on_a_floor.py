"""A worked example of each rule that a floor plan decides. `bank.py` has a drawing of the floor."""

from dataclasses import replace

import pytest

from sombra import death_risk
from sombra.floor import paths
from sombra.floor.plan import Barrier, Floor
from sombra.floor.shapes import Point
from sombra.gunfight import commands as c
from sombra.gunfight import prospects, walking
from sombra.gunfight.declarations import Declaration, Fallback, Heading, Movement, Pace
from sombra.gunfight.events import Deed, Moved
from sombra.gunfight.positions import Position
from sombra.gunfight.state import AcceptedModifier, Stance
from sombra.rules import House, Rules
from tests.sombra.gunfight.bank import BANK, COUNTER, Bank, run_to, step_to
from tests.sombra.gunfight.street import (
    CHARGE,
    FLESH,
    GRAZE,
    MISS,
    PISTOL,
    RUN_AWAY,
    SMG,
    WALK_ACROSS,
    WALL,
    aid,
    duel,
    named,
    person,
    punch,
    shoot,
    spread,
    sweep,
    wounded,
)

FIELD = Floor(size=(200, 200))


def odds(bank, *actions, who="ana", **how):
    """The modifiers that the player is shown for each roll, by its target."""
    planned = bank.adviser(who).plan(Declaration(actions, **how))
    return {roll.target.lower(): named(roll.attempt) for one in planned for roll in one.chances}


class TestDistance:
    @pytest.mark.parametrize(
        ("x", "y", "modifiers"),
        [
            (3, 4, {"range": -10}),
            (5.4, 0, {"range": -10}),
            (5.5, 0, {"range": -5}),
            (15, 20, {}),
            (30, 40, {"range": 5}),
        ],
    )
    def test_the_straight_line_to_the_nearest_metre_gives_the_band(self, x, y, modifiers):
        assert odds(Bank(floor=FIELD, ana=(0, 0), thug=(x, y)), shoot("thug")) == {"thug": modifiers}

    def test_there_is_no_shot_beyond_the_last_band(self):
        bank = Bank(floor=FIELD, ana=(0, 0), thug=(90, 120))
        assert bank.forbids("too_far", "ana", shoot("thug")) == {
            "name": "Thug",
            "distance": 150,
            "limit": 100,
        }


class TestWallsAndDoors:
    @pytest.mark.parametrize("y", [1, 5])
    def test_a_wall_or_a_closed_door_blocks_a_shot_both_ways(self, y):
        bank = Bank(ana=(17, y), thug=(25, y))
        assert bank.forbids("blocked", "ana", shoot("thug")) == {"name": "Thug"}
        bank.forbids("blocked", "thug", shoot("ana"))

    def test_an_open_door_does_not(self):
        bank = Bank(ana=(17, 5), thug=(25, 5)).swing(door=True)
        assert bank.declare("ana", shoot("thug")).play(GRAZE).wounds() == [5]

    def test_a_target_who_gets_behind_a_wall_first_is_not_shot_at(self):
        bank = Bank(thug=(21, 5), ana=(17, 5)).swing(door=True)
        bank.declare("thug", movement=step_to(21, 2.5)).declare("ana", shoot("thug")).play()
        assert bank.deeds("ana") == [Deed.IS_BLOCKED, Deed.HOLDS]
        assert bank.gun().loaded == 15

    def test_the_shot_then_goes_to_the_nearest_enemy_who_is_not_walled_off(self):
        bank = Bank(thug=(21, 5), ana=(17, 5), boss=(5, 9)).swing(door=True)
        bank.declare("thug", movement=step_to(21, 2.5)).declare("ana", shoot("thug")).play(GRAZE)
        assert (bank.wounds("thug"), bank.wounds("boss")) == ([], [5])

    def test_going_through_a_door_takes_two_metres_and_leaves_it_open_for_everyone(self):
        bank = Bank(ana=(19.5, 5), thug=(28, 5), bea=(16, 5))
        bank.declare("ana", shoot("thug"), movement=step_to(22, 5)).play(MISS)
        assert bank.spot() == (20.5, 5)
        assert bank.deeds("ana") == [Deed.OPENS_DOOR, Deed.MISSES]
        assert bank.declare("thug", shoot("bea")).play(GRAZE).wounds("bea") == [5]

    def test_with_too_few_metres_left_the_door_stays_closed(self):
        bank = Bank(ana=(18, 5), thug=(28, 5)).declare("ana", movement=step_to(22, 5)).play()
        assert 19.7 < bank.spot()[0] < 20
        assert bank.floor == BANK


class TestCover:
    def test_the_counter_is_cover_only_from_the_other_side(self):
        bank = Bank(ana=(4, 5), bea=(18, 5), cruz=(15, 9.5), thug=(15, 5))
        assert odds(bank, shoot("thug"))["thug"] == {"cover": 5}
        assert odds(bank, shoot("thug"), who="bea")["thug"] == {"range": -10}
        assert odds(bank, shoot("thug"), who="cruz")["thug"] == {"range": -10}

    def test_a_step_round_its_end_flanks_it(self):
        bank = Bank(ana=(12, 8), thug=(15, 5))
        assert odds(bank, shoot("thug"))["thug"] == {"range": -10, "cover": 5}
        bank.declare("ana", shoot("thug"), movement=step_to(14.5, 8.5)).play(GRAZE)
        assert bank.modifiers() == [{"range": -10}]

    def test_one_fires_over_ones_own_cover_unless_the_target_is_against_it_too(self):
        bank = Bank(ana=(13, 5), thug=(19, 5), boss=(15.5, 3))
        assert "cover" not in odds(bank, shoot("thug"))["thug"]
        assert odds(bank, shoot("boss"))["boss"]["cover"] == 5
        assert odds(bank, shoot("ana"), who="thug")["ana"]["cover"] == 5

    def test_of_two_pieces_only_the_better_counts(self):
        floor = replace(BANK, barriers=(*BANK.barriers, Barrier((9, 0, 9, 10), WALL)))
        assert odds(Bank(floor=floor, ana=(4, 5), thug=(15, 5)), shoot("thug"))["thug"] == {"cover": 10}

    def test_a_shot_that_only_the_counter_stops_goes_through_it(self):
        bank = Bank(ana=(4, 5), thug=(15, 5)).declare("ana", shoot("thug"))
        ((_, attack),) = death_risk.attacks(bank.adviser(), bank.who("ana").declaration)
        assert attack.shelter == COUNTER
        assert bank.play((3, 4, 5)).deeds("ana") == [Deed.PIERCES_COVER]
        assert bank.wounds() == [9 - 4]

    def test_the_gm_overrules_it_with_a_modifier(self):
        bank = Bank(ana=(4, 5), thug=(15, 5))
        bank.do(c.SetModifiers((AcceptedModifier("He is leaning out", -5, "ana"),)))
        assert odds(bank, shoot("thug"))["thug"] == {"cover": 5, "ruling": -5}
        assert bank.declare("ana", shoot("thug")).play((3, 4, 5)).wounds() == [9]


class TestApparentMovement:
    @pytest.mark.parametrize("order", [("ana", "thug"), ("thug", "ana")])
    @pytest.mark.parametrize(
        ("movement", "crossing"),
        [
            (step_to(70, 53), True),
            (run_to(60, 60), True),
            (WALK_ACROSS, True),
            (run_to(55, 52), False),
            (run_to(85, 50), False),
            (step_to(70, 50.5), False),
            (CHARGE, False),
        ],
    )
    def test_a_path_across_the_line_of_fire_is_a_grade_whoever_goes_first(self, order, movement, crossing):
        bank = Bank(floor=FIELD, **{key: {"ana": (50, 50), "thug": (70, 50)}[key] for key in order})
        bank.declare("thug", movement=movement).declare("ana", shoot("thug")).play(GRAZE)
        assert ("crossing" in bank.modifiers()[0]) == crossing

    def test_a_charge_at_one_shooter_crosses_the_fire_of_another(self):
        bank = Bank(floor=FIELD, ana=(50, 50), bea=(70, 30), thug=(70, 50))
        bank.declare("thug", movement=run_to(55, 50)).declare("ana bea", shoot("thug")).play(MISS, MISS)
        assert (bank.modifiers("ana"), bank.modifiers("bea")) == ([{}], [{"crossing": 5}])


class TestMoving:
    @pytest.mark.parametrize(
        ("movement", "end"), [(step_to(19.5, 1), 4), (run_to(19.5, 1), 19), (run_to(9, 1), 9)]
    )
    def test_half_a_walk_goes_three_metres_and_a_run_eighteen(self, movement, end):
        bank = Bank(ana=(1, 1), thug=(25, 9)).declare("ana", movement=movement).play()
        assert bank.spot() == (end, 1)
        assert bank.events(Moved) == [Moved("Ana", movement, end - 1)]

    def test_the_way_goes_round_a_wall(self):
        bank = Bank(ana=(19, 1), thug=(25, 9)).swing(door=True)
        assert prospects.movement_to(bank.adviser(), Point(17, 1)).pace is Pace.HALF_WALK
        movement = prospects.movement_to(bank.adviser(), Point(21, 1))
        assert movement.pace is Pace.RUN
        assert bank.declare("ana", movement=movement).play().events(Moved)[0].metres == 7
        assert bank.spot() == (21, 1)

    def test_the_reach_of_each_pace(self):
        adviser = Bank(ana=(19, 1), thug=(25, 9)).adviser()
        allowances = (walking.allowance(pace, adviser.rules) for pace in Pace)
        step, run = (paths.reach(adviser.fight.floor, Point(19, 1), metres, 1) for metres in allowances)
        assert Point(17.5, 2.5) in step
        assert Point(20.5, 1.5) in run - step
        assert Point(0.5, 1.5) not in run

    def test_a_point_with_no_way_to_it_is_refused(self):
        bank = Bank(floor=replace(BANK, walls=((20, 0, 20, 10),), doors=()), ana=(19, 1), thug=(5, 9))
        bank.forbids("no_way", "ana", movement=run_to(25, 5))
        bank.forbids("no_way", "ana", movement=run_to(-1, 5))

    def test_closing_in_goes_through_the_door_and_stops_a_metre_short(self):
        bank = Bank(ana=(15, 5), thug=(26, 5)).declare("ana", movement=CHARGE).play()
        assert bank.spot() == (25, 5)

    def test_closing_in_on_someone_just_behind_a_door_opens_it(self):
        bank = Bank(ana=(15, 5), thug=(20.3, 5)).declare("ana", movement=CHARGE).play()
        assert bank.deeds("ana") == [Deed.OPENS_DOOR]

    def test_going_away_ends_at_a_wall_or_at_the_edge(self):
        bank = Bank(ana=(15, 1), thug=(5, 1)).declare("ana thug", movement=RUN_AWAY).play()
        assert 19.7 < bank.spot()[0] < 20
        assert bank.spot("thug") == (0, 1)

    def test_going_across_takes_the_side_with_more_room(self):
        bank = Bank(ana=(5, 1), thug=(12, 1)).declare(
            "ana", movement=Movement(Pace.HALF_WALK, Heading.ACROSS)
        )
        assert bank.play().spot() == (5, 4)

    def test_a_standing_movement_goes_on_until_it_arrives(self):
        bank = Bank(ana=(1, 1), thug=(25, 9)).declare("ana", movement=step_to(6, 1), stands=True)
        assert bank.play().who("ana").declaration
        assert bank.play().who("ana").declaration is None
        assert bank.spot() == (6, 1)


class TestBursts:
    def crowd(self, **more):
        """Seen from Ana, from left to right: the thug, Bea, the boss and a lookout."""
        people = {"thug": (70, 46), "bea": (65, 50), "boss": (70, 54), "lookout": (70, 70)} | more
        return Bank(floor=FIELD, ana=(50, 50, person(SMG)), **people)

    def test_a_spread_burst_takes_everyone_within_three_metres_of_its_target(self):
        bank = self.crowd(bea=(73, 46), boss=(70, 44), lookout=(70, 49.5))
        assert odds(bank, spread("thug")) == {
            "thug": {"spread": 5},
            "boss": {"spread": 5},
            "bea": {"spread": 5},
        }
        bank.declare("ana", spread("thug")).play(FLESH, FLESH, FLESH)
        assert [bank.wounds(key) for key in ("thug", "boss", "bea", "lookout")] == [[4], [4], [4], []]
        assert bank.gun().loaded == 30 - 3 * 6

    def test_the_zone_is_a_house_value(self):
        bank = self.crowd(rules=Rules(house=House(burst_zone=8)))
        assert list(odds(bank, spread("thug"))) == ["thug", "bea", "boss"]

    def test_a_concentrated_burst_takes_a_friend_who_is_in_its_arc(self):
        bank = self.crowd()
        assert list(odds(bank, sweep("boss", "thug"))) == ["boss", "bea", "thug"]
        bank.declare("ana", sweep("thug", "boss")).play(GRAZE, GRAZE, MISS)
        assert bank.modifiers() == [{}, {"arc": 5}, {"arc": 10}]
        assert bank.wounds("bea") == [5]

    def test_a_burst_at_one_target_takes_whoever_is_in_its_line(self):
        assert list(odds(self.crowd(thug=(75, 50)), sweep("thug"))) == ["thug", "bea"]

    def test_the_shooter_tries_to_stop_after_the_same_target(self):
        bank = self.crowd().declare("ana", sweep("thug", "boss", "lookout", stop_after=2))
        bank.play(MISS, MISS, MISS, GRAZE)
        assert bank.deeds("ana") == [Deed.SWEEPS, *[Deed.MISSES] * 3, Deed.STOPS_BURST]

    def test_a_named_target_outside_it_is_refused(self):
        bank = self.crowd()
        assert bank.forbids("outside_zone", "ana", spread("thug", "boss")) == {"name": "Boss", "limit": 3}
        assert bank.forbids("outside_arc", "ana", sweep("thug", "lookout", "boss")) == {"name": "Lookout"}

    def test_a_wall_shields_from_a_burst(self):
        bank = Bank(ana=(5, 1, person(SMG)), thug=(19, 1), boss=(21, 1))
        assert list(odds(bank, spread("thug"))) == list(odds(bank, sweep("thug"))) == ["thug"]

    def test_it_takes_people_where_they_are_when_it_is_fired(self):
        bank = Bank(floor=FIELD, bea=(70, 55), ana=(50, 50, person(SMG)), thug=(70, 50))
        bank.declare("bea", movement=step_to(70, 52.5)).declare("ana", spread("thug")).play(MISS, MISS)
        assert len(bank.rolls()) == 2

    def test_it_is_not_fired_at_a_friend_alone(self):
        bank = self.crowd(bea=(72, 46)).declare("ana", spread("thug"), fallback=Fallback.HOLD)
        bank.do(c.Quit(("thug",), Stance.SURRENDERED)).play()
        assert bank.deeds("ana") == [Deed.HOLDS]

    def test_it_does_not_stand_with_a_friend_in_it(self):
        bank = self.crowd().declare("ana", sweep("thug", "boss"), stands=True).play(MISS, MISS, MISS)
        assert bank.who("ana").declaration is None


class TestReach:
    def test_a_blow_reaches_two_metres_even_over_the_counter_and_never_through_a_wall(self):
        bank = Bank(ana=(13, 5), thug=(15, 5), boss=(13, 8)).declare("ana", punch("thug"))
        bank.forbids("too_far", "ana", punch("boss"))
        bank.put("ana", 19.5, 1).put("thug", 20.5, 1).forbids("blocked", "ana", punch("thug"))

    def test_first_aid_takes_getting_there(self):
        bank = Bank(ana=(19.5, 1), bea=(20.5, 1, wounded(person(), 9)), thug=(1, 1))
        bank.forbids("blocked", "ana", aid("bea"))
        bank.declare("ana", aid("bea"), movement=run_to(21, 2)).play(GRAZE)
        assert bank.deeds("ana") == [Deed.OPENS_DOOR, Deed.AIDS]

    def test_people_on_two_sides_of_a_wall_are_not_in_a_melee(self):
        bank = Bank(ana=(5, 1), bea=(20.5, 1), thug=(19.5, 1))
        assert odds(bank, shoot("thug"))["thug"] == {}
        assert odds(bank.put("bea", 19.5, 2), shoot("thug"))["thug"] == {"into_melee": 5}


def test_a_prospect_has_each_line_of_fire_from_a_chosen_point():
    bank = Bank(ana=(4, 9), bea=(1, 1), thug=(15, 5), boss=(25, 1))

    def modifiers(movement=None):
        return named(bank.adviser().plan(Declaration((shoot("thug"),), movement))[0].chances[0].attempt)

    thug, boss = prospects.prospect(bank.adviser(), None, ("thug", "boss")).lines
    assert (thug.point, modifiers()) == (Point(15, 5), {"cover": 5})
    assert (thug.blocked, boss.blocked) == (False, True)

    there = prospects.prospect(bank.adviser(), run_to(16, 9), ())
    assert (there.path.end, there.arrives) == (Point(16, 9), True)
    assert modifiers(run_to(16, 9)) == {"range": -10, "running": 5}
    assert not prospects.prospect(bank.adviser(), step_to(16, 9), ()).arrives


class TestTheGm:
    def test_reinforcements_come_in_at_a_point(self):
        bank = Bank(ana=(4, 9), thug=(15, 5))
        bank.sheets["boss"] = person(PISTOL)
        bank.refuses("no_point", bank.joining("boss"))
        bank.points["boss"] = Point(31, 5)
        bank.refuses("no_point", bank.joining("boss"))
        bank.points["boss"] = Point(1, 9)
        assert odds(bank.do(bank.joining("boss")), shoot("boss")) == {"boss": {"range": -10}}

    def test_each_kind_of_fight_refuses_the_positions_of_the_other(self):
        bank = Bank(ana=(4, 9), thug=(15, 5))
        bank.refuses("no_point", c.Place("thug", Position(20)))
        bank.refuses("no_point", c.Place("thug", None))
        duel().refuses("no_map", c.Place("thug", Position(point=Point(1, 1))))
        duel().forbids("no_map", "ana", movement=step_to(1, 1))

    def test_a_held_round_opens_no_door_until_it_is_published_and_an_undo_closes_it(self):
        bank = Bank(ana=(15, 5), thug=(28, 1)).declare("ana", movement=run_to(22, 5)).play(hold=True)
        held = bank.fight
        assert (bank.spot(), bank.floor) == ((15, 5), BANK)
        assert bank.play().spot() == (22, 5)
        assert bank.floor != BANK
        assert (bank.undo_to(held).spot(), bank.floor) == ((15, 5), BANK)

    def test_a_held_round_is_held_again_if_the_floor_changes_what_it_says(self):
        bank = Bank(ana=(17, 5), thug=(25, 5)).swing(door=True)
        bank.declare("ana", shoot("thug")).play(GRAZE, hold=True)
        assert bank.swing(door=False).play().fight.held
        assert bank.play().deeds("ana") == [Deed.IS_BLOCKED, Deed.HOLDS]

    def test_a_wall_that_goes_up_after_a_declaration_is_walked_round(self):
        bank = Bank(ana=(1, 1), thug=(25, 5)).declare("ana", movement=run_to(5, 1))
        bank.floor = replace(BANK, walls=(*BANK.walls, (3, 0, 3, 5)))
        assert bank.play().events(Moved)[0].metres == 9

    def test_a_fight_whose_map_is_gone_goes_on_over_open_ground(self, monkeypatch):
        bank = Bank(ana=(17, 1), thug=(25, 1))
        monkeypatch.setattr(Bank, "terrain", None)
        assert bank.declare("ana", shoot("thug"), movement=step_to(18, 1)).play(GRAZE).wounds() == [5]
