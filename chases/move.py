"""The scratch pad on which one command is worked out. It is thrown away if the rules refuse."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any

from chases.events import Event, Occurred, Occurrence, Told
from chases.state import Chase, Rider
from sombra.effects import Effect
from sombra.gunfight import move as gunfire
from sombra.gunfight.attempts import Actor
from sombra.gunfight.declarations import Declaration
from sombra.gunfight.exchange import Exchange
from sombra.gunfight.state import Rulings
from sombra.modifiers import Attempt, Modifier
from sombra.rolls import Check
from sombra.rules import Rules
from sombra.sheets import Sheet
from sombra.tables import BOTH_ARMS
from sombra.traits import AGILITY, BRAWL, DRIVE, JUMP, STRENGTH


@dataclass(frozen=True)
class Step:
    state: Chase
    events: tuple[Told, ...]
    effects: tuple[tuple[str, Effect], ...]


def attempt_by(
    chase: Chase, key: str, sheet: Sheet, rules: Rules, trait: str, modifiers: Iterable[Modifier] = ()
) -> Attempt:
    """A rider's roll. Driving, holding on and brawling take both arms; a leap and keeping one's feet, the legs.

    No limb's wound counts on any other roll, as on a gunfight's free action.
    """
    actor = Actor(chase.fight, chase.fight.combatant(key), sheet, Declaration(), rules)
    arms = BOTH_ARMS if trait in (DRIVE, STRENGTH, BRAWL) else ()
    return actor.other(trait, list(modifiers), arms, moving=trait in (JUMP, AGILITY))


class Move:
    """One command's work on a chase. `people` is the gunfight's own, where shots are fired and wounds taken."""

    def __init__(
        self,
        chase: Chase,
        sheets: Mapping[str, Sheet],
        rules: Rules,
        dice_for: gunfire.DiceByPurpose,
        elsewhere: gunfire.BleedingElsewhere = tuple,
    ) -> None:
        self._chase = chase
        self._account: list[Told] = []
        self.people = gunfire.Move(chase.fight, sheets, rules, elsewhere)
        self.rules = rules
        self.dice_for = dice_for

    @property
    def chase(self) -> Chase:
        if self._chase.fight is not self.people.fight:
            self._chase = replace(self._chase, fight=self.people.fight)
        return self._chase

    def update(self, **changes: Any) -> None:
        self._chase = replace(self.chase, **changes)

    def update_car(self, key: str, **changes: Any) -> None:
        self.update(cars=tuple(replace(one, **changes) if one.key == key else one for one in self.chase.cars))

    def update_rider(self, key: str, **changes: Any) -> None:
        self.update(
            riders=tuple(replace(one, **changes) if one.key == key else one for one in self.chase.riders)
        )

    def name(self, rider: Rider) -> str:
        return self.people.fight.combatant(rider.key).name

    def exchange(self, declarations: dict[str, Declaration] | None = None) -> Exchange:
        return Exchange(self.people, self.dice_for, Rulings(), declarations or {})

    def roll(self, rider: Rider, trait: str, purpose: str, modifiers: Iterable[Modifier] = ()) -> Check:
        """Roll and show it. `purpose` need only be unique for this rider in this cycle."""
        sheet, exchange = self.people.sheets[rider.key], self.exchange()
        attempt = attempt_by(self.chase, rider.key, sheet, self.rules, trait, modifiers)
        rolled = exchange.roll(attempt, f"cycle {self.chase.cycle} {rider.key} {purpose}")
        exchange.show(self.people.fight.combatant(rider.key), rolled)
        return rolled.check

    def tell(self, event: Event, to: tuple[str, ...] | None = None) -> None:
        self._catch_up()
        self._account.append(Told(event, to))

    @contextmanager
    def under(self, heading: Event) -> Iterator[None]:
        """A heading is told only if something is told under it."""
        self.tell(heading)
        told = len(self._account)
        yield
        self._catch_up()
        if len(self._account) == told:
            self._account.pop()

    def occurs(self, name: str, turn: Occurrence, other: str = "", number: int = 0, text: str = "") -> None:
        self.tell(Occurred(name, turn, other, number, text))

    def done(self) -> Step:
        self._catch_up()
        return Step(self.chase, tuple(self._account), tuple(self.people.effects))

    def _catch_up(self) -> None:
        self._account += (Told(one.event, one.to, one.for_gm) for one in self.people.events)
        self.people.events.clear()
