"""Does what one line of a rule says. Those that move a card, or change how it counts, are here."""

from dataclasses import replace

from combat.card_rules import consequences as c
from combat.card_rules.marks import Lent, OddMinutes, Tally
from combat.card_rules.triggers import TimePasses
from combat.cards import HeldCard
from combat.effects import Deal
from combat.hands import held_effects, lending
from combat.hands.marking import mark_card
from combat.hands.pad import Pad
from combat.hands.points import move_points
from combat.hands.sparks import Spark
from combat.sheets import Fate, Verdict


def follow(
    pad: Pad,
    held: HeldCard,
    what: c.Consequence,
    faces: list[int],
    before: tuple[HeldCard, ...],
    spark: Spark,
) -> HeldCard | None:
    """Does one thing, and gives any card that is yet to be received."""
    match what:
        case c.Trade() | c.Gain():
            return _deal_next(pad, held, what, before)
        case c.Shed() | c.ShedOther() | c.Recall():
            _shed_or_recall(pad, held, what, spark)
        case c.Lose() | c.Regain() | c.LoseEach() | c.LoseTested() | c.LoseShared() | c.RefillOne():
            move_points(pad, held, what, faces, spark)
        case c.CountAs():
            _reweigh(pad, held, what, before)
        case c.SetAside():
            _set_aside(pad, held, what, before)
        case c.Leave(dies):
            pad.finish(Verdict(held.key, Fate.DEAD if dies else Fate.OUT))
        case _ if not isinstance(what, c.Narrate):
            mark_card(pad, held, what)
    return None


def _deal_next(
    pad: Pad, held: HeldCard, what: c.Trade | c.Gain, before: tuple[HeldCard, ...]
) -> HeldCard | None:
    card = held.card.next_card(what.title)
    if isinstance(what, c.Trade):
        pad.discard(held)
        return pad.take(card, before)
    if what.lent:
        has_it = card.title in lending.borrowed(pad.sheet)
        return None if has_it else pad.take(card, before, (Lent(),))
    gained = pad.take(card, before)
    pad.moved.append((gained, True))
    return gained


def _shed_or_recall(pad: Pad, held: HeldCard, what: c.Shed | c.ShedOther | c.Recall, spark: Spark) -> None:
    if isinstance(what, c.Recall):
        if spark.other:
            pad.affect(Deal(replace(spark.other, key=pad.new_key())))
        return
    if isinstance(what, c.Shed):
        found = [] if held_effects.is_kept(pad.sheet, held) else [held]
    else:
        found = held_effects.discardable(what.cards, held, pad.sheet)
    if found and (gone := pad.discard(min(found, key=lambda one: one.key != spark.picked))):
        pad.moved.append((gone, False))


def _set_aside(pad: Pad, held: HeldCard, wanted: c.SetAside, before: tuple[HeldCard, ...]) -> None:
    if (current := pad.sheet.held(held.key)) is None or current.is_aside == wanted.on:
        return
    if not wanted.on:
        pad.detach(held, c.SetAside())
        pad.judge(pad.sheet.held(held.key) or current, before)
    elif not held_effects.is_kept(pad.sheet, current):
        pad.attach(held, wanted)
        _start_the_wait(pad, current)


def _start_the_wait(pad: Pad, held: HeldCard) -> None:
    """The rules that can bring a card back count from when it is set aside."""
    returns = {number: rule for number, rule in enumerate(held.card.rules) if rule.brings_back}
    in_hours = any(isinstance(rule.trigger, TimePasses) for rule in returns.values())
    for mark in held.marks:
        if (isinstance(mark, Tally) and mark.rule in returns) or (isinstance(mark, OddMinutes) and in_hours):
            pad.detach(held, mark)


def _reweigh(pad: Pad, held: HeldCard, wanted: c.CountAs, before: tuple[HeldCard, ...]) -> None:
    if (current := pad.sheet.held(held.key)) is None or wanted in current.marks:
        return
    for mark in current.marks:
        if isinstance(mark, c.CountAs) and mark.among is wanted.among:
            pad.detach(held, mark)
    pad.attach(held, wanted)
    pad.judge(pad.sheet.held(held.key) or current, before)
