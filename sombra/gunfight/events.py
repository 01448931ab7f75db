"""What happened, and who may know. An empty name is someone unseen."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import ClassVar

from sombra.damage import Blow
from sombra.gunfight.declarations import Declaration, Movement, Verb
from sombra.gunfight.positions import Position
from sombra.modifiers import Rolled
from sombra.sheets import Condition
from sombra.tables import Location, Severity


class Deed(StrEnum):
    JOINS = "joins"
    IS_SURPRISED = "is_surprised"
    APPEARS = "appears"
    VANISHES = "vanishes"
    FLEES = "flees"
    SURRENDERS = "surrenders"
    IS_READY = "is_ready"
    IS_UPDATED = "is_updated"
    MUST_DECIDE = "must_decide"

    HITS = "hits"
    MISSES = "misses"
    HITS_COVER = "hits_cover"
    PIERCES_COVER = "pierces_cover"
    SPRAYS = "sprays"
    SWEEPS = "sweeps"
    STOPS_BURST = "stops_burst"
    CANNOT_STOP = "cannot_stop"
    RUNS_DRY = "runs_dry"
    JAMS = "jams"
    RUINS = "ruins"
    BACKFIRES = "backfires"

    STRIKES = "strikes"
    SWINGS = "swings"
    IS_PARRIED = "is_parried"
    IS_DODGED = "is_dodged"

    AIMS = "aims"
    TAKES_COVER = "takes_cover"
    DRAWS = "draws"
    RELOADS = "reloads"
    WORKS_ON_JAM = "works_on_jam"
    CLEARS_JAM = "clears_jam"
    AIDS = "aids"
    FAILS_TO_AID = "fails_to_aid"
    AIDS_SELF = "aids_self"
    FAILS_TO_AID_SELF = "fails_to_aid_self"
    TRIES = "tries"
    MANAGES = "manages"
    FAILS = "fails"
    MAY_TRY = "may_try"
    MAY_NOT_TRY = "may_not_try"
    SWITCHES_TARGET = "switches_target"
    HOLDS = "holds"
    IS_THWARTED = "is_thwarted"

    OPENS_DOOR = "opens_door"
    STOPS_SHORT = "stops_short"
    IS_BLOCKED = "is_blocked"

    IS_STUNNED = "is_stunned"
    IS_PUSHED = "is_pushed"
    IS_FLOORED = "is_floored"
    DROPS = "drops"
    LOSES = "loses"
    BLEEDS = "bleeds"


@dataclass(frozen=True)
class Did:
    """Somebody's deed. `thing` is a weapon, a cover, a side or a free action's text; `other` is a person."""

    code: ClassVar[str] = "did"
    name: str
    deed: Deed
    thing: str = ""
    other: str = ""
    number: int = 0


@dataclass(frozen=True)
class Lineup:
    side: str
    names: tuple[str, ...]


@dataclass(frozen=True)
class Started:
    code: ClassVar[str] = "started"
    title: str
    sides: tuple[Lineup, ...]


@dataclass(frozen=True)
class Placed:
    """A side or a combatant was given a position."""

    code: ClassVar[str] = "placed"
    name: str
    position: Position


@dataclass(frozen=True)
class Declared:
    """Somebody declared. `names` has the names of the weapons and people that the declaration mentions."""

    code: ClassVar[str] = "declared"
    name: str
    declaration: Declaration
    names: Mapping[str, str]


class RoundStatus(StrEnum):
    HELD = "held"
    REOPENED = "reopened"
    PLAYED = "played"


@dataclass(frozen=True)
class Round:
    code: ClassVar[str] = "round"
    number: int
    stage: RoundStatus


@dataclass(frozen=True)
class Moved:
    code: ClassVar[str] = "moved"
    name: str
    movement: Movement
    metres: int


@dataclass(frozen=True)
class Threw:
    """Somebody rolled. It follows the deed that it decides, unless it is a `defence` against that deed."""

    code: ClassVar[str] = "threw"
    name: str
    rolled: Rolled
    defence: Verb | None = None


@dataclass(frozen=True)
class Hurt:
    """A hit, as its victim feels it. With no severity, no harm seems to have been done."""

    code: ClassVar[str] = "hurt"
    name: str
    location: Location
    severity: Severity | None
    lethal: bool


@dataclass(frozen=True)
class Reckoned:
    """The whole truth of a hit, for the GM. `key` names it in a ruling, and `hidden` is the part not felt."""

    code: ClassVar[str] = "reckoned"
    key: str
    name: str
    blow: Blow
    armour: int
    damage: int
    severity: Severity | None
    hidden: int
    can_be_hidden: bool


@dataclass(frozen=True)
class Became:
    code: ClassVar[str] = "became"
    name: str
    condition: Condition


@dataclass(frozen=True)
class Ended:
    """The fight is over. `standing` is the side left on its feet, if one is and it can be seen."""

    code: ClassVar[str] = "ended"
    standing: str
    stopped: bool


Event = Did | Started | Placed | Declared | Round | Moved | Threw | Hurt | Reckoned | Became | Ended

GM_ALONE: tuple[str, ...] = ()


@dataclass(frozen=True)
class Told:
    """An event for everyone, or only `to` these characters and the GM, `but` for those who are told a fuller one.

    One that is not `for_gm` is the players' version of something that the GM is told in full.
    """

    event: Event
    to: tuple[str, ...] | None = None
    for_gm: bool = True
    but: tuple[str, ...] = ()


def known_to(told: Iterable[Told], characters: Collection[str], *, gm: bool) -> tuple[Event, ...]:
    if gm:
        return tuple(one.event for one in told if one.for_gm)
    known = set(characters)
    return tuple(
        one.event
        for one in told
        if (one.to is None or known.intersection(one.to)) and known.isdisjoint(one.but)
    )
