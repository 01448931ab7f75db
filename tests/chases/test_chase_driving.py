"""The driving contest, with and without a stunt."""

from itertools import product

import pytest

import chases
from chases import commands as c
from chases.choices import RiderChoices
from chases.events import Occurrence
from chases.plans import Stunt
from chases.state import Ending, Settings
from sombra import Outcome, check
from sombra.gunfight.state import AcceptedModifier
from tests.chases.highway import (
    BUMP,
    CRITICAL,
    FAILURE,
    FUMBLE,
    LEVEL,
    LOW_FAILURE,
    LOW_SUCCESS,
    SUCCESS,
    Highway,
    car,
    driver,
    pursuit,
)

DICE = dict(zip(Outcome, (CRITICAL, SUCCESS, LOW_SUCCESS, LOW_FAILURE, FAILURE, FUMBLE), strict=True))
SHIFTS = (
    (0, 1, 1, 2, 2, 3),
    (-1, 0, 0, 1, 1, 2),
    (-1, 0, 0, 1, 1, 2),
    (-2, -1, -1, 0, 0, 1),
    (-2, -1, -1, 0, 0, 1),
    (-3, -2, -2, -1, -1, 0),
)
"""A row for each result of the quarry and a column for each of the pursuer, best first."""
PAIRS = [(*pair, shift) for pair, shift in zip(product(Outcome, Outcome), sum(SHIFTS, ()), strict=True)]
RED_LIGHT = Stunt("Through the red light", 2)


@pytest.mark.parametrize(("fled", "followed", "shift"), PAIRS)
def test_the_gap_shifts_by_the_difference_in_levels(fled, followed, shift):
    quarry, pursuer = (check(target=12, dice=DICE[one]) for one in (fled, followed))
    assert (quarry.outcome, pursuer.outcome) == (fled, followed)
    assert chases.gap_shift(quarry=quarry, pursuer=pursuer) == shift


@pytest.mark.parametrize(("fled", "followed", "shift"), [one for one in PAIRS if one[0] != "fumble"])
def test_every_pair_of_results_on_the_road(fled, followed, shift):
    road = pursuit(3, ana=driver(12), cop=driver(12))
    if followed is Outcome.FUMBLE:
        road.phase(DICE[fled], FUMBLE, BUMP, BUMP)
        assert (road.out, road.chase.ending) == ({"patrol": "crashed"}, Ending(("Van",)))
    else:
        road.phase(DICE[fled], DICE[followed])
        assert (road.gap(), road.out) == (3 + shift, {})


def test_a_quarry_that_fumbles_crashes_and_nobody_need_follow():
    road = pursuit(van="ana bea").phase(FUMBLE, (1, 4, 5), BUMP, (1, 3, 4))
    assert (road.out, road.chase.ending) == ({"van": "crashed"}, Ending())
    assert (road.car("van").hit_points, road.wounds("ana"), road.wounds("bea")) == (21, [5], [7])


def test_a_failure_is_a_scrape_that_harms_nothing_by_itself():
    road = pursuit().phase(FAILURE, FAILURE)
    assert (road.turns("van"), road.turns("patrol")) == (
        [Occurrence.SCRAPES],
        [Occurrence.SCRAPES, Occurrence.KEEPS_UP],
    )
    assert (road.car("van").damage, road.last.effects) == (0, ())


def test_the_gap_is_never_below_0():
    road = pursuit(1).phase(FAILURE, CRITICAL)
    assert (road.gap(), road.turns("patrol")) == (0, [Occurrence.DRAWS_LEVEL])


@pytest.mark.parametrize(
    ("keep", "rolls", "gap"),
    [
        (0, (FAILURE, CRITICAL), 1),
        (2, (FAILURE, CRITICAL), 2),
        (5, (FAILURE, CRITICAL), 3),
        (5, LEVEL, 3),
        (1, (SUCCESS, FAILURE), 4),
    ],
)
def test_a_pursuer_may_take_less_than_they_won(keep, rolls, gap):
    assert pursuit(3).declare("cop", keep=keep).phase(*rolls).gap() == gap


def test_the_quarry_gets_away_at_the_escape_gap():
    road = pursuit(4).cycle(SUCCESS, FAILURE)
    assert road.chase.ending is None
    road.cycle(SUCCESS, FAILURE)
    assert (road.out, road.chase.ending, road.waiting) == ({"patrol": "left_behind"}, Ending(("Van",)), [])


def test_the_gm_sets_the_escape_gap():
    assert pursuit(1, settings=Settings(escape=2)).phase(CRITICAL, FAILURE).out == {"patrol": "left_behind"}


def test_a_quarry_rolls_once_against_all_its_pursuers():
    road = Highway(
        car("van", "ana"),
        car("patrol", "cop", "van", 2),
        car("bike", "rider", "van", 2),
        car("lorry", "trucker", "van", 5),
    ).phase(SUCCESS, CRITICAL, SUCCESS, FAILURE)
    assert road.order == ["ana", "cop", "rider", "trucker"]
    assert (road.gap("patrol"), road.gap("bike"), road.out) == (1, 2, {"lorry": "left_behind"})
    assert road.chase.ending is None


def convoy(gap=2):
    return Highway(car("van", "ana"), car("patrol", "cop", "van", gap), car("bike", "rider", "patrol", 2))


def test_a_vehicle_that_flees_and_pursues_rolls_for_each():
    road = convoy().phase(SUCCESS, CRITICAL, FAILURE, SUCCESS)
    assert road.order == ["ana", "cop", "cop", "rider"]
    assert (road.gap("patrol"), road.gap("bike")) == (1, 1)


def test_a_vehicle_that_fumbles_twice_crashes_once():
    road = convoy().phase(SUCCESS, FUMBLE, FUMBLE, BUMP, BUMP)
    assert (road.wounds("cop"), road.chase.ending) == ([5], Ending(("Van",)))


def test_a_pursuer_left_behind_still_flees_from_its_own_and_its_quarry_has_escaped():
    road = convoy(5).cycle(SUCCESS, FAILURE, *LEVEL)
    assert (road.out, road.car("patrol").quarry, road.chase.ending) == ({}, "", None)
    road.cycle(FUMBLE, BUMP, BUMP)
    assert road.chase.ending == Ending(("Van",))


def test_two_quarries_that_get_away_at_once_have_both_escaped():
    road = convoy(5).do(c.Adjust("bike", gap=5)).cycle(SUCCESS, FAILURE, SUCCESS, FAILURE)
    assert road.chase.ending == Ending(("Van", "Patrol"))


def test_burst_tyres_and_the_gms_modifiers_count():
    road = (
        pursuit()
        .do(c.Adjust("van", burst_tyres=2))
        .do(c.SetModifiers((AcceptedModifier("Rain", 3),)))
        .phase(*LEVEL)
    )
    assert (road.modifiers("ana"), road.modifiers("cop")) == ([{"tyres": 10, "ruling": 3}], [{"ruling": 3}])


def test_the_gm_sets_what_a_burst_tyre_costs():
    road = pursuit(settings=Settings(tyre=2)).do(c.Adjust("van", burst_tyres=3))
    shown = RiderChoices(road.chase, "ana", road.sheets["ana"], road.rules).driving.modifier
    assert (shown, road.phase(*LEVEL).modifiers("ana")) == (6, [{"tyres": 6}])


def red_light(stunt=RED_LIGHT):
    return pursuit(ana=driver(20), cop=driver(20)).declare("ana", stunt=stunt)


@pytest.mark.parametrize(
    ("fled", "followed", "turn", "penalty", "gap"),
    [
        (CRITICAL, CRITICAL, Occurrence.BLOCKS_THE_WAY, 10, 2),
        (SUCCESS, FAILURE, Occurrence.PULLS_IT_OFF, 10, 3),
        (LOW_SUCCESS, SUCCESS, Occurrence.IS_CLIPPED, 5, 2),
        (LOW_FAILURE, SUCCESS, Occurrence.IS_DIVERTED, 5, 1),
        (FAILURE, SUCCESS, Occurrence.BACKS_OUT, 0, 1),
    ],
)
def test_how_the_red_light_goes_sets_the_pursuers_roll(fled, followed, turn, penalty, gap):
    road = red_light().phase(fled, followed)
    assert road.modifiers("ana") == [{"stunt": 10}]
    assert road.rolls("cop")[0].check.modifier == penalty
    assert (road.turns("van"), road.gap(), road.out) == ([Occurrence.TRIES_STUNT, turn], gap, {})


@pytest.mark.parametrize("followed", [SUCCESS, LOW_SUCCESS, LOW_FAILURE, FAILURE])
def test_a_critical_at_the_red_light_blocks_the_way_for_anything_less(followed):
    road = red_light().phase(CRITICAL, followed)
    assert (road.turns("patrol"), road.chase.ending) == ([Occurrence.IS_BLOCKED], Ending(("Van",)))


def test_a_fumble_at_the_red_light_is_a_crash():
    road = red_light().phase(FUMBLE, BUMP, BUMP)
    assert (road.order, road.out, road.chase.ending) == (["ana"], {"van": "crashed"}, Ending())


def test_a_low_success_at_one_grade_leaves_the_pursuer_nothing():
    assert red_light(Stunt("Over the kerb", 1)).phase(LOW_SUCCESS, SUCCESS).modifiers("cop") == [{}]


def test_the_gm_may_change_a_stunts_grades():
    road = red_light()
    assert ("stunt", None) in road.waiting
    road.do(road.grading("ana", 1))
    assert ("stunt", None) not in road.waiting
    assert road.phase(*LEVEL).modifiers("ana") == road.modifiers("cop") == [{"stunt": 5}]


def test_a_rejected_stunt_is_plain_driving():
    road = red_light()
    road.do(road.grading("ana", 0)).phase(CRITICAL, SUCCESS)
    assert (road.modifiers("ana"), road.turns("van"), road.gap(), road.out) == ([{}], [], 3, {})


def test_another_stunt_needs_another_ruling():
    road = red_light()
    stale = road.grading("ana", 1)
    road.do(stale).declare("ana", stunt=Stunt("Down the steps", 3))
    assert ("stunt", None) in road.waiting
    road.refuses("declaration_changed", stale)


def test_a_stunt_lasts_one_cycle():
    assert red_light().cycle(*LEVEL).cycle(*LEVEL).modifiers("ana") == [{}]
