"""The scratch pad on which one command is worked out. It is thrown away if the rules refuse."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from combat.cards import HouseRules
from combat.effects import Deal, Effect, applied, fitted, is_bookkeeping
from combat.fight.events import Event, SheetPutRight
from combat.fight.state import Fight, Fighter, Phase, Turn
from combat.hands.pad import Dice
from combat.refusals import Refusal
from combat.sheets import Sheet
from combat.taking_back import lineage, reversal

History = Callable[[str], Sequence[Effect]]
"""Every effect that the character with this key has had. It is asked only when something is taken back."""


@dataclass(frozen=True)
class Step:
    """The fight after a command, what happened, and the effects on characters by their keys."""

    state: Fight
    events: tuple[Event, ...]
    effects: tuple[tuple[str, Effect], ...]


class Move:
    """A command in progress. Only a turn has `dice`: the rest may be previewed, so a card's roll is left due."""

    def __init__(self, fight: Fight, sheets: Mapping[str, Sheet], history: History | None = None) -> None:
        self.fight = self.fight_before = fight
        self.sheets_before = sheets
        self.dice: Dice | None = None
        self.sheets = dict(sheets)
        self._history = history
        self._events: list[Event] = []
        self._effects: list[tuple[str, Effect]] = []

    @property
    def house(self) -> HouseRules:
        return self.fight.settings.house

    def require(self, *phases: Phase) -> None:
        if self.fight.phase not in phases:
            raise Refusal("wrong_phase", phase=self.fight.phase.value)

    def fighting(self, who: str) -> Fighter:
        fighter = self.fight.fighter(who)
        if not fighter.fights:
            raise Refusal("not_fighting", name=fighter.name)
        return fighter

    def update(self, **changes: Any) -> None:
        self.fight = replace(self.fight, **changes)

    def update_fighter(self, who: str, **changes: Any) -> None:
        fighters = self.fight.fighters
        self.update(fighters=tuple(replace(one, **changes) if one.key == who else one for one in fighters))

    def turn_of(self, who: str) -> Turn:
        turn = self.fight.fighter(who).turn
        if turn is None:
            raise ValueError(f"{who} has not rolled")
        return turn

    def update_turn(self, who: str, **changes: Any) -> None:
        self.update_fighter(who, turn=replace(self.turn_of(who), **changes))

    def tell(self, event: Event) -> None:
        self._events.append(event)

    def affect(self, who: str, effect: Effect) -> Effect | None:
        """Apply and give what fits: the character may have spent, been refilled or shed a card elsewhere."""
        if part := fitted(effect, self.sheets[who]):
            self.sheets[who] = applied(part, self.sheets[who])
            self._effects.append((who, part))
        return part

    def lineage(self, who: str, effects: Sequence[Effect]) -> set[str]:
        """The keys of the cards that these effects dealt, and of all that those became."""
        cards = [one.held.key for one in effects if isinstance(one, Deal)]
        return {key for card in cards for key in lineage(card, self._past(who, effects)).cards}

    def take_back(self, who: str, effects: Sequence[Effect]) -> tuple[Effect, ...]:
        """Takes effects back, with all that became of any card that they dealt. Gives what that did to the sheet."""
        if not effects:
            return ()
        undoing = reversal(effects, self._past(who, effects), self.sheets[who])
        self.put_right(who, undoing.effects)
        return tuple(undoing.effects)

    def put_right(self, who: str, effects: Iterable[Effect]) -> None:
        """Apply what fits, and tell the holder just what that was."""
        done = [part for effect in effects if (part := self.affect(who, effect))]
        if told := tuple(one for one in done if not is_bookkeeping(one)):
            self.tell(SheetPutRight(self.fight.fighter(who).name, told, private=who))

    def _past(self, who: str, known: Sequence[Effect]) -> list[Effect]:
        """A fighter's effects so far. A fight that was handed no history has only those that are `known` to it."""
        earlier = self._history(who) if self._history else known
        return [*earlier, *(effect for whose, effect in self._effects if whose == who)]

    def done(self) -> Step:
        return Step(self.fight, tuple(self._events), tuple(self._effects))
