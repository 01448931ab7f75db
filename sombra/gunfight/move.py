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

    def did(self, who: Combatant, deed: Deed, thing: str = "", other: str = "", number: int = 0) -> None:
        """Tell a deed. What someone unseen does to another is noticed, but not who did it or with what."""
        self.tell(Did(who.name, deed, thing, other, number), about=who)
        seeing = self.events[-1].to
        if seeing is not None and other and deed not in _UNNOTICED:
            rest = knowledge.others(self.fight, None, seeing)
            self.events.append(Told(Did("", deed, "", other), rest if seeing else None, for_gm=False))

    def done(self) -> Step:
        return Step(self.fight.on(None), tuple(self.events), tuple(self.effects))
