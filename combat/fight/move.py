"""The scratch pad on which one command is worked out. It is thrown away if the rules refuse."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from combat.cards import House
from combat.effects import Deal, Discard, Effect, applied, fitted, inverse
from combat.fight.events import Event
from combat.fight.state import Fight, Fighter, Phase, Turn
from combat.hands.playing import Dice
from combat.refusals import Refusal
from combat.sheets import Sheet


@dataclass(frozen=True)
class Step:
    """The fight after a command, what happened, and the effects on characters by their keys."""

    state: Fight
    events: tuple[Event, ...]
    effects: tuple[tuple[str, Effect], ...]


class Move:
    """Only a turn has `dice`. Anything else may be previewed, so a card that wants a new die leaves it due."""

    def __init__(self, fight: Fight, sheets: Mapping[str, Sheet]) -> None:
        self.fight = fight
        self.dice: Dice | None = None
        self.sheets = dict(sheets)
        self._events: list[Event] = []
        self._effects: list[tuple[str, Effect]] = []

    @property
    def house(self) -> House:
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

    def affect(self, who: str, effect: Effect) -> None:
        """Apply what fits: the character may have spent, been refilled or shed a card in another scene."""
        if part := fitted(effect, self.sheets[who]):
            self.sheets[who] = applied(part, self.sheets[who])
            self._effects.append((who, part))

    def take_back(self, who: str, effects: Sequence[Effect]) -> None:
        """A card goes with the marks that it has now, so that an undo gives it back as it was."""
        for effect in reversed(effects):
            held = self.sheets[who].held(effect.held.key) if isinstance(effect, Deal) else None
            self.affect(who, Discard(held) if held else inverse(effect))

    def done(self) -> Step:
        return Step(self.fight, tuple(self._events), tuple(self._effects))
