"""The chance of being left dying, against every round that the engine could play."""

from fractions import Fraction
from itertools import product

import pytest

from sombra import death_risk
from sombra.gunfight.declarations import Declaration
from sombra.sheets import Condition
from tests.sombra.gunfight.street import CRATE, PISTOL, RIFLE, SMG, VEST, duel, person, shoot, spread, wounded

EVERY_THROW = [faces for faces in product(range(1, 11), repeat=3) if faces[1] <= faces[2]]


def chance(street, *actions):
    attacks = death_risk.attacks(street.adviser(), Declaration(actions))
    return death_risk.of_dying(street.sheets["thug"], [one for _key, one in attacks], street.rules, rounds=1)


@pytest.mark.parametrize(
    ("weapon", "action", "cover"), [(RIFLE, shoot("thug"), CRATE), (SMG, spread("thug"), None)]
)
def test_one_attack_has_the_chance_that_the_engine_gives(weapon, action, cover):
    street = (
        duel(weapon, wounded(person(armour=(VEST,)), 22)).place("thug", cover=cover).declare("ana", action)
    )
    before, expected, dying = (street.fight, street.sheets), chance(street, action), 0
    for faces in EVERY_THROW:
        street.fight, street.sheets, street.dice_for.given = before[0], dict(before[1]), {}
        street.play(faces)
        if street.sheets["thug"].condition(street.rules) is Condition.DYING:
            dying += 1 if faces[1] == faces[2] else 2
    assert 0 < Fraction(dying, 1000) == expected


def test_wounds_add_up():
    street = duel(PISTOL)
    assert chance(street, shoot("thug")) == 0
    assert 0 < chance(street, shoot("thug"), shoot("thug")) < Fraction(1, 20)


def test_bleeding_alone_can_make_it_certain():
    street = duel(PISTOL, wounded(person(), 23))
    assert death_risk.of_dying(street.sheets["thug"], [], street.rules, rounds=10) == 1
