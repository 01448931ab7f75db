"""Tests that several take together. One leader rolls, and the partners pay from the same ability."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from combat.ability_tests import Support
from combat.cards import HouseRules
from combat.hands import held_effects
from combat.refusals import Refusal
from combat.sheets import Fate, Named, Sheet

FARE = 1
"""What taking part costs. It is never added to the roll."""
DRAG = 2
"""What a follower who cannot pay adds to the difficulty."""


class Joint(StrEnum):
    PIGGYBACK = "piggyback"
    COOPERATION = "cooperation"


@dataclass(frozen=True)
class Share:
    """What one partner paid, and what that did to the leader's test."""

    name: str
    paid: int = 0
    help: int = 0
    drag: int = 0


def payable(sheet: Sheet, ability: str, house: HouseRules) -> int:
    return held_effects.spendable(sheet, ability, house) if sheet.fate is Fate.IN_PLAY else 0


def useful_help(sheet: Sheet, ability: str, house: HouseRules) -> range:
    """Each spend with which a helper would add something."""
    return range(FARE + 1, payable(sheet, ability, house) + 1)


def check_offer(joint: Joint, points: int, sheet: Sheet, ability: str, house: HouseRules) -> None:
    """Refuses an impossible offer. One of 0 stays out, and someone who cannot pay may still follow, and drags."""
    if points and sheet.fate is not Fate.IN_PLAY:
        raise Refusal("out_of_play")
    if joint is Joint.COOPERATION or points < 0:
        held_effects.check_spendable(sheet, ability, house, points)


def share(joint: Joint, name: str, offered: int, available: int) -> Share:
    """What an offer comes to, as far as the `available` points reach. Help that would add nothing costs nothing."""
    if joint is Joint.PIGGYBACK and offered:
        return Share(name, paid=FARE) if available >= FARE else Share(name, drag=DRAG)
    points = min(offered, available)
    return Share(name, paid=points, help=points - FARE) if points > FARE else Share(name)


def promised(joint: Joint, name: str, offered: int) -> Share:
    """What an offer comes to if it is paid in full."""
    return share(joint, name, offered, offered)


def support(shares: Iterable[Share]) -> Support:
    every = tuple(shares)
    return Support(
        help=tuple(Named(one.name, one.help) for one in every if one.help),
        drag=tuple(Named(one.name, one.drag) for one in every if one.drag),
    )
