"""The scratch pad on which one character's cards play their rules."""

import functools
import itertools
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import assert_never

from combat.abilities import FIGHTING, STARTING_PUSHES
from combat.card_rules import consequences as c
from combat.card_rules import push_kinds
from combat.card_rules.marks import Due, Lent, Mark, Missed, Shared, Tally, Tried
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
from combat.hands import held_effects, lending, measuring, sharing
from combat.margins import SIDES
from combat.sheets import Fate, Sheet, Verdict, fate_after

Dice = Callable[[int], int]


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


@dataclass(frozen=True)
class Spark:
    """What set a rule off: the `margin` of its own test, the `ability` tested, or the `other` card.

    A roll that is left owed forgets it. Only a fight leaves the answer to a test owed, hence the usual ability.
    `picked` is the key of the card that the holder would have it discard, and `pool` is the one to refill.
    """

    margin: int = 0
    ability: str = FIGHTING
    other: HeldCard | None = None
    picked: str = ""
    pool: str = ""


UNREMARKABLE = Spark()


def _is_worth_telling(effect: Effect) -> bool:
    """A try that a rule gives back is news, unlike the rest of a card's bookkeeping."""
    return not is_bookkeeping(effect) or (isinstance(effect, Detach) and isinstance(effect.mark, Tried))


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
        self._moved: list[tuple[HeldCard, bool]] = []
        """Each card that was taken, or else discarded, and that the others have yet to answer."""
        self._in_a_chain = False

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

    def deal(self, card: Card, margin: int = 0) -> HeldCard:
        """Deals a card. `margin` is that of the test that earned it, if one did."""
        marks = (Missed(-margin),) if margin < 0 and card.counts_its_miss else ()
        with self._chain():
            held = self._take(card, self.sheet.hand, marks)
            self._moved.append((held, True))
            self.meet_moment(Moment.RECEIPT, [held])
        return held

    def rules(self, hand: Iterable[HeldCard] | None = None) -> Iterator[tuple[HeldCard, int, Rule]]:
        """Each rule that is awake, of the cards held now. A card that goes on the way has no more say."""
        for listed in tuple(self.sheet.hand if hand is None else hand):
            for number, rule in enumerate(listed.card.rules):
                held = self.sheet.held(listed.key)
                if held and held.heeds(rule) and held.age >= rule.wait and self.sheet.fate is Fate.IN_PLAY:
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
                dealt = [self._follow(held, line.consequence, faces, hand, spark) for line in drawn]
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
        while self._moved:
            other, taken = self._moved.pop(0)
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
        self,
        held: HeldCard,
        what: c.Consequence,
        faces: list[int],
        before: tuple[HeldCard, ...],
        spark: Spark,
    ) -> HeldCard | None:
        """Does one thing, and gives any card that is yet to be received."""
        match what:
            case c.Trade() | c.Gain():
                return self._deal_next(held, what, before)
            case c.Shed() | c.ShedOther() | c.Recall():
                self._shed_or_recall(held, what, spark)
            case c.Lose() | c.Regain() | c.LoseEach() | c.LoseTested() | c.LoseShared() | c.RefillOne():
                self._move_points(held, what, faces, spark)
            case c.CountAs():
                self._reweigh(held, what, before)
            case c.SetAside():
                self._set_aside(held, what, before)
            case c.Leave(dies):
                self._finish(Verdict(held.key, Fate.DEAD if dies else Fate.OUT))
            case _ if not isinstance(what, c.Narrate):
                self._mark(held, what)
        return None

    def _move_points(self, held: HeldCard, what: c.OnPools, faces: list[int], spark: Spark) -> None:
        match what:
            case c.Lose() | c.Regain():
                self._change_points(what, faces)
            case c.LoseEach(points, scope):
                self._lose_from_each(points, scope)
            case c.LoseTested(points):
                self._lose_from_each(points, c.Scope(abilities=(spark.ability,)))
            case c.LoseShared(points, scope, extent):
                self._share(
                    held, c.LoseShared(self._roll(faces) if extent is c.Extent.DIE else points, scope)
                )
            case c.RefillOne(scope):
                self._refill_one(scope, spark.pool)

    def _deal_next(
        self, held: HeldCard, what: c.Trade | c.Gain, before: tuple[HeldCard, ...]
    ) -> HeldCard | None:
        card = held.card.next_card(what.title)
        if isinstance(what, c.Trade):
            self.discard(held)
            return self._take(card, before)
        if what.lent:
            has_it = card.title in lending.borrowed(self.sheet)
            return None if has_it else self._take(card, before, (Lent(),))
        gained = self._take(card, before)
        self._moved.append((gained, True))
        return gained

    def _set_aside(self, held: HeldCard, wanted: c.SetAside, before: tuple[HeldCard, ...]) -> None:
        if (current := self.sheet.held(held.key)) is None or current.is_aside == wanted.on:
            return
        if not wanted.on:
            self.detach(held, c.SetAside())
            self._judge(self.sheet.held(held.key) or current, before)
        elif not held_effects.is_kept(self.sheet, current):
            self.attach(held, wanted)

    def _lose_from_each(self, points: int, scope: c.Scope) -> None:
        for pool in [one for one in self.sheet.pools if scope.covers(one, self.house.classes)]:
            self.affect(PoolChange(pool, -points))

    def _share(self, held: HeldCard, loss: c.LoseShared) -> None:
        taken = sharing.unchosen(loss, self.sheet, self.house)
        if sharing.leaves_a_choice(loss, self.sheet, self.house):
            self.attach(held, Shared(loss.scope, tuple((one.name, one.value) for one in taken)))
        for share in taken:
            self.affect(PoolChange(share.name, -share.value))

    def _refill_one(self, scope: c.Scope, picked: str) -> None:
        if gains := held_effects.refills(self.sheet, scope, self.house):
            pool = picked if picked in gains else max(gains, key=gains.__getitem__)
            self.affect(PoolChange(pool, gains[pool]))

    def _shed_or_recall(self, held: HeldCard, what: c.Shed | c.ShedOther | c.Recall, spark: Spark) -> None:
        if isinstance(what, c.Recall):
            if spark.other:
                self.affect(Deal(replace(spark.other, key=next(self._keys))))
            return
        if isinstance(what, c.Shed):
            found = [] if held_effects.is_kept(self.sheet, held) else [held]
        else:
            found = held_effects.discardable(what.cards, held, self.sheet)
        if found and (gone := self.discard(min(found, key=lambda one: one.key != spark.picked))):
            self._moved.append((gone, False))

    def _mark(self, held: HeldCard, what: c.Lasting | c.OnItself) -> None:
        if (current := self.sheet.held(held.key)) is None:
            return
        match what:
            case c.SetContinuity():
                self._set_continuity(current, what)
            case (
                c.Modify()
                | c.Forbid()
                | c.ForbidDiscards()
                | c.RaiseToll()
                | c.Hinder()
                | c.CutRefills()
                | c.AddTokens()
            ):
                self._burden(current, what)
            case c.RemoveTokens(points):
                self._remove_tokens(current, points)
            case c.ClearTokens() | c.RenewTries():
                forgotten = c.AddTokens if isinstance(what, c.ClearTokens) else Tried
                for mark in [one for one in current.marks if isinstance(one, forgotten)]:
                    self.detach(held, mark)
            case c.CallTest():
                for _, number, rule in self.rules([held]):
                    if isinstance(rule.trigger, DemandsTest) and rule.trigger.moment is None:
                        self.attach(held, Due(number))
            case _:
                assert_never(what)

    def _remove_tokens(self, held: HeldCard, points: int) -> None:
        """Takes off whole piles, the smallest first, and puts back the change."""
        for pile in sorted(mark.points for mark in held.marks if isinstance(mark, c.AddTokens)):
            if points > 0:
                self.detach(held, c.AddTokens(pile))
                points -= pile
        if points < 0:
            self.attach(held, c.AddTokens(-points))

    def discard(self, held: HeldCard) -> HeldCard | None:
        """Discards a card with the marks that it has now, so that an undo gives it back as it was."""
        if current := self.sheet.held(held.key):
            self.affect(Discard(current))
        return current

    def _take(self, card: Card, before: tuple[HeldCard, ...], marks: tuple[Mark, ...] = ()) -> HeldCard:
        held = HeldCard(next(self._keys), card, marks)
        self.affect(Deal(held))
        self._judge(held, before)
        return held

    def _reweigh(self, held: HeldCard, wanted: c.CountAs, before: tuple[HeldCard, ...]) -> None:
        if (current := self.sheet.held(held.key)) is None or wanted in current.marks:
            return
        for mark in current.marks:
            if isinstance(mark, c.CountAs) and mark.among is wanted.among:
                self.detach(held, mark)
        self.attach(held, wanted)
        self._judge(self.sheet.held(held.key) or current, before)

    def _judge(self, held: HeldCard, before: tuple[HeldCard, ...]) -> None:
        """A card is final only for a count that is now higher than in the hand `before` its rule acted."""
        rest = tuple(one for one in self.sheet.hand if one.key != held.key)
        final = final_harms(held, rest, self.house.limits)
        raised = (harm for harm in final if count(self.sheet.hand, harm) > count(before, harm))
        self._finish(*(Verdict(held.key, fate_after([harm]), self.house.limits.of(harm)) for harm in raised))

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
            points = held_effects.refillable(self.sheet, change.pool, self.house, points)
        by = -points if losing else points
        self.affect(PushChange(by) if pushes else PoolChange(change.pool, by))

    def _set_continuity(self, held: HeldCard, wanted: c.SetContinuity) -> None:
        if held.has_continuity != wanted.on:
            self.detach(held, replace(wanted, on=not wanted.on))
            self.attach(held, wanted)

    def _burden(self, held: HeldCard, mark: c.Lasting | c.AddTokens) -> None:
        """Modifiers, Tolls and tokens pile up as their rule repeats, but a ban does not."""
        if not (
            isinstance(mark, c.Forbid | c.ForbidDiscards) and mark in held_effects.lasting(held, self.sheet)
        ):
            self.attach(held, mark)
