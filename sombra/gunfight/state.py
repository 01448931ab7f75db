"""A gunfight as a value. Wounds and ammunition are not here: they live on the sheets, and outlast it."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from typing import Any

from sombra.floor.plan import Floor
from sombra.gunfight.declarations import Declaration
from sombra.gunfight.events import Ended, Told
from sombra.gunfight.positions import Position, Side
from sombra.gunfight.terrain import Terrain
from sombra.refusals import Refusal
from sombra.sheets import Condition
from sombra.tables import Location, Severity

_OPEN_GROUND = Floor()


class Stance(StrEnum):
    FIGHTING = "fighting"
    FLED = "fled"
    SURRENDERED = "surrendered"


class Thing(StrEnum):
    """A target that is not a person. A small one takes a called shot."""

    LARGE = "large"
    SMALL = "small"


@dataclass(frozen=True)
class Scar:
    """A wound as anyone can see it."""

    location: Location
    severity: Severity


@dataclass(frozen=True)
class FreeActionRuling:
    """The GM's ruling on a free action."""

    allowed: bool
    grades: int = 0


@dataclass(frozen=True)
class Combatant:
    """Someone in the fight, with their side unless they have a `position`. Each `…_until` is a round, included."""

    key: str
    name: str
    side: str
    gm_run: bool = False
    hidden: bool = False
    stance: Stance = Stance.FIGHTING
    position: Position | None = None
    condition: Condition = Condition.UP
    scars: tuple[Scar, ...] = ()
    surprised_until: int = 0
    stunned_until: int = 0
    floored_until: int = 0
    aiming_at: str = ""
    rounds_on_jam: int = 0
    declaration: Declaration | None = None
    names: Mapping[str, str] = field(default_factory=dict)
    """The names of the weapons and people in the declaration, as they were when it was made."""
    last_declaration: Declaration | None = None
    leave: FreeActionRuling | None = None
    thing: Thing | None = None

    @property
    def is_up(self) -> bool:
        """Conscious and fighting, even if on the ground."""
        return self.stance is Stance.FIGHTING and self.condition is Condition.UP

    @property
    def is_in_sight(self) -> bool:
        return not self.hidden and self.stance is not Stance.FLED

    @cached_property
    def from_outside(self) -> "Combatant":
        """What anyone can tell by looking at them. It is built by adding, so a new field stays hidden."""
        outside = Combatant(self.key, self.name, self.side, stance=self.stance, position=self.position)
        return replace(outside, condition=self.condition, scars=self.scars, thing=self.thing)


@dataclass(frozen=True)
class AcceptedModifier:
    """An accepted line of the modifier table, on the rolls of one combatant, of one side, or of everyone.

    A `secret` one never applies to a player's character, whose odds and rolls would name it.
    """

    label: str
    value: int
    target: str = ""
    secret: bool = False

    def applies_to(self, who: Combatant) -> bool:
        return self.target in ("", who.key, who.side) and (who.gm_run or not self.secret)


@dataclass(frozen=True)
class Rulings:
    """The GM's rulings on a round, by each hit's or fumble's key: the points hidden, and the guns that burst."""

    hidden: Mapping[str, int] = field(default_factory=dict)
    backfires: tuple[str, ...] = ()


@dataclass(frozen=True)
class Fumble:
    key: str
    name: str
    weapon: str


@dataclass(frozen=True)
class Held:
    """A round that has been rolled and not published. It has changed no sheet, and only the GM knows of it."""

    rulings: Rulings
    account: tuple[Told, ...]
    fumbles: tuple[Fumble, ...]
    first_rulings: Rulings | None = None
    """The account's own rulings, if an undo brought the hold back with the `rulings` that were published."""


@dataclass(frozen=True)
class Gunfight:
    """A gunfight. The players' declarations are `locked` in a round that was undone, since its dice are known."""

    key: str
    title: str
    sides: tuple[Side, ...]
    combatants: tuple[Combatant, ...]
    round: int = 1
    modifiers: tuple[AcceptedModifier, ...] = ()
    open_proposals: int = 0
    locked: bool = False
    held: Held | None = None
    last_rulings: Rulings = field(default_factory=Rulings)
    """The rulings with which a held round was last published, so that an undo does not expose a hidden wound."""
    ending: Ended | None = None
    spacing: int = 0
    """The least distance between people aboard different vehicles."""
    undone_from: int = 0
    """The round that play had reached before it was undone. Every round before it is played again locked."""
    map_key: str = ""
    """Names the floor plan that it is fought on, if any. Each combatant then has a position with a point."""
    opened: tuple[str, ...] = ()
    """The key of each door that somebody has opened, in order, so that the map can follow, and an undo too."""
    terrain: Terrain | None = field(default=None, compare=False, repr=False)
    """Put there by `on`. No state that the engine gives back has it."""

    def on(self, terrain: Terrain | None) -> "Gunfight":
        """The fight with its floor plan as it is now, ready to be played, viewed or advised on."""
        return replace(self, terrain=terrain)

    @property
    def floor(self) -> Floor:
        """The floor plan. If the map is gone, the fight goes on over open ground."""
        return self.terrain.floor if self.terrain else _OPEN_GROUND

    def combatant(self, key: str) -> Combatant:
        if key not in self.by_key:
            raise Refusal("not_in_fight")
        return self.by_key[key]

    @cached_property
    def by_key(self) -> Mapping[str, Combatant]:
        return {one.key: one for one in self.combatants}

    def side(self, key: str) -> Side:
        for side in self.sides:
            if side.key == key:
                return side
        raise Refusal("no_such_side")

    def sides_of(self, people: Iterable[Combatant]) -> tuple[Side, ...]:
        """The sides of these people, in their order, since the order of all sides may come from someone hidden."""
        return tuple(map(self.side, dict.fromkeys(one.side for one in people)))

    def position(self, combatant: Combatant) -> Position:
        return combatant.position or self.side(combatant.side).position

    def changing(self, key: str, **changes: Any) -> "Gunfight":
        """The fight with one combatant changed."""
        people = (replace(one, **changes) if one.key == key else one for one in self.combatants)
        return replace(self, combatants=tuple(people))

    def can_act(self, combatant: Combatant) -> bool:
        return combatant.is_up and not combatant.thing and combatant.floored_until < self.round

    @property
    def actors(self) -> tuple[Combatant, ...]:
        return tuple(filter(self.can_act, self.combatants))

    @cached_property
    def in_sight(self) -> tuple[Combatant, ...]:
        """The combatants who are there and not hidden, though the fog may cover them."""
        return tuple(one for one in self.combatants if one.is_in_sight)

    @cached_property
    def huddles(self) -> list[list[Combatant]]:
        """The people who are up and in sight, by side and spot. Whoever reaches one of a huddle reaches them all."""
        found = defaultdict(list)
        for one in self.in_sight:
            if one.is_up and not one.thing:
                where = self.position(one)
                found[one.side, where.at, where.aboard, where.point].append(one)
        return list(found.values())

    def seen_by(self, who: Combatant) -> tuple[Combatant, ...]:
        """The combatants whom someone could shoot at or treat. The GM's characters see through the fog."""
        if who.gm_run or not (self.terrain and self.terrain.fog):
            return self.in_sight
        return tuple(one for one in self.in_sight if not self.is_under_fog(one, (who.key,)))

    def is_under_fog(self, who: Combatant, characters: Collection[str]) -> bool:
        """Whether the fog covers someone for a reader with these characters, who always knows where those are."""
        fog, point = self.terrain and self.terrain.fog, who.position and who.position.point
        return bool(fog and point and who.key not in characters and fog.covers(point, characters))
