"""What the GM declares has happened in the story, and what that does to a character."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import ClassVar, assert_never

from combat.abilities import STARTING_PUSHES
from combat.ability_tests import Attempt
from combat.card_rules.consequences import SetAside
from combat.card_rules.marks import Age, OddMinutes, Shared, Tried
from combat.card_rules.measures import INTERVALS
from combat.card_rules.triggers import Exposes, MinutesPass, Moment, NextScenario, Story, TimePasses
from combat.cards import Card, HeldCard, HouseRules
from combat.effects import PoolChange, PushChange
from combat.hands import held_effects, offers
from combat.hands.playing import Play, Played
from combat.sheets import Fate, Sheet

MINUTES_AN_HOUR = 60
MOST_REPEATS = 30
"""However long the time that passes at once, one rule acts no more often than this."""


@dataclass(frozen=True)
class MomentPasses:
    """A new interval, or the end of a chapter or of the scenario. None of them implies another."""

    code: ClassVar[str] = "turning"
    moment: Moment


@dataclass(frozen=True)
class Hours:
    code: ClassVar[str] = "hours"
    hours: int
    minutes: int = 0


@dataclass(frozen=True)
class Refill:
    """Pools go back up to their ratings: those of these `abilities`, or with none every pool."""

    code: ClassVar[str] = "refill"
    abilities: tuple[str, ...] = ()


@dataclass(frozen=True)
class Exposure:
    """Somebody else's `card` acts on a character. It has only the rule that waited for the `event`.

    A hand is private, so what it does is told with no title.
    """

    code: ClassVar[str] = "exposure"
    event: str
    card: Card


Occasion = MomentPasses | Hours | Story | Exposure | Refill


def undergo(play: Play, occasion: Occasion) -> tuple[Attempt, ...]:
    """Plays an occasion on a character who is in play, and gives any demanded tests that were rolled on the way."""
    if play.sheet.fate is not Fate.IN_PLAY:
        return ()
    match occasion:
        case MomentPasses(moment):
            overdue = _roll_overdue(play)
            _turn(play, moment)
            return overdue
        case Hours(hours, minutes):
            _pass_time(play, hours * MINUTES_AN_HOUR + minutes)
        case Story():
            _meet_all(play, occasion)
        case Exposure(_, card):
            play.act(HeldCard("", replace(card, title="")), 0)
        case Refill(abilities):
            refill(play, abilities)
        case _:
            assert_never(occasion)
    return ()


def awaited_stories(sheet: Sheet, house: HouseRules) -> Iterator[tuple[str, Story | Exposure]]:
    """The story events that this hand is waiting for, each with its card's title."""
    for held, _, rule in Play(sheet, house, None, "").rules():
        if isinstance(rule.trigger, Story):
            yield held.card.title, rule.trigger
        elif isinstance(rule.trigger, Exposes):
            yield held.card.title, Exposure(rule.trigger.event, replace(held.card, rules=(rule,)))


def refill(play: Play, abilities: tuple[str, ...] = ()) -> None:
    for ability in abilities or tuple(play.sheet.pools):
        play.affect(PoolChange(ability, held_effects.refillable(play.sheet, ability, play.house)))


def _meet_all(play: Play, trigger: Story | NextScenario) -> None:
    for held, number, rule in play.rules():
        if rule.trigger == trigger:
            play.meet(held, number)


def _roll_overdue(play: Play) -> tuple[Attempt, ...]:
    """Silence must not pay: a roll that is still owed when the story turns is made with no spend."""
    rolled = []
    for owed in [offer for offer in offers.offers(play.sheet) if offer.due]:
        if play.dice is None:
            play.played.append(Played(owed.held.card.title, due=owed.rule))
        elif play.sheet.holds(owed.held.key) and play.sheet.fate is Fate.IN_PLAY:
            rolled.append(offers.take_up(play, offers.find(play.sheet, owed.held.key, owed.number)))
    return tuple(filter(None, rolled))


def _turn(play: Play, moment: Moment) -> None:
    hand = play.sheet.hand
    for held in hand:
        for mark in held.marks:
            if isinstance(mark, Tried | Shared):
                play.detach(held, mark)
        is_aging = any(rule.wait > held.age or INTERVALS in rule.measures for rule in held.card.rules)
        if moment is Moment.INTERVAL and is_aging:
            play.detach(held, Age(held.age))
            play.attach(held, Age(held.age + 1))
    play.meet_moment(moment)
    if moment is Moment.SCENARIO and play.sheet.fate is Fate.IN_PLAY:
        _start_afresh(play, {held.key for held in hand})
        _meet_all(play, NextScenario())


def _start_afresh(play: Play, old_cards: set[str]) -> None:
    """Cards go unless they have Continuity, or this very ending dealt them. Then pools and Pushes are reset."""
    for held in play.sheet.hand:
        if held.key in old_cards and not held.has_continuity:
            play.discard(held)
    refill(play)
    play.affect(PushChange(STARTING_PUSHES - play.sheet.pushes))


def _pass_time(play: Play, minutes: int) -> None:
    """Counts the time on each rule that waits for it. A card dealt or set aside on the way counts from now."""
    hours = {held.key: _whole_hours(play, held, minutes) for held in play.sheet.hand}
    were_aside = {held.key for held in play.sheet.hand if held.is_aside}
    for held, number, rule in play.rules():
        only_returns = all(line.consequence == SetAside(on=False) for line in rule.lines)
        if held.key not in were_aside and (held.is_aside or only_returns):
            continue
        if isinstance(rule.trigger, TimePasses):
            spans = play.count(held, number, hours[held.key], rule.trigger.hours * rule.times)
        elif isinstance(rule.trigger, MinutesPass):
            spans = play.count(held, number, minutes, rule.trigger.minutes * rule.times)
        else:
            continue
        for _ in range(min(spans, MOST_REPEATS)):
            now = play.sheet.held(held.key)
            if now and (now.is_aside or not only_returns) and play.sheet.fate is Fate.IN_PLAY:
                play.act(held, number)


def _whole_hours(play: Play, held: HeldCard, minutes: int) -> int:
    """The hours that these minutes complete for a card. One that counts hours keeps the rest."""
    hours, odd = divmod(held.odd_minutes + minutes, MINUTES_AN_HOUR)
    if odd != held.odd_minutes and any(isinstance(rule.trigger, TimePasses) for rule in held.card.rules):
        for mark in held.marks:
            if isinstance(mark, OddMinutes):
                play.detach(held, mark)
        if odd:
            play.attach(held, OddMinutes(odd))
    return hours
