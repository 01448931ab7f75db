"""The declaration that a form starts from never wastes the turn."""

from dataclasses import replace

import pytest

from sombra import melee
from sombra.gear import Grip, Repair
from sombra.gunfight import geometry
from sombra.gunfight.advice import WORTH_A_TRY, chance_of
from sombra.gunfight.declarations import ATTACKS, Declaration, Heading, Movement, Pace, Verb
from sombra.gunfight.declaring import attacks_a_friend
from sombra.gunfight.suggestions import suggestion, suits
from sombra.gunfight.view import adviser
from sombra.readying import usable_guns
from tests.sombra.gunfight.street import (
    KNIFE,
    PISTOL,
    WALL,
    Street,
    clear,
    draw,
    duel,
    held,
    person,
    punch,
    reload,
    shoot,
    stab,
)
from tests.sombra.gunfight.test_gunfight_properties import SEEDS, played


def advisers(seed):
    """Everyone who can act, at the start of each round of a random gunfight."""
    for turn in (one for one in played(seed) if one.published):
        for who in turn.before.actors:
            yield adviser(turn.before, who.key, turn.sheets[who.key], turn.rules)


@pytest.mark.parametrize("seed", SEEDS[:20])
def test_a_suggestion_attacks_if_that_is_worth_a_try_and_otherwise_prepares_to(seed):
    for advice in advisers(seed):
        suggested, enemies = suggestion(advice), geometry.enemies(advice.fight, advice.who)
        assert advice.allows(suggested)
        assert not attacks_a_friend(advice.fight, advice.who.key, suggested)
        best = max(
            (
                option.chance
                for action in advice.actions(Declaration())
                for option in advice.target_options(Declaration(), action)
                if action.verb in (Verb.SHOOT, Verb.STRIKE) and option.enemy
            ),
            default=0,
        )
        last = suggested.actions[-1] if suggested.actions else None
        gaps = [geometry.distance(advice.fight, advice.who, one) for one in enemies]
        at_arms_length = any(gap <= advice.rules.house.reach for gap in gaps)
        if best >= WORTH_A_TRY:
            assert last.verb in ATTACKS
        if last is None:
            assert (suggested.movement.heading is Heading.CLOSER) if suggested.movement else not best
            is_armed = usable_guns(advice.sheet) or any(map(melee.serves, advice.sheet.weapons))
            assert bool(suggested.movement) == bool(is_armed and enemies and not at_arms_length)
        elif last.verb in ATTACKS:
            assert chance_of(advice, suggested) >= WORTH_A_TRY or (at_arms_length and best < WORTH_A_TRY)
        elif last.verb is Verb.AIM:
            aimed = replace(advice, who=replace(advice.who, aiming_at=last.targets[0]))
            assert suggestion(aimed).actions[-1].verb is Verb.SHOOT
        elif last.verb is Verb.RELOAD:
            assert not advice.sheet.carried(last.weapon).loaded


@pytest.mark.parametrize(
    ("weapon", "metres", "actions", "movement"),
    [
        (PISTOL, 20, [shoot("thug")], None),
        (held(PISTOL, grip=Grip.STOWED), 5, [draw(), shoot("thug")], None),
        (held(PISTOL, loaded=0), 20, [reload()], None),
        (held(PISTOL, repair=Repair.JAMMED), 20, [clear()], None),
        (held(PISTOL, loaded=0, spare=0), 1, [punch("thug")], None),
        (KNIFE, 4, [stab("thug")], Movement(Pace.HALF_WALK, Heading.CLOSER)),
        (PISTOL, 200, [], Movement(Pace.RUN, Heading.CLOSER)),
        (held(PISTOL, loaded=0, spare=0, grip=Grip.STOWED), 25, [], None),
    ],
)
def test_what_is_suggested(weapon, metres, actions, movement):
    assert suggestion(duel(weapon, metres=metres).adviser()) == Declaration(tuple(actions), movement)


def test_an_enemy_in_the_open_is_preferred_to_a_nearer_one_behind_a_wall():
    street = Street(ana=person(PISTOL), thug=person(), boss=person()).place("thug", 19, WALL)
    assert suggestion(street.adviser()).actions == (shoot("boss"),)


def test_a_defence_suits_only_at_arms_length_and_a_blow_only_against_an_enemy():
    def suiting(metres):
        advice = Street(ana=person(PISTOL), bruno=person(), thug=person(), metres=metres).adviser()
        return {one.verb for one in advice.actions(Declaration()) if suits(advice, one)}

    assert suiting(20) == {Verb.SHOOT, Verb.AIM, Verb.FREE}
    assert suiting(1) - suiting(20) == {Verb.STRIKE, Verb.PARRY, Verb.DODGE}
