"""The scratch pad on which one command is worked out. It is thrown away if the rules refuse."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from sombra.effects import Effect, applied
from sombra.gunfight.events import GM_ALONE, Deed, Did, Event, Told
from sombra.gunfight.state import Combatant, Gunfight
from sombra.modifiers import Dice
from sombra.rules import Rules
from sombra.sheets import Sheet

DiceByPurpose = Callable[[str], Dice]
"""The dice for a purpose. Given the same purpose again, a held or undone round must get the same faces."""

BleedingElsewhere = Callable[[], Collection[str]]
"""The keys of those whose wounds bleed by another encounter's rounds. It is asked only when somebody bleeds."""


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
        everyone = self.fight.combatants
        self.update(combatants=tuple(replace(one, **changes) if one.key == who else one for one in everyone))

    def affect(self, who: str, effects: Iterable[Effect]) -> None:
        for effect in effects:
            self.sheets[who] = applied(effect, self.sheets[who])
            self.effects.append((who, effect))

    def tell(self, event: Event, about: Combatant | None = None) -> None:
        """Tell an event to everyone, or to the GM alone if it is about someone hidden."""
        self.events.append(Told(event, GM_ALONE if about and about.hidden else None))

    def confide(self, event: Event, *to: str) -> None:
        """Tell an event to these characters and the GM."""
        self.events.append(Told(event, to))

    def did(self, who: Combatant, deed: Deed, thing: str = "", other: str = "", number: int = 0) -> None:
        """Tell a deed. What someone hidden does to another is noticed, but not who did it or with what."""
        self.tell(Did(who.name, deed, thing, other, number), about=who)
        if who.hidden and other and deed not in (Deed.AIMS, Deed.SWITCHES_TARGET):
            self.events.append(Told(Did("", deed, "", other), for_gm=False))

    def done(self) -> Step:
        return Step(self.fight, tuple(self.events), tuple(self.effects))
