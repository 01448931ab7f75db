"""What spares work in a crowd gives the same answers as trying everything."""

from dataclasses import replace
from itertools import chain, count, islice, product

import pytest

from sombra import death_risk
from sombra.gunfight import geometry, suggestions
from sombra.gunfight.declarations import Action, Declaration, Verb
from tests.sombra.gunfight.test_gunfight_suggestions import advisers


def some_advisers(seed):
    """Eight of them. A gunfight may end before any round, so it goes on to the next seeds."""
    return list(islice(chain.from_iterable(map(advisers, count(5 * seed))), 0, 24, 3))


@pytest.mark.parametrize("seed", range(4))
def test_the_targets_on_offer_are_all_those_that_the_rules_allow(seed):
    for advice in some_advisers(seed):
        weapons = ["", *(one.key for one in advice.sheet.weapons)]
        verbs = (Verb.SHOOT, Verb.SWEEP, Verb.AIM, Verb.STRIKE, Verb.AID)
        for draft, verb, weapon in product((Declaration(), suggestions.suggestion(advice)), verbs, weapons):
            allowed = {
                one.key
                for one in advice.fight.in_sight
                if advice.allows(replace(draft, actions=(*draft.actions, Action(verb, weapon, (one.key,)))))
            }
            assert {one.key for one in advice.target_options(draft, Action(verb, weapon))} == allowed


@pytest.mark.parametrize("seed", range(4))
def test_a_target_is_in_a_melee_if_any_enemy_but_the_shooter_is_within_reach(seed):
    for advice in some_advisers(seed):
        fight, reach = advice.fight, advice.rules.house.reach
        for shooter, target in product(fight.in_sight, repeat=2):
            foes = [one for one in fight.in_sight if one.side != target.side and one.is_up and one != shooter]
            expected = any(geometry.reaches(fight, target, one, reach) for one in foes)
            assert geometry.shot_target(fight, shooter, target, advice.rules).in_melee == expected


@pytest.mark.parametrize("seed", range(3))
def test_strays_could_kill_just_when_the_same_attacks_have_some_chance_of_it(seed):
    for advice in some_advisers(seed)[:3]:
        intention = (advice, suggestions.suggestion(advice))
        for victim, declared in death_risk.by_target([intention]).items():
            for times in (0, 1, 4):
                risk = death_risk.DeathRisk(
                    victim, advice.sheet, declared * times, [intention] * times, advice.rules, 1, 1
                )
                assert risk.with_strays == bool(risk.as_declared)
