"""Which rules of one character's cards are set off, and in what order they act."""

import functools
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from combat.card_rules import consequences as c
from combat.card_rules import push_kinds
from combat.card_rules.marks import Due, Missed, Tally, Tried
from combat.card_rules.rules import Line, Rule
from combat.card_rules.triggers import (
    RECEIPT,
    At,
    DemandsTest,
    Moment,
    OtherCard,
    OthersPush,
    OthersTest,
    OwnTest,
    SpendsPush,
)
from combat.cards import Card, HeldCard, HouseRules
from combat.effects import Detach, Effect, is_bookkeeping
from combat.hands import held_effects, measuring
from combat.hands.following import follow
from combat.hands.pad import Dice, Pad
from combat.hands.sparks import UNREMARKABLE, Spark
from combat.sheets import Sheet


@dataclass(frozen=True)
class Played:
    """What one rule of one card did, with each face that it rolled. A `due` rule has yet to be rolled for.

    `told` is what it made happen in the story.
    """

    title: str
    faces: tuple[int, ...] = ()
    effects: tuple[Effect, ...] = ()
    due: Rule | None = None
    told: tuple[str, ...] = ()


def _is_worth_telling(effect: Effect) -> bool:
    """A try that a rule gives back is news, unlike the rest of a card's bookkeeping."""
    return not is_bookkeeping(effect) or (isinstance(effect, Detach) and isinstance(effect.mark, Tried))


class Play(Pad):
    """One character's cards being played. With no `dice`, as in a preview, a rule that needs a die is left due."""

    def __init__(
        self, sheet: Sheet, house: HouseRules, dice: Dice | None, key: str, *, provisional: bool = False
    ) -> None:
        super().__init__(sheet, house, dice, key, provisional=provisional)
        self.played: list[Played] = []
        self._in_a_chain = False

    def deal(self, card: Card, margin: int = 0) -> HeldCard:
        """Deals a card. `margin` is that of the test that earned it, if one did."""
        marks = (Missed(-margin),) if margin < 0 and card.counts_its_miss else ()
        with self._chain():
            held = self.take(card, self.sheet.hand, marks)
            self.moved.append((held, True))
            self.meet_moment(Moment.RECEIPT, [held])
        return held

    def meet_moment(self, moment: Moment, hand: Iterable[HeldCard] | None = None) -> None:
        for held, number, rule in self.rules(hand):
            if rule.trigger == At(moment):
                self.meet(held, number)
            elif isinstance(rule.trigger, DemandsTest) and rule.trigger.moment is moment:
                self._leave_due(held, number)

    def use_modifiers(self, ability: str, situations: Collection[str]) -> None:
        """A test uses up the modifiers that were for the next test only."""
        for held, modifier in list(held_effects.modifying(self.sheet, ability, self.house, situations)):
            if modifier.next_only:
                self.detach(held, modifier)

    def watching(
        self, ability: str, margin: int = 0, *, before: bool = False
    ) -> Iterator[tuple[HeldCard, int, OwnTest]]:
        """The rules that this test of the holder's triggers, after it or else `before`."""
        for held, number, rule in self.rules():
            trigger = rule.trigger
            if not isinstance(trigger, OwnTest) or trigger.before != before:
                continue
            if trigger.matches(ability, margin, self.house.classes):
                yield held, number, trigger

    @contextmanager
    def one_die(self) -> Iterator[None]:
        """All that cards do meanwhile shares one d6, so that its six faces give a test's exact odds."""
        dice = self.dice
        self.dice = dice and functools.cache(dice)
        yield
        self.dice = dice

    def before_test(self, ability: str) -> None:
        with self.one_die():
            for held, number, _ in self.watching(ability, before=True):
                self.meet(held, number, Spark(ability=ability))

    def after_test(self, ability: str, margin: int, situations: Collection[str] = ()) -> None:
        self.use_modifiers(ability, situations)
        for held, number, _ in self.watching(ability, margin):
            self.meet(held, number, Spark(ability=ability))

    def after_push(self, kinds: Collection[str]) -> None:
        for held, number, rule in self.rules():
            if isinstance(rule.trigger, SpendsPush) and push_kinds.covers(rule.trigger.kinds, kinds):
                self.meet(held, number)

    def see_test(self, ability: str, margin: int) -> None:
        """Another character has taken a test, and this much is known of its margin."""
        for held, number, rule in self.rules():
            if isinstance(rule.trigger, OthersTest) and rule.trigger.matches(
                ability, margin, self.house.classes
            ):
                self.meet(held, number)

    def see_push(self, kinds: Collection[str]) -> None:
        for held, number, rule in self.rules():
            if isinstance(rule.trigger, OthersPush) and push_kinds.covers(rule.trigger.kinds, kinds):
                self.meet(held, number)

    def meet(self, held: HeldCard, number: int, spark: Spark = UNREMARKABLE) -> None:
        """A rule's trigger is met. Only a success counts towards its `times`; each failure has its price."""
        if spark.margin < 0 or self.count(held, number, 1, held.card.rules[number].times):
            self.act(held, number, spark)

    def count(self, held: HeldCard, number: int, more: int, needed: int) -> int:
        """Add to a rule's tally, and say how many times that fills it."""
        filled, left = divmod(held.tally(number) + more, needed)
        if left != held.tally(number):
            # There can be several, after something was taken back out of its order.
            for mark in held.marks:
                if isinstance(mark, Tally) and mark.rule == number:
                    self.detach(held, mark)
            if left:
                self.attach(held, Tally(number, left))
        return filled

    def act(self, held: HeldCard, number: int, spark: Spark = UNREMARKABLE) -> None:
        """The rule's lines happen in order, and then any card that they dealt is received.

        Every measure is read before the first line, so that no line changes which others happen.
        """
        rule, now = held.card.rules[number], self.sheet.held(held.key) or held
        due = (
            one for one in rule.lines if one.on_failure == (spark.margin < 0) and not rule.is_standing(one)
        )
        lines = [line for one in due if (line := measuring.settled(one, now, self.sheet, spark.margin))]
        if self.dice is None and any(line.needs_a_die for line in lines):
            self._leave_due(held, number)
            return
        with self._chain():
            start, faces, hand = len(self.effects), list[int](), self.sheet.hand
            drawn = self._drawn(lines, faces)
            with self.on_account_of(held):
                dealt = [follow(self, held, line.consequence, faces, hand, spark) for line in drawn]
            effects = tuple(one for one in self.effects[start:] if _is_worth_telling(one))
            told = tuple(one.consequence.text for one in drawn if isinstance(one.consequence, c.Narrate))
            if effects or faces or told or (lines and rule.trigger != RECEIPT):
                self.played.append(Played(held.card.title, tuple(faces), effects, told=told))
            self.meet_moment(Moment.RECEIPT, filter(None, dealt))

    @contextmanager
    def _chain(self) -> Iterator[None]:
        """Once a deal or a rule has run its course, cards answer those that came and went, and so on.

        It must end: only the cards held at its start answer, and each of their rules only once.
        """
        if self._in_a_chain:
            yield
            return
        self._in_a_chain, hand, answered = True, self.sheet.hand, set()
        yield
        while self.moved:
            other, taken = self.moved.pop(0)
            for held, number, rule in self.rules(hand):
                trigger = rule.trigger
                if not isinstance(trigger, OtherCard) or (held.key, number) in answered:
                    continue
                if trigger.taken == taken and measuring.picks(trigger.cards, other):
                    answered.add((held.key, number))
                    self.meet(held, number, Spark(other=other))
        self._in_a_chain = False

    def _leave_due(self, held: HeldCard, number: int) -> None:
        self.attach(held, Due(number))
        self.played.append(Played(held.card.title, due=held.card.rules[number]))

    def _drawn(self, lines: list[Line], faces: list[int]) -> list[Line]:
        if not any(line.is_on_table for line in lines):
            return lines
        face = self.roll(faces)
        return [line for line in lines if line.low <= face <= line.high]
