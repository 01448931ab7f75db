"""The scratch pad on which one command is worked out. It is thrown away if the rules refuse."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from sombra.effects import Effect, applied
from sombra.gunfight import knowledge
from sombra.gunfight.events import Deed, Did, Event, Told
from sombra.gunfight.state import Combatant, Gunfight
from sombra.modifiers import Dice
from sombra.rules import Rules
from sombra.sheets import Sheet

DiceByPurpose = Callable[[str], Dice]
"""The dice for a purpose. Given the same purpose again, a held or undone round must get the same faces."""

BleedingElsewhere = Callable[[], Collection[str]]
"""The keys of those whose wounds bleed by another encounter's rounds. It is asked only when somebody bleeds."""

_UNNOTICED = (Deed.AIMS, Deed.SWITCHES_TARGET, Deed.IS_BLOCKED)


@dataclass(frozen=True)
class Step:
    """The gunfight after a command, what happened, and the effects on characters by their keys."""

    state: Gunfight
    events: tuple[Told, ...]
    effects: tuple[tuple[str, Effect], ...]


class Move:
    def __init__(
        self, fight: Gunfight, sheets: Mapping[str, Sheet], rules: Rules, elsewhere: BleedingElsewhere = tuple
    ) -> None:
        self.fight = fight
        self.sheets = dict(sheets)
        self.rules = rules
        self.elsewhere = elsewhere
        self.events: list[Told] = []
        self.effects: list[tuple[str, Effect]] = []

    def update(self, **changes: Any) -> None:
        self.fight = replace(self.fight, **changes)

    def update_one(self, who: str, **changes: Any) -> None:
        self.fight = self.fight.changing(who, **changes)

    def affect(self, who: str, effects: Iterable[Effect]) -> None:
        for effect in effects:
            self.sheets[who] = applied(effect, self.sheets[who])
            self.effects.append((who, effect))

    def tell(self, event: Event, about: Combatant | None = None) -> None:
        """Tell an event to everyone, or only to those who can see the one whom it is about."""
        self.events.append(Told(event, knowledge.witnesses(self.fight, about) if about else None))

    def confide(self, event: Event, *to: str) -> None:
        """Tell an event to these characters and the GM."""
        self.events.append(Told(event, to))

    def did(self, who: Combatant, deed: Deed, thing: str = "", number: int = 0) -> None:
        self.tell(Did(who.name, deed, thing, number=number), about=who)

    def did_to(self, who: Combatant, deed: Deed, other: Combatant, thing: str = "") -> None:
        """Tell a deed between two. Those who see only one of them notice it, and are told nothing of the other."""
        see_who, see_other = (knowledge.witnesses(self.fight, one) for one in (who, other))
        both = knowledge.in_both(see_who, see_other)
        self.events.append(Told(Did(who.name, deed, thing, other.name), both))
        if both is None:
            return
        halves = [(Did(who.name, deed, thing), see_who)]
        if deed not in _UNNOTICED:
            halves.append((Did("", deed, other=other.name), see_other))
        self.events += (Told(half, to, for_gm=False, but=both) for half, to in halves if to != both)

    def done(self) -> Step:
        return Step(self.fight.on(None), tuple(self.events), tuple(self.effects))
