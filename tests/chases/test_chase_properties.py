"""What holds in any chase, whatever anybody does."""

import json
from dataclasses import dataclass
from functools import cache

import pytest

from chases import commands as c
from chases import cycles, engine
from chases.decisions import decisions
from chases.events import Told
from chases.move import Step
from chases.state import MOST_VEHICLES, Chase, Seat
from chases.view import view
from rolnegro.common.stored_json import Format
from sombra.effects import applied, inverse
from sombra.refusals import Refusal
from sombra.rules import Rules
from tests.chases.random_chases import Mayhem
from tests.sombra.gunfight.random_gunfights import SeededThrows

SEEDS = range(40)


@dataclass(frozen=True)
class Played:
    seed: int
    rules: Rules
    before: Chase
    sheets: dict
    command: c.Command
    step: Step
    sheets_after: dict


@cache
def played(seed):
    """A chase to its end, which the GM may put off. After 50 commands it is left to run by itself."""
    mayhem = Mayhem(seed)
    road, steps = mayhem.highway(seed), []
    while not road.chase.ending or (len(steps) < 50 and mayhem.chance(0.6)):
        assert len(steps) < 400
        if mayhem.chance(0.03):
            mayhem.meddle(road)
        command = mayhem.command(road) if len(steps) < 50 else c.Resolve(road.chase.stage, onward=True)
        before, sheets, asked = road.chase, dict(road.sheets), road.dice_for.asked
        try:
            road.do(command)
        except Refusal:
            assert not isinstance(command, c.Resolve)
            assert road.dice_for.asked == asked
            continue
        assert isinstance(command, c.Resolve | c.RollWish | c.Scrape) or road.dice_for.asked == asked
        steps.append(Played(seed, road.rules, before, sheets, command, road.last, dict(road.sheets)))
    return steps


def steps():
    return [one for seed in SEEDS for one in played(seed)]


def states():
    return [one.step.state for one in steps()]


def test_chases_of_up_to_twelve_vehicles_end_by_themselves():
    ends = [played(seed)[-1].step.state for seed in SEEDS]
    assert {len(chase.cars) for chase in ends} >= {2, MOST_VEHICLES}
    assert all(chase.ending and not chase.ending.stopped for chase in ends)


def test_a_chase_is_over_exactly_when_no_running_quarry_is_pursued():
    assert all((chase.ending is None) == cycles.is_on(chase) for chase in states())


def test_gaps_and_damage_stay_within_bounds():
    for chase in states():
        for car in chase.cars:
            assert car.gap >= 0
            assert 0 <= car.damage <= car.vehicle.hit_points
            assert 0 <= car.burst_tyres <= 4
            assert not car.runs or car.hit_points
            assert not (car.runs and car.quarry) or car.gap < chase.settings.escape


def test_everyone_is_in_one_place_and_no_vehicle_has_two_drivers():
    for one in steps():
        chase = one.step.state
        assert sorted(rider.key for rider in chase.riders) == sorted(one.sheets)
        assert sorted(who.key for who in chase.fight.combatants) == sorted(one.sheets)
        assert all(len(chase.aboard(car.key, Seat.DRIVER)) <= 1 for car in chase.cars)


def test_somebody_always_owes_a_decision_and_it_is_nobody_who_cannot_act():
    for chase in states():
        owed = [one for one in decisions(chase) if not one.answered]
        assert bool(owed) == (chase.ending is None)
        assert all(chase.is_able(chase.rider(one.who)) for one in owed if one.who)


def test_resolving_always_moves_the_chase_on():
    for one in steps():
        if isinstance(one.command, c.Resolve):
            assert one.step.state.ending or one.step.state.stage != one.before.stage


def test_the_inverses_of_a_steps_effects_restore_the_sheets_exactly():
    assert sum(bool(one.step.effects) for one in steps()) > 100
    for one in steps():
        sheets = dict(one.sheets_after)
        for who, effect in reversed(one.step.effects):
            sheets[who] = applied(inverse(effect), sheets[who])
        assert sheets == one.sheets


def test_an_undone_phase_plays_again_just_as_it_did():
    for one in [one for one in steps() if isinstance(one.command, c.Resolve)][::5]:
        undone = engine.undone_to(one.before, one.step.state)
        assert engine.step(undone, one.command, one.sheets, one.rules, SeededThrows(one.seed)) == one.step


def test_the_view_shows_each_vehicle_once_and_nothing_private_to_a_stranger():
    for chase in states()[::3]:
        seen = view(chase, {}, gm=False)
        shown = [*(one for pack in seen.packs for stretch in pack for one in stretch.cars), *seen.out]
        assert sorted(one.car.key for one in shown) == sorted(car.key for car in chase.cars)
        assert {(one.planned, one.granted, one.sheet) for one in seen.riders.values()} == {(None, None, None)}


@pytest.mark.parametrize(
    ("kind", "part"),
    [
        (Chase, lambda one: one.step.state),
        (c.Command, lambda one: one.command),
        (tuple[Told, ...], lambda one: one.step.events),
    ],
    ids=["states", "commands", "events"],
)
def test_saving_loses_nothing(kind, part):
    form = Format(kind)
    for value in map(part, steps()[:: 5 if kind is Chase else 1]):
        assert form.load(json.loads(json.dumps(form.dump(value)))) == value
