"""Apparent hit points: what the GM hides, and what brings it out."""

from dataclasses import replace

import pytest

from sombra import harm
from sombra.effects import is_secret
from sombra.gear import Carried, Grip, Weapon
from sombra.modifiers import attempt
from sombra.tables import DamageType, Location
from tests.sombra.examples import CHEST, HEAD, RULES, bled, hurt, somebody, tracks


def test_the_apparent_track_follows_the_truth_while_nothing_is_hidden():
    sheet = bled(hurt(somebody(), 10), 7)
    assert sheet.as_believed() == sheet


def test_a_wound_that_is_all_hidden_leaves_no_sign():
    sheet = hurt(somebody(), 10, hidden=10)
    assert (tracks(sheet), sheet.as_believed()) == ((5, 5), somebody())
    assert attempt(sheet, "brawl", RULES).modifier == 0


@pytest.mark.parametrize("where", list(Location))
def test_a_wound_that_is_partly_hidden_passes_for_the_lesser_one(where):
    armed = somebody(weapons=(Carried("k", Weapon("Knife", "blades", DamageType.BLADE), Grip.MAIN),))
    truly = 9 if where is HEAD else 12
    masked = harm.inflict(armed, "a", where, truly, RULES, lethal=True, hidden=truly - 4)
    plain = harm.inflict(armed, "a", where, 4, RULES, lethal=True)

    def signs(injury):
        return injury.felt, injury.stun, injury.dropped, [one for one in injury.effects if not is_secret(one)]

    assert signs(masked) == signs(plain)


def test_a_hidden_wound_bleeds_unnoticed():
    sheet = hurt(somebody(), 10, hidden=10)
    assert all(map(is_secret, harm.bleed(sheet, 10, RULES)))
    assert (tracks(bled(sheet, 10)), tracks(bled(sheet, 10).as_believed())) == ((3, 3), (15, 15))


def test_revealing_a_wound_brings_its_penalty_and_leaves_the_others_hidden():
    sheet = hurt(hurt(somebody(), 6, hidden=6), 5, key="b", hidden=5)
    sheet = harm.after(harm.reveal(sheet, "a"), sheet)
    assert (tracks(sheet.as_believed()), attempt(sheet, "brawl", RULES).modifier) == ((9, 9), 5)


def test_falling_unconscious_reveals_everything():
    sheet = hurt(somebody(), 12, hidden=12)
    for fallen in (bled(sheet, 15), hurt(sheet, 3, key="b", lethal=False, hidden=3)):
        assert fallen.condition(RULES) != "up"
        assert fallen.as_believed() == fallen


def test_a_knockout_cannot_be_hidden():
    assert hurt(somebody(), 10, HEAD, hidden=10) == hurt(somebody(), 10, HEAD)


def test_the_campaigns_default_hides_a_share_rounded_down():
    shares = [replace(RULES, hidden_share=share) for share in (0, 50, 100)]
    assert [harm.hidden_by_default(7, rules) for rules in shares] == [0, 3, 7]


@pytest.mark.parametrize(("hidden", "felt"), [(-3, 6), (0, 6), (6, 0), (99, 0)])
def test_what_is_felt_lies_between_nothing_and_the_truth(hidden, felt):
    assert tracks(hurt(somebody(), 6, CHEST, hidden=hidden).as_believed()) == (15 - felt, 15 - felt)
