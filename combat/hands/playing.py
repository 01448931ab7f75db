"""The scratch pad on which one character's cards play their rules."""

import itertools
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import assert_never

from combat.abilities import STARTING_PUSHES
from combat.card_rules import consequences as c
from combat.card_rules.marks import Due, Mark, Tally
from combat.card_rules.rules import Line, Rule
from combat.card_rules.triggers import RECEIPT, At, DemandsTest, Moment, OwnTest
from combat.cards import Card, Harm, HeldCard, HouseRules, count, final_harms
from combat.effects import (
    Attach,
    Deal,
    Detach,
    Discard,
    Effect,
    FateChange,
    PoolChange,
    PushChange,
    applied,
    fitted,
    is_bookkeeping,
    ruling,
)
from combat.hands import held_effects
from combat.margins import SIDES
from combat.sheets import Fate, Sheet, Verdict, fate_after

Dice = Callable[[int], int]


@dataclass(frozen=True)
class Played:
    """What one rule of one card did, with each face that it rolled. A `due` rule has yet to be rolled for."""

    title: str
    faces: tuple[int, ...] = ()
    effects: tuple[Effect, ...] = ()
    due: Rule | None = None


class Play:
    """One character's cards being played. `key` must be new to the hand: it names the cards dealt.

    With no `dice`, as in a preview, a rule that needs a die is left due. In a `provisional` play, as in a fight, what
    would be final is noted in `final` and the holder's fate is left alone.
    """

    def __init__(
        self, sheet: Sheet, house: HouseRules, dice: Dice | None, key: str, *, provisional: bool = False
    ) -> None:
        self.sheet, self.house, self.dice = sheet, house, dice
        self.effects: list[Effect] = []
        self.played: list[Played] = []
        self.final: list[Harm] = []
        self._keys = (f"{key}{number}" for number in itertools.count())
        self._provisional = provisional
        self._source = ""

    @property
    def fate(self) -> Fate | None:
        """What became of the holder, if anything did."""
        return next((one.after for one in reversed(self.effects) if isinstance(one, FateChange)), None)

    def affect(self, effect: Effect) -> None:
        if part := fitted(replace(effect, source=self._source), self.sheet):
            self.sheet = applied(part, self.sheet)
            self.effects.append(part)

    @contextmanager
    def on_account_of(self, held: HeldCard) -> Iterator[None]:
        """Whatever happens meanwhile has this card for its source, and goes with it if it is taken back."""
        outer, self._source = self._source, held.key
        yield
        self._source = outer

    def attach(self, held: HeldCard, mark: Mark) -> None:
        self.affect(Attach(held.key, held.card.title, mark))

    def detach(self, held: HeldCard, mark: Mark) -> None:
        self.affect(Detach(held.key, held.card.title, mark))

    def deal(self, card: Card) -> HeldCard:
        held = self._take(card, self.sheet.hand)
        self.meet_moment(Moment.RECEIPT, [held])
        return held

    def rules(self, hand: Iterable[HeldCard] | None = None) -> Iterator[tuple[HeldCard, int, Rule]]:
        """Each rule that is awake, of the cards held now. A card that goes on the way has no more say."""
        for listed in tuple(self.sheet.hand if hand is None else hand):
            for number, rule in enumerate(listed.card.rules):
                held = self.sheet.held(listed.key)
                if held and held.age >= rule.wait and self.sheet.fate is Fate.IN_PLAY:
                    yield held, number, rule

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

    def watching(self, ability: str, margin: int) -> Iterator[tuple[HeldCard, int, OwnTest]]:
        """The rules that this test of the holder's triggers."""
        for held, number, rule in self.rules():
            if isinstance(rule.trigger, OwnTest) and rule.trigger.matches(
                ability, margin, self.house.classes
            ):
                yield held, number, rule.trigger

    def meet(self, held: HeldCard, number: int, *, success: bool = True) -> None:
        """A rule's trigger is met. Only a success counts towards its `times`; each failure has its price."""
        if not success or self.count(held, number, 1, held.card.rules[number].times):
            self.act(held, number, success=success)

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

    def act(self, held: HeldCard, number: int, *, success: bool = True) -> None:
        """The rule's lines happen in order, and then any card that they dealt is received."""
        rule = held.card.rules[number]
        lines = [line for line in rule.lines if line.on_failure != success and not rule.is_standing(line)]
        if self.dice is None and any(line.needs_a_die for line in lines):
            self._leave_due(held, number)
            return
        start, faces, hand = len(self.effects), list[int](), self.sheet.hand
        with self.on_account_of(held):
            for line in self._drawn(lines, faces):
                self._follow(held, line.consequence, faces, hand)
        effects = tuple(one for one in self.effects[start:] if not is_bookkeeping(one))
        if effects or faces or (lines and rule.trigger != RECEIPT):
            self.played.append(Played(held.card.title, tuple(faces), effects))
        self.meet_moment(Moment.RECEIPT, [one.held for one in effects if isinstance(one, Deal)])

    def _leave_due(self, held: HeldCard, number: int) -> None:
        self.attach(held, Due(number))
        self.played.append(Played(held.card.title, due=held.card.rules[number]))

    def _roll(self, faces: list[int]) -> int:
        assert self.dice is not None
        faces.append(self.dice(SIDES))
        return faces[-1]

    def _drawn(self, lines: list[Line], faces: list[int]) -> list[Line]:
        if not any(line.is_on_table for line in lines):
            return lines
        face = self._roll(faces)
        return [line for line in lines if line.low <= face <= line.high]

    def _follow(
        self, held: HeldCard, consequence: c.Consequence, faces: list[int], before: tuple[HeldCard, ...]
    ) -> None:
        match consequence:
            case c.Shed():
                self.discard(held)
            case c.Trade(title):
                self.discard(held)
                self._take(held.card.next_card(title), before)
            case c.Gain(title):
                self._take(held.card.next_card(title), before)
            case c.Lose() | c.Regain():
                self._change_points(consequence, faces)
            case c.Leave(dies):
                self._finish(Verdict(held.key, Fate.DEAD if dies else Fate.OUT))
            case c.SetContinuity():
                self._set_continuity(held, consequence)
            case c.Modify() | c.Forbid() | c.RaiseToll():
                self._burden(held, consequence)
            case _:
                assert_never(consequence)

    def discard(self, held: HeldCard) -> None:
        """Discards a card with the marks that it has now, so that an undo gives it back as it was."""
        if current := self.sheet.held(held.key):
            self.affect(Discard(current))

    def _take(self, card: Card, before: tuple[HeldCard, ...]) -> HeldCard:
        """Takes a card. It is final only for a count that is now higher than in the hand `before` its rule acted."""
        held, final = HeldCard(next(self._keys), card), final_harms(card, self.sheet.hand, self.house.limits)
        self.affect(Deal(held))
        raised = (harm for harm in final if count(self.sheet.hand, harm) > count(before, harm))
        self._finish(*(Verdict(held.key, fate_after([harm]), self.house.limits.of(harm)) for harm in raised))
        return held

    def _finish(self, *verdicts: Verdict) -> None:
        self.final += [one.harm for one in verdicts if one.harm not in self.final]
        if verdicts and not self._provisional:
            self.affect(ruling(self.sheet, passed=verdicts))

    def _change_points(self, change: c.Lose | c.Regain, faces: list[int]) -> None:
        pushes, losing = change.pool == c.PUSHES, isinstance(change, c.Lose)
        has = self.sheet.pushes if pushes else self.sheet.points(change.pool)
        if change.extent is c.Extent.ALL:
            full = STARTING_PUSHES if pushes else self.sheet.pool(change.pool).rating
            points = has if losing else max(0, full - has)
        else:
            points = self._roll(faces) if change.extent is c.Extent.DIE else change.points
        if not (losing or pushes):
            points = min(points, held_effects.refillable(self.sheet, change.pool, self.house))
        by = -points if losing else points
        self.affect(PushChange(by) if pushes else PoolChange(change.pool, by))

    def _set_continuity(self, held: HeldCard, wanted: c.SetContinuity) -> None:
        current = self.sheet.held(held.key)
        if current and current.has_continuity != wanted.on:
            self.detach(held, replace(wanted, on=not wanted.on))
            self.attach(held, wanted)

    def _burden(self, held: HeldCard, lasting: c.Lasting) -> None:
        """Attaches a lasting consequence. Modifiers and Tolls pile up as their rule repeats, but a ban does not."""
        current = self.sheet.held(held.key)
        if current and not (isinstance(lasting, c.Forbid) and lasting in current.lasting):
            self.attach(held, lasting)
