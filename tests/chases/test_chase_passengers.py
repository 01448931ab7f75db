"""Shots, wishes and bleeding; a driver who is down; phases that are passed over."""

import pytest

from chases import commands as c
from chases.events import Occurrence, Planned
from chases.plans import Demand, Gambit, Judgement, Manoeuvre
from chases.sides import OPPOSITION
from chases.state import Ending, Phase, Seat, Settings, Status
from chases.vehicles import Vehicle
from sombra.gunfight.declarations import Declaration, Fallback
from sombra.gunfight.events import Deed, Did
from sombra.tables import Location
from sombra.traits import AGILITY, BRAWL, DRIVE, JUMP, STRENGTH
from tests.chases.highway import BUMP, FAILURE, FUMBLE, LEVEL, SUCCESS, Highway, car, pursuit
from tests.sombra.gunfight.street import (
    FLESH,
    GRAZE,
    JAM,
    KILL,
    MISS,
    PISTOL,
    RIFLE,
    aim,
    person,
    shoot,
    wounded,
)

CRATE = "Throws a crate"
HEAVE = Judgement(True, (Demand(STRENGTH, 1), Demand(JUMP)))


def armed(gap=0, weapon=PISTOL, **setting):
    """Bea rides in the van, with 21 to roll under."""
    return pursuit(gap, "ana bea", bea=person(weapon, handguns=15, long_guns=15), **setting)


@pytest.mark.parametrize(("gap", "modifier"), [(0, -10), (1, 10)])
def test_the_gap_gives_the_range_the_bodywork_is_cover_and_the_vehicle_lurches(gap, modifier):
    road = armed(gap).declare("bea", shoot("cop"), within=1).cycle(*LEVEL, MISS)
    assert road.modifiers("bea") == [{"range": modifier, "cover": 5, "lurching": 5}]
    assert road.gun("bea").loaded == 14


def test_the_gm_sets_the_distance_alongside_and_the_lurch():
    road = armed(settings=Settings(alongside=20, lurch=2)).declare("bea", shoot("cop")).cycle(*LEVEL, MISS)
    assert road.modifiers("bea") == [{"cover": 5, "lurching": 2}]


@pytest.mark.parametrize(("bodywork", "full", "modifier"), [(0, False, None), (4, True, 10)])
def test_a_vehicle_may_give_no_cover_or_full_cover(bodywork, full, modifier):
    patrol = car("patrol", "cop", "van", vehicle=Vehicle("Odd", 30, bodywork, full))
    road = Highway(car("van", "ana bea"), patrol, bea=person(PISTOL)).declare("bea", shoot("cop"))
    assert road.cycle(*LEVEL, MISS).modifiers("bea")[0].get("cover") == modifier


def test_a_clean_hit_wounds_in_full_and_one_through_the_bodywork_does_less():
    assert armed().declare("bea", shoot("cop")).cycle(*LEVEL, FLESH).wounds("cop") == [9]
    assert armed(1).declare("bea", shoot("cop"), within=1).cycle(*LEVEL, GRAZE).wounds("cop") == [1]


def test_someone_on_the_roof_has_no_cover():
    road = armed(patrol="cop thug").do(c.Reseat("thug", "patrol", Seat.CLINGING))
    assert "cover" not in road.declare("bea", shoot("thug")).phase(*LEVEL).phase(MISS).modifiers("bea")[0]


def test_the_bodywork_takes_its_resistance_off_a_shot_at_the_vehicle():
    assert armed().declare("bea", shoot("patrol")).cycle(*LEVEL, FLESH).car("patrol").damage == 5


def test_a_tyre_takes_a_called_shot_and_once_burst_hinders_the_driver():
    road = armed().declare("bea", shoot("patrol tyres")).cycle(*LEVEL, GRAZE)
    assert (road.modifiers("bea")[0]["small"], road.car("patrol").damage) == (10, 0)
    assert road.cycle(*LEVEL).modifiers("cop") == [{"tyres": 5}]


@pytest.mark.parametrize(("gap", "within"), [(0, 0), (1, 1)])
def test_a_shot_is_passed_over_if_the_gap_opens_too_far(gap, within):
    road = armed(gap).declare("bea", shoot("cop"), within=within).cycle(SUCCESS, FAILURE)
    assert (road.turns("bea"), road.gun("bea").loaded) == ([Occurrence.HAS_NO_CHANCE], 15)


def test_a_shot_may_be_planned_for_a_gap_that_has_yet_to_close():
    assert armed(2).declare("bea", shoot("cop"), within=1).cycle(FAILURE, SUCCESS, MISS).order[-1] == "bea"


def test_an_aim_serves_the_next_cycles_shot():
    road = armed().declare("bea", aim("cop")).cycle(*LEVEL).declare("bea", shoot("cop")).cycle(*LEVEL, MISS)
    assert road.rolls("bea")[0].check.modifier == -5


def test_the_gm_may_allow_more_rounds_for_one_cycle():
    road = armed().declare("bea", shoot("cop")).do(c.Reseat("bea", "van", Seat.PASSENGER, rounds=3))
    assert road.cycle(*LEVEL, MISS, MISS, MISS).gun("bea").loaded == 12
    assert road.declare("bea", shoot("cop")).cycle(*LEVEL, MISS).gun("bea").loaded == 11


def test_the_gms_passengers_shoot_unasked_when_they_can():
    road = pursuit(2, patrol="cop thug", thug=person(PISTOL))
    assert road.cycle(*LEVEL).order == ["ana", "cop"]
    assert road.cycle(FAILURE, SUCCESS, MISS).order == ["ana", "cop", "thug"]


def test_the_gms_passengers_think_again_in_each_extra_round():
    road = pursuit(1, patrol="cop thug", thug=person(PISTOL))
    road.do(c.Reseat("thug", "patrol", Seat.PASSENGER, rounds=3)).cycle(*LEVEL, JAM, MISS)
    assert road.order == ["ana", "cop", "thug", "thug"]


def test_a_wish_is_made_judged_and_rolled():
    road = armed(2).declare("ana").declare("bea", wish=CRATE).cycle(*LEVEL)
    assert (road.chase.phase, road.waiting) == (Phase.PASSENGERS, [("wish", None)])
    road.refuses("nothing_to_roll", c.RollWish("bea"))
    assert road.do(road.judging("bea", HEAVE)).waiting == [("roll_wish", "bea")]
    road.do(c.RollWish("bea"), SUCCESS, FAILURE)
    assert [(one.trait, one.check.modifier) for one in road.rolls("bea")] == [(STRENGTH, 5), (JUMP, 0)]
    assert road.waiting == [("drive_on", None)]
    road.refuses("nothing_to_roll", c.RollWish("bea"))
    road.forbids("phase_played", "bea", shoot("cop"))
    assert road.cycle().chase.cycle == 2


@pytest.mark.parametrize(
    ("limb", "hindered"),
    [(Location.LEFT_ARM, [DRIVE, STRENGTH, BRAWL]), (Location.LEFT_LEG, [JUMP, AGILITY])],
)
def test_a_wounded_limb_hinders_only_the_rolls_that_use_it(limb, hindered):
    traits = (DRIVE, STRENGTH, BRAWL, JUMP, AGILITY, "notice", "intimidate")
    road = pursuit(2, "ana bea", bea=wounded(person(), 8, limb)).declare("bea", wish=CRATE).cycle(*LEVEL)
    road.do(road.judging("bea", Judgement(True, tuple(map(Demand, traits)))))
    road.do(c.RollWish("bea"), *[SUCCESS] * len(traits))
    assert [roll.trait for roll in road.rolls("bea") if roll.check.modifier] == hindered


def test_a_wish_that_is_impossible_may_give_way_to_another_plan():
    road = armed().declare("bea", wish=CRATE).cycle(*LEVEL)
    road.do(road.judging("bea", Judgement(False))).refuses("nothing_to_roll", c.RollWish("bea"))
    assert road.declare("bea", shoot("cop")).cycle(MISS).order == ["bea"]


def test_going_ahead_rolls_a_wish_that_was_judged_and_passes_over_one_that_was_not():
    road = pursuit(van="ana bea cruz").declare("bea", wish=CRATE).declare("cruz", wish=CRATE).cycle(*LEVEL)
    road.do(road.judging("bea", HEAVE)).cycle(SUCCESS, SUCCESS)
    assert (road.order, road.turns("cruz")) == (["bea", "bea"], [Occurrence.HAS_NO_CHANCE])


def test_a_wound_bleeds_ten_rounds_a_cycle():
    road = pursuit(van="ana bea", bea=wounded(person(), 18))
    (wound,) = road.sheets["bea"].wounds
    (later,) = road.cycle(*LEVEL).cycle(*LEVEL).sheets["bea"].wounds
    assert later == wound.after(20) != wound.after(19)
    assert later.bled


def test_the_stun_of_a_shot_has_worn_off_by_the_next_cycle():
    road = armed().declare("bea", shoot("cop")).cycle(*LEVEL, FLESH)
    assert (road.who("cop").stunned_until, road.fight.round) == (4, 11)


def driver_down():
    return armed(weapon=RIFLE, patrol="cop thug").declare("bea", shoot("cop")).cycle(*LEVEL, KILL)


def test_a_vehicle_whose_driver_is_down_waits_for_the_gm_and_else_rolls_to_a_stop():
    road = driver_down()
    assert (road.out, ("driverless", None) in road.waiting) == ({}, True)
    road.cycle()
    assert (road.turns("patrol"), road.chase.ending) == ([Occurrence.HAS_NO_DRIVER], Ending(("Van",)))


def test_a_passenger_may_take_the_wheel():
    road = driver_down().do(c.Reseat("thug", "patrol", Seat.DRIVER)).cycle().cycle(*LEVEL)
    assert (road.seat("cop"), road.rolls("thug")[0].trait) == (("patrol", Seat.PASSENGER), DRIVE)


def test_phases_in_which_nobody_can_act_are_passed_over():
    road = pursuit().phase(*LEVEL)
    assert (road.phases, road.chase.stage) == ([Phase.DRIVING], "2 driving")


def test_phases_in_which_nobody_wants_to_act_are_passed_over():
    road = armed().declare("ana").declare("bea").phase(*LEVEL)
    assert (road.phases, road.chase.stage) == ([Phase.DRIVING], "2 driving")


def test_a_phase_waits_for_a_player_who_has_yet_to_say():
    road = armed().phase(*LEVEL)
    assert (road.chase.phase, ("plan", "bea") in road.waiting) == (Phase.PASSENGERS, True)
    road.declare("bea").phase()
    assert (road.chase.phase, road.waiting) == (Phase.MANOEUVRES, [("plan", "ana")])


def test_one_command_plays_a_whole_cycle():
    road = armed().declare("bea", shoot("cop")).declare("ana", manoeuvre=Manoeuvre(Gambit.SIDE_RAM, "patrol"))
    assert road.cycle(*LEVEL, MISS, *LEVEL).phases == list(Phase)


def test_a_plan_is_known_to_its_own_side_alone():
    road = Highway(car("van", "ana bea"), car("patrol", "cruz cop", "van", side=OPPOSITION)).declare("ana")
    assert [len(road.heard(who, Planned)) for who in ("ana", "bea", "cruz")] == [1, 1, 0]
    assert road.declare("cop").heard("cruz") == []


def test_the_gm_may_restart_a_vehicle_at_a_new_gap():
    road = pursuit(5).cycle(SUCCESS, FAILURE)
    road.refuses("bad_gap", c.Adjust("patrol", Status.RUNNING))
    road.do(c.Adjust("patrol", Status.RUNNING, gap=3))
    assert (road.chase.ending, road.cycle().cycle(*LEVEL).gap()) == (None, 3)


def test_a_chase_that_ended_in_mid_cycle_can_go_on_after_another_quarry():
    road = Highway(car("van", "ana"), car("patrol", "cop", "van"), car("bike", "bea"))
    assert road.cycle(FUMBLE, BUMP, BUMP).chase.ending
    assert road.do(c.Adjust("patrol", quarry="bike", gap=2)).cycle().cycle(*LEVEL).order == ["bea", "cop"]


def test_a_phase_in_which_nothing_happens_gets_no_heading():
    assert armed().cycle(*LEVEL).phases == [Phase.DRIVING]


@pytest.mark.parametrize(("fallback", "shots"), [(Fallback.NEXT_TARGET, 1), (Fallback.HOLD, 0)])
def test_a_shot_at_someone_who_went_down_before_the_round_follows_its_fallback(fallback, shots):
    road = armed(patrol="cop thug", thug=person())
    road.declare("bea", declaration=Declaration((shoot("thug"),), fallback=fallback))
    road.sheets["thug"] = wounded(road.sheets["thug"], 99)
    road.cycle(*LEVEL, *[MISS] * shots)
    assert [event.other for event in road.events(Did) if event.deed is Deed.MISSES] == ["Cop"] * shots
