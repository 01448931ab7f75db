"""Ramming, cutting off and boarding; crashes and falls."""

from dataclasses import replace

import pytest

from chases import commands as c
from chases.events import Occurrence
from chases.plans import Gambit, Manoeuvre, Reaction
from chases.state import Ending, Seat, Settings
from chases.vehicles import Vehicle
from sombra.sheets import Mark
from sombra.tables import DamageType
from sombra.traits import AGILITY, BRAWL, JUMP, STRENGTH
from tests.chases.highway import BUMP, CRITICAL, FAILURE, FUMBLE, LEVEL, SUCCESS, Highway, car, pursuit
from tests.sombra.gunfight.street import person

CRASH = (BUMP, BUMP)
"""For a vehicle and its driver."""
NARROW_FAILURE, HIGH_SUCCESS = (5, 6, 7), (3, 4, 5)


def trying(gambit, **setting):
    return pursuit(0, **setting).declare("cop", manoeuvre=Manoeuvre(gambit, "van"))


@pytest.mark.parametrize(
    ("gambit", "rammer", "rammed", "off"),
    [
        (Gambit.SIDE_RAM, SUCCESS, HIGH_SUCCESS, ()),
        (Gambit.SIDE_RAM, SUCCESS, FAILURE, ("van",)),
        (Gambit.SIDE_RAM, FAILURE, SUCCESS, ("patrol",)),
        (Gambit.SIDE_RAM, FAILURE, NARROW_FAILURE, ("van", "patrol")),
        (Gambit.REAR_RAM, SUCCESS, NARROW_FAILURE, ()),
        (Gambit.REAR_RAM, SUCCESS, FAILURE, ("van",)),
        (Gambit.REAR_RAM, FAILURE, SUCCESS, ()),
        (Gambit.REAR_RAM, FAILURE, FAILURE, ("van",)),
        (Gambit.REAR_RAM, FUMBLE, SUCCESS, ("patrol",)),
        (Gambit.REAR_RAM, FUMBLE, FUMBLE, ("van", "patrol")),
    ],
)
def test_who_leaves_the_road_in_a_ram(gambit, rammer, rammed, off):
    road = trying(gambit).cycle(*LEVEL, rammer, rammed, *CRASH * len(off))
    assert road.out == dict.fromkeys(off, "crashed")
    assert road.modifiers("ana")[1] == ({"rammed": -5} if gambit is Gambit.REAR_RAM else {})
    assert road.modifiers("cop")[1] == {}
    assert (road.chase.ending is None) == (not off)


def test_drivers_take_turns_by_initiative_and_one_who_is_out_loses_theirs():
    road = trying(Gambit.SIDE_RAM, ana=person(initiative=(5, 1)))
    road.declare("ana", manoeuvre=Manoeuvre(Gambit.SIDE_RAM, "patrol"))
    assert road.cycle(*LEVEL, *LEVEL, *LEVEL).order[2:] == ["cop", "ana", "ana", "cop"]
    road.declare("ana", manoeuvre=Manoeuvre(Gambit.SIDE_RAM, "patrol"))
    road.declare("cop", manoeuvre=Manoeuvre(Gambit.SIDE_RAM, "van"))
    assert road.cycle(*LEVEL, SUCCESS, FAILURE, *CRASH).order[2:] == ["cop", "ana"]


@pytest.mark.parametrize("if_alongside", [True, False])
def test_a_manoeuvre_is_passed_over_if_the_gap_opens(if_alongside):
    road = pursuit(0).declare("ana", manoeuvre=Manoeuvre(Gambit.SIDE_RAM, "patrol", if_alongside))
    assert road.cycle(SUCCESS, FAILURE).turns("ana") == [Occurrence.HAS_NO_CHANCE]


def test_the_gm_may_declare_any_two_vehicles_alongside_for_a_cycle():
    road = Highway(car("van", "ana"), car("patrol", "cop", "van", 2), car("bike", "bea", "van", 2))
    ram = Manoeuvre(Gambit.SIDE_RAM, "patrol", if_alongside=False)
    road.do(c.DrawLevel("bike", "patrol")).declare("bea", manoeuvre=ram).cycle(SUCCESS, *LEVEL, *LEVEL)
    assert road.turns("bike")[-1] is Occurrence.RAMS_SIDE
    road.forbids("not_alongside", "bea", manoeuvre=ram)
    assert road.do(c.DrawLevel("van", "patrol")).gap() == 0


@pytest.mark.parametrize("rolls", [(FAILURE, SUCCESS), (SUCCESS, HIGH_SUCCESS), LEVEL])
def test_a_cutter_who_loses_or_draws_changes_nothing(rolls):
    road = trying(Gambit.CUT_OFF).cycle(*LEVEL, *rolls)
    assert (road.turns("patrol")[-1], road.gap(), road.out) == (Occurrence.FAILS_TO_CUT, 0, {})


def cut_off(cut, *rolls, settings=None, **answer):
    road = trying(Gambit.CUT_OFF, settings=settings).declare("ana", **answer)
    road.cycle(*LEVEL, cut, FAILURE, *rolls)
    assert road.modifiers("ana")[1:] == [{}, {"speed": 5}]
    return road


def test_braking_stops_both_unhurt():
    road = cut_off(SUCCESS, SUCCESS, if_cut_off=Reaction.BRAKE)
    assert (road.out, road.last.effects) == ({"van": "stopped", "patrol": "stopped"}, ())
    assert road.chase.ending == Ending()


def test_ramming_through_puts_the_cutter_out():
    road = cut_off(SUCCESS, SUCCESS, *CRASH, if_cut_off=Reaction.RAM)
    assert (road.out, road.chase.ending) == ({"patrol": "crashed"}, Ending(("Van",)))


def test_a_cutter_who_won_with_a_failure_can_be_dodged_for_a_range():
    road = cut_off(NARROW_FAILURE, SUCCESS, dodges=True)
    assert (road.turns("van"), road.gap(), road.out) == ([Occurrence.DODGES], 1, {})


def dodging_pursuer(**setting):
    road = pursuit(0, **setting).declare("ana", manoeuvre=Manoeuvre(Gambit.CUT_OFF, "patrol"))
    return road.cycle(*LEVEL, NARROW_FAILURE, FAILURE, SUCCESS)


def test_a_pursuer_who_dodges_stays_alongside_even_at_the_escape_gap():
    road = dodging_pursuer(settings=Settings(escape=1))
    assert (road.turns("patrol")[-1], road.gap(), road.chase.ending) == (Occurrence.DODGES_AND_STAYS, 0, None)


@pytest.mark.parametrize(("contest", "gap"), [(LEVEL, 0), ((SUCCESS, FAILURE), 0), ((CRITICAL, FAILURE), 1)])
def test_it_has_a_range_in_hand_for_the_next_driving_contest_alone(contest, gap):
    road = dodging_pursuer().cycle(*contest)
    assert (road.gap(), Occurrence.USES_THE_RANGE in road.turns("patrol")) == (gap, contest != LEVEL)
    assert road.cycle(SUCCESS, FAILURE).gap() == gap + 1


def test_the_range_in_hand_is_lost_with_the_quarry():
    road = dodging_pursuer().do(c.Adjust("patrol", quarry="")).do(c.Adjust("patrol", quarry="van"))
    assert road.cycle(SUCCESS, FAILURE).gap() == 1


def test_a_dodge_may_reach_the_escape_gap():
    assert cut_off(NARROW_FAILURE, SUCCESS, settings=Settings(escape=1)).chase.ending == Ending(("Van",))


@pytest.mark.parametrize(("cut", "dodges"), [(SUCCESS, True), (NARROW_FAILURE, False)])
def test_a_driver_who_cannot_or_will_not_dodge_gives_their_other_answer(cut, dodges):
    assert cut_off(cut, SUCCESS, dodges=dodges).turns("van") == [Occurrence.BRAKES]


@pytest.mark.parametrize(
    ("cut", "answer"), [(SUCCESS, Reaction.BRAKE), (SUCCESS, Reaction.RAM), (NARROW_FAILURE, Reaction.BRAKE)]
)
def test_any_answer_that_fails_is_a_collision(cut, answer):
    road = cut_off(cut, HIGH_SUCCESS, *CRASH, *CRASH, if_cut_off=answer)
    assert road.out == {"van": "crashed", "patrol": "crashed"}
    assert road.wounds("ana") == road.wounds("cop") == [5]


def leaping(**setting):
    return pursuit(0, "ana bea", **setting).declare("bea", manoeuvre=Manoeuvre(Gambit.BOARD, "patrol"))


def on_the_roof(**setting):
    return leaping(**setting).cycle(*LEVEL, SUCCESS)


def test_a_leap_at_the_gms_penalty_lands_on_the_other_vehicle():
    road = leaping().do(c.Adjust("patrol", penalty=8)).cycle(*LEVEL, SUCCESS)
    assert (road.rolls("bea")[0].trait, road.modifiers("bea")) == (JUMP, [{"speed": 8}])
    assert road.seat("bea") == ("patrol", Seat.CLINGING)


def test_a_leap_that_fails_lands_on_the_road():
    road = leaping().cycle(*LEVEL, FAILURE, (1, 4, 5))
    assert (road.seat("bea")[1], road.wounds("bea")) == (Seat.ON_FOOT, [9])
    assert road.waiting == [("plan", "ana")]


@pytest.mark.parametrize("trait", [STRENGTH, AGILITY])
def test_a_boarder_holds_on_each_cycle_at_any_gap_with_their_better_attribute(trait):
    road = on_the_roof(bea=person(**{trait: 8})).cycle(SUCCESS, FAILURE, SUCCESS)
    (roll,) = road.rolls("bea")
    assert (road.gap(), roll.trait, roll.check.target) == (1, trait, 24)
    assert road.turns("bea") == [Occurrence.HOLDS_ON]


def test_a_boarder_who_fails_to_hold_on_falls():
    road = on_the_roof().cycle(*LEVEL, FAILURE, BUMP)
    assert (road.turns("bea"), road.seat("bea")[1], road.wounds("bea")) == (
        [Occurrence.FALLS],
        Seat.ON_FOOT,
        [5],
    )


def test_a_boarder_who_is_unconscious_falls_with_no_roll():
    road = on_the_roof()
    road.sheets["bea"] = replace(road.sheets["bea"], marks=(Mark.KNOCKED_OUT,))
    assert road.cycle(*LEVEL, BUMP).seat("bea")[1] is Seat.ON_FOOT


@pytest.mark.parametrize(
    ("brawl", "seat"),
    [((SUCCESS, FAILURE), Seat.PASSENGER), (LEVEL, Seat.CLINGING), ((FAILURE, SUCCESS, BUMP), Seat.ON_FOOT)],
)
def test_a_boarder_brawls_with_an_occupant_who_resists(brawl, seat):
    road = on_the_roof(patrol="cop thug").declare("thug", repels=True).cycle(*LEVEL, SUCCESS, *brawl)
    assert road.rolls("bea")[1].trait == road.rolls("thug")[0].trait == BRAWL
    assert road.seat("bea") == ("patrol", seat)


def test_a_crash_throws_off_whoever_clings():
    road = on_the_roof().cycle(SUCCESS, FUMBLE, *CRASH, (1, 3, 4))
    assert (road.seat("bea")[1], road.wounds("bea"), road.wounds("cop")) == (Seat.ON_FOOT, [7], [5])


def test_the_gm_picks_the_type_of_a_crashs_damage():
    road = pursuit().do(c.Adjust("van", crash=DamageType.RIFLE)).phase(FUMBLE, *CRASH)
    assert (road.car("van").damage, road.wounds("ana")) == (10, [10])


def test_speed_suggests_the_type_of_a_crashs_damage():
    types = [Vehicle("", 1, speed=speed).crash for speed in (0, 1, 9, 10)]
    assert types == [DamageType.BLADE, DamageType.PISTOL, DamageType.PISTOL, DamageType.RIFLE]


def test_each_scrape_that_the_gm_deals_has_dice_of_its_own():
    road = pursuit().do(c.Scrape("ana", DamageType.PISTOL), BUMP)
    assert road.do(c.Scrape("ana", DamageType.PISTOL), (1, 3, 4)).wounds("ana") == [5, 7]


def test_a_vehicle_is_out_at_0_hit_points():
    road = pursuit().do(c.Adjust("van", hit_points=5)).do(c.Scrape("van", DamageType.PISTOL), BUMP)
    assert (road.out, road.chase.ending) == ({"van": "wrecked"}, Ending())
