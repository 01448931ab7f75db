"""The scratch pad on which one character's sheet is changed by cards. It knows nothing of what sets a rule off."""

import itertools
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from combat.card_rules.marks import Mark
from combat.card_rules.rules import Rule
from combat.cards import Card, Harm, HeldCard, HouseRules, count, final_harms
from combat.effects import Attach, Deal, Detach, Discard, Effect, FateChange, applied, fitted, ruling
from combat.margins import SIDES
from combat.sheets import Fate, Sheet, Verdict, fate_after

Dice = Callable[[int], int]


class Pad:
    """A sheet, and the `effects` that have made it what it is. `key` must be new to the hand: it names the cards dealt.

    If it is `provisional`, as in a fight, what would be final is noted in `final` and the holder's fate is left alone.
    """

    def __init__(
        self, sheet: Sheet, house: HouseRules, dice: Dice | None, key: str, *, provisional: bool = False
    ) -> None:
        self.sheet, self.house, self.dice = sheet, house, dice
        self.effects: list[Effect] = []
        self.final: list[Harm] = []
        self._keys = (f"{key}{number}" for number in itertools.count())
        self._provisional = provisional
        self._source = ""
        self.moved: list[tuple[HeldCard, bool]] = []
        """Each card that was taken, or else discarded, and that the others have yet to answer."""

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

    def rules(self, hand: Iterable[HeldCard] | None = None) -> Iterator[tuple[HeldCard, int, Rule]]:
        """Each rule that is awake, of the cards held now. A card that goes on the way has no more say."""
        for listed in tuple(self.sheet.hand if hand is None else hand):
            for number, rule in enumerate(listed.card.rules):
                held = self.sheet.held(listed.key)
                if held and held.heeds(rule) and held.age >= rule.wait and self.sheet.fate is Fate.IN_PLAY:
                    yield held, number, rule

    def roll(self, faces: list[int]) -> int:
        assert self.dice is not None
        faces.append(self.dice(SIDES))
        return faces[-1]

    def new_key(self) -> str:
        return next(self._keys)

    def discard(self, held: HeldCard) -> HeldCard | None:
        """Discards a card with the marks that it has now, so that an undo gives it back as it was."""
        if current := self.sheet.held(held.key):
            self.affect(Discard(current))
        return current

    def take(self, card: Card, before: tuple[HeldCard, ...], marks: tuple[Mark, ...] = ()) -> HeldCard:
        held = HeldCard(self.new_key(), card, marks)
        self.affect(Deal(held))
        self.judge(held, before)
        return held

    def judge(self, held: HeldCard, before: tuple[HeldCard, ...]) -> None:
        """A card is final only for a count that is now higher than in the hand `before` its rule acted."""
        rest = tuple(one for one in self.sheet.hand if one.key != held.key)
        final = final_harms(held, rest, self.house.limits)
        raised = (harm for harm in final if count(self.sheet.hand, harm) > count(before, harm))
        self.finish(*(Verdict(held.key, fate_after([harm]), self.house.limits.of(harm)) for harm in raised))

    def finish(self, *verdicts: Verdict) -> None:
        self.final += [one.harm for one in verdicts if one.harm not in self.final]
        if verdicts and not self._provisional:
            self.affect(ruling(self.sheet, passed=verdicts))
