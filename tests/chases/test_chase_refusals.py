"""Each refusal gives its reason, and rolls nothing."""

from dataclasses import replace

import pytest

from chases import commands as c
from chases import engine
from chases.plans import Gambit, Manoeuvre, Plan, Reaction, Stunt
from chases.state import Ending, Seat, Status
from sombra.gunfight.declarations import Declaration
from sombra.refusals import Refusal
from sombra.sheets import Mark
from tests.chases.highway import LEVEL, Highway, car, pursuit
from tests.sombra.gunfight.street import CHARGE, PISTOL, TAKE_COVER, person, shoot

RAMP = Stunt("Up the ramp", 1)


@pytest.fixture
def road():
    return pursuit(1, "ana bea", ana=person(PISTOL), bea=person(PISTOL))


@pytest.mark.parametrize("gambit", Gambit)
def test_an_unconditional_manoeuvre_needs_a_gap_of_0(road, gambit):
    who, manoeuvre = "bea" if gambit is Gambit.BOARD else "ana", Manoeuvre(gambit, "patrol", False)
    assert road.forbids("not_alongside", who, manoeuvre=manoeuvre) == {"name": "Patrol"}
    road.do(c.Adjust("patrol", gap=0)).declare(who, manoeuvre=manoeuvre)
    assert road.chase.rider(who).plan.manoeuvre == manoeuvre


@pytest.mark.parametrize(
    ("code", "who", "plan"),
    [
        ("driver_cannot_board", "ana", Plan(manoeuvre=Manoeuvre(Gambit.BOARD, "patrol"))),
        ("only_the_driver", "bea", Plan(manoeuvre=Manoeuvre(Gambit.CUT_OFF, "patrol"))),
        ("no_such_vehicle", "ana", Plan(manoeuvre=Manoeuvre(Gambit.SIDE_RAM, "van"))),
        ("no_such_vehicle", "ana", Plan(manoeuvre=Manoeuvre(Gambit.SIDE_RAM, "tram"))),
        ("stunt_not_quarry", "cop", Plan(RAMP)),
        ("stunt_not_quarry", "bea", Plan(RAMP)),
        ("bad_stunt", "ana", Plan(Stunt("", 1))),
        ("bad_stunt", "ana", Plan(Stunt("Nothing much", 0))),
        ("bad_stunt", "ana", Plan(Stunt("Flies", 6))),
        ("bad_plan", "cop", Plan(keep=-1)),
        ("bad_plan", "bea", Plan(within=-1)),
        ("bad_plan", "ana", Plan(if_cut_off=Reaction.DODGE)),
        ("driver_is_busy", "ana", Plan(declaration=Declaration((shoot("cop"),)))),
        ("driver_is_busy", "ana", Plan(wish="Reads the map")),
        ("wish_or_action", "bea", Plan(declaration=Declaration((shoot("cop"),)), wish="Shouts")),
        ("not_on_the_road", "bea", Plan(declaration=Declaration((TAKE_COVER,)))),
        ("not_on_the_road", "bea", Plan(declaration=Declaration(movement=CHARGE))),
        ("gap_too_wide", "bea", Plan(declaration=Declaration((shoot("cop"),)), within=2)),
        ("no_such_target", "bea", Plan(declaration=Declaration((shoot("van tyres"),)))),
        ("not_in_fight", "cruz", Plan()),
    ],
)
def test_a_plan_that_cannot_be(road, code, who, plan):
    road.refuses(code, c.Declare(1, who, plan))


@pytest.mark.parametrize(
    ("code", "command"),
    [
        ("chases_itself", c.Adjust("van", quarry="van")),
        ("no_such_vehicle", c.Adjust("patrol", quarry="tram")),
        ("bad_gap", c.Adjust("patrol", gap=-1)),
        ("bad_gap", c.Adjust("patrol", gap=6)),
        ("bad_damage", c.Adjust("van", hit_points=31)),
        ("bad_damage", c.Adjust("van", burst_tyres=5)),
        ("bad_rounds", c.Reseat("bea", "van", Seat.PASSENGER, 0)),
        ("bad_rounds", c.Reseat("bea", "van", Seat.PASSENGER, 11)),
        ("no_such_vehicle", c.DrawLevel("van", "van")),
        ("nothing_to_roll", c.RollWish("bea")),
        ("already_open", c.Reopen()),
        ("phase_played", c.Declare(2, "ana", Plan())),
    ],
)
def test_a_command_that_cannot_be(road, code, command):
    road.refuses(code, command)


def test_what_belongs_to_a_phase_already_played_comes_too_late(road):
    road.phase(*LEVEL).refuses("phase_played", c.Resolve("1 driving"))
    road.forbids("phase_played", "ana", stunt=RAMP)
    road.refuses("between_cycles", c.Adjust("van", quarry="patrol"))


def test_someone_who_is_down_can_neither_plan_nor_take_the_wheel(road):
    road.sheets["bea"] = replace(road.sheets["bea"], marks=(Mark.KNOCKED_OUT,))
    road.forbids("cannot_act", "bea")
    road.refuses("cannot_act", c.Reseat("bea", "van", Seat.DRIVER))


def test_a_wreck_needs_mending_before_it_runs_again(road):
    road.do(c.Adjust("van", hit_points=0)).refuses("wrecked", c.Adjust("van", Status.RUNNING))
    assert road.do(c.Adjust("van", Status.RUNNING, hit_points=1)).chase.ending is None


def test_a_chase_that_the_gm_ends_stays_ended(road):
    assert road.do(c.Stop()).chase.ending == Ending(stopped=True)
    road.refuses("over", c.Resolve(road.chase.stage))
    road.refuses("over", c.Adjust("patrol", gap=2))


def test_once_dice_are_undone_plans_are_locked_until_the_gm_reopens_them(road):
    before = road.chase
    road.chase = engine.undone_to(before, road.phase(*LEVEL).chase)
    road.forbids("resolving", "ana", stunt=RAMP)
    assert road.do(c.Reopen()).declare("ana", stunt=RAMP).chase.rider("ana").plan.stunt == RAMP


@pytest.mark.parametrize(
    ("code", "crews"),
    [
        ("vehicle_count", []),
        ("vehicle_count", [car(f"car{n}", f"cop{n}", "van") for n in range(12)]),
        ("nobody_pursues", [car("patrol", "cop")]),
        ("two_vehicles", [car("patrol", "cop ana", "van")]),
        ("too_few_seats", [car("patrol", "one two three four five", "van")]),
        ("bad_gap", [car("patrol", "cop", "van", 6)]),
    ],
)
def test_a_chase_that_cannot_start(code, crews):
    with pytest.raises(Refusal) as refused:
        Highway(car("van", "ana"), *crews)
    assert refused.value.code == code
