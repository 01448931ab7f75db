"""Ben has two Injuries, and takes a third in each of two fights. In each, Ana has a reward to offer."""

from dataclasses import replace
from itertools import permutations

import pytest

from combat.fight.state import RewardKind
from combat.sheets import Fate
from tests.combat.table import SCAR, Table, sheet


def two_fights(*hand):
    first, second = fights = [Table("ana", ben=sheet(*hand)) for _ in range(2)]
    second.fight = replace(second.fight, key="other")
    second.sheets, second.history = first.sheets, first.history
    for fight in fights:
        fight.spend(ana=2, ben=0).roll(ana=6, ben=4).pay("ana", health=1)
    for fight in fights:
        fight.refuse_toll("ben")
    return fights


def end(fight, how):
    if how == "rescue":
        fight.choose("ana", RewardKind.RESCUE, "ben", consent=True)
    else:
        fight.choose("ana", RewardKind.PUSH)


@pytest.mark.parametrize("order", list(permutations([0, 1])))
@pytest.mark.parametrize(
    ("one", "meanwhile", "other", "at_last"),
    [
        ("rescue", Fate.DYING, "rescue", Fate.IN_PLAY),
        ("rescue", Fate.DYING, "keep", Fate.DEAD),
        ("keep", Fate.DEAD, "rescue", Fate.DEAD),
        ("keep", Fate.DEAD, "keep", Fate.DEAD),
    ],
)
def test_he_lives_only_if_both_cards_are_cancelled(order, one, meanwhile, other, at_last):
    fights = two_fights(SCAR, SCAR)
    first, second = (fights[place] for place in order)
    end(first, one)
    assert first.fate("ben") is meanwhile
    end(second, other)
    assert first.fate("ben") is at_last


def test_a_rescue_that_falls_kills_him_after_all():
    first, second = two_fights(SCAR, SCAR)
    end(first, "rescue")
    end(second, "rescue")
    assert first.modify(ana=+1).fate("ben") is Fate.DEAD


def test_the_second_card_is_not_final_once_the_first_is_taken_back():
    first, second = two_fights(SCAR)
    assert first.fate("ben") is Fate.DYING
    first.modify(ben=+2).modify(ben=0)
    end(second, "keep")
    assert (first.fate("ben"), second.fight.fighter("ben").fate) == (Fate.IN_PLAY, Fate.IN_PLAY)
