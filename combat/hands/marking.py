"""What a rule leaves on its own card: modifiers, bans, tokens, Continuity and owed tests."""

from dataclasses import replace
from typing import assert_never

from combat.card_rules import consequences as c
from combat.card_rules.marks import Due, Tried
from combat.card_rules.triggers import DemandsTest
from combat.cards import HeldCard
from combat.hands import held_effects
from combat.hands.pad import Pad


def mark_card(pad: Pad, held: HeldCard, what: c.Lasting | c.OnItself) -> None:
    if (current := pad.sheet.held(held.key)) is None:
        return
    match what:
        case c.SetContinuity():
            _set_continuity(pad, current, what)
        case (
            c.Modify()
            | c.Forbid()
            | c.ForbidDiscards()
            | c.RaiseToll()
            | c.Hinder()
            | c.CutRefills()
            | c.AddTokens()
        ):
            _burden(pad, current, what)
        case c.RemoveTokens(points):
            _remove_tokens(pad, current, points)
        case c.ClearTokens() | c.RenewTries():
            forgotten = c.AddTokens if isinstance(what, c.ClearTokens) else Tried
            for mark in [one for one in current.marks if isinstance(one, forgotten)]:
                pad.detach(held, mark)
        case c.CallTest():
            for _, number, rule in pad.rules([held]):
                if isinstance(rule.trigger, DemandsTest) and rule.trigger.moment is None:
                    pad.attach(held, Due(number))
        case _:
            assert_never(what)


def _set_continuity(pad: Pad, held: HeldCard, wanted: c.SetContinuity) -> None:
    if held.has_continuity != wanted.on:
        pad.detach(held, replace(wanted, on=not wanted.on))
        pad.attach(held, wanted)


def _burden(pad: Pad, held: HeldCard, mark: c.Lasting | c.AddTokens) -> None:
    """Modifiers, Tolls and tokens pile up as their rule repeats, but a ban does not."""
    if not (isinstance(mark, c.Forbid | c.ForbidDiscards) and mark in held_effects.lasting(held, pad.sheet)):
        pad.attach(held, mark)


def _remove_tokens(pad: Pad, held: HeldCard, points: int) -> None:
    """Takes off whole piles, the smallest first, and puts back the change."""
    for pile in sorted(mark.points for mark in held.marks if isinstance(mark, c.AddTokens)):
        if points > 0:
            pad.detach(held, c.AddTokens(pile))
            points -= pile
    if points < 0:
        pad.attach(held, c.AddTokens(-points))
