"""A rider is offered only what applies now, and the plan that they start from is not wasted."""

from dataclasses import replace

import pytest

from chases import commands as c
from chases import engine, road
from chases.choices import HOPELESS, RiderChoices
from chases.plans import Gambit, Manoeuvre, Plan, Stunt
from chases.reach import by_default
from chases.state import Phase
from sombra.gunfight.advice import WORTH_A_TRY, chance_of
from sombra.gunfight.declarations import ATTACKS, Verb
from sombra.gunfight.events import Threw
from sombra.sheets import Condition
from tests.chases.highway import FAILURE, LEVEL, SUCCESS, driver, pursuit
from tests.chases.test_chase_properties import played
from tests.sombra.gunfight.random_gunfights import SeededThrows
from tests.sombra.gunfight.street import person
from tests.systems.sombra.gunfights.table import PISTOL

RIFLE = replace(
    PISTOL,
    weapon=replace(PISTOL.weapon, firearm=replace(PISTOL.weapon.firearm, ranges=(50, 150, 250, 350, 450))),
)


def choices(highway, who):
    return RiderChoices(highway.chase, who, highway.sheets[who], highway.rules)


def riding(gap, gun):
    return pursuit(gap, van="ana bea", bea=replace(person(), weapons=(gun,)))


def verbs(reach):
    return [one.verb for one in by_default(reach.expected(), waiting=reach.waits_for_them).actions]


def test_hopeless_grades_of_stunt_are_not_offered():
    assert list(choices(pursuit(ana=driver(15)), "ana").stunts_on_offer) == [0, 1, 2]
    assert not choices(pursuit(), "cop").stunts_on_offer


@pytest.mark.parametrize(("gap", "near"), [(0, True), (1, True), (2, False)])
def test_manoeuvres_are_offered_only_against_a_vehicle_that_is_near(gap, near):
    highway = pursuit(gap, van="ana bea")
    ana, bea = choices(highway, "ana"), choices(highway, "bea")
    assert (len(ana.manoeuvres), ana.may_be_cut_off) == (3 * near, near)
    assert [one.gambit for one in bea.manoeuvres] == [Gambit.BOARD] * near
    assert bool(choices(highway.phase(*LEVEL), "bea").manoeuvres) == (gap == 0)


@pytest.mark.parametrize(("gap", "kept"), [(0, []), (1, [1]), (4, [3, 4])])
def test_a_pursuer_can_hold_back_only_at_a_gap_that_they_could_pass(gap, kept):
    assert choices(pursuit(gap), "cop").gaps_to_keep == kept


def test_a_rifle_fires_across_the_gap_even_if_it_widens():
    highway = riding(2, RIFLE)
    reach = choices(highway, "bea").reach
    shot = by_default(reach.expected())
    assert (verbs(reach), reach.furthest(shot)) == ([Verb.SHOOT], 4)
    highway.do(c.Declare(1, "bea", Plan(declaration=shot, within=4))).cycle(SUCCESS, FAILURE, FAILURE)
    assert (highway.gap(), highway.events(Threw)[-1].name) == (3, "Bea")


def test_a_pistol_waits_for_a_vehicle_that_is_near_and_is_refilled_when_none_is():
    near, far = (choices(riding(gap, replace(PISTOL, loaded=5)), "bea").reach for gap in (1, 2))
    assert (verbs(near), near.waits_for_them, near.gaps) == ([Verb.SHOOT], True, [])
    assert (verbs(far), far.has_nobody, far.gaps) == ([Verb.RELOAD], True, [0])
    assert verbs(choices(riding(2, PISTOL), "bea").reach) == []
    assert verbs(choices(riding(1, replace(PISTOL, loaded=2)), "bea").reach) == [Verb.RELOAD]


@pytest.mark.parametrize("seed", range(1, 20))
def test_in_any_chase_what_is_offered_is_accepted_and_the_default_has_a_chance(seed):
    for step in played(seed)[::4]:
        chase, sheets = step.before, step.sheets
        if chase.ending or chase.locked:
            continue
        for rider in filter(chase.is_able, chase.riders[:4]):
            offer = RiderChoices(chase, rider.key, sheets[rider.key], step.rules)
            if sheets[rider.key].condition(step.rules) is not Condition.UP:
                continue
            at, slack = road.places(chase), 2 * (chase.phase is Phase.DRIVING)
            plans = [Plan(stunt=Stunt("Ramp", grades)) for grades in offer.stunts_on_offer if grades]
            for one in offer.manoeuvres:
                assert one.attempt.chance >= HOPELESS
                assert abs(at[one.car.key] - at[rider.car]) <= slack or road.are_alongside(
                    chase, rider.car, one.car.key
                )
                plans.append(Plan(manoeuvre=Manoeuvre(one.gambit, one.car.key, not offer.knows_the_gap)))
            if offer.rides:
                advice = offer.reach.expected()
                usual = by_default(advice)
                attacks = [one for one in usual.actions if one.verb in ATTACKS]
                assert bool(attacks) != offer.reach.has_nobody
                for attack in attacks:
                    assert chance_of(advice, usual) >= WORTH_A_TRY
                    assert advice.fight.combatant(attack.targets[0]).side != advice.who.side
                plans.append(Plan(declaration=usual, within=offer.reach.furthest(usual)))
            for plan in plans:
                engine.step(
                    chase, c.Declare(chase.cycle, rider.key, plan), sheets, step.rules, SeededThrows(0)
                )
