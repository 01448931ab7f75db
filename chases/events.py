"""What happened on the road. Shots, wounds and dice are told by the gunfight's own events."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import ClassVar

from chases.plans import Plan
from chases.state import Ending, Phase
from sombra.gunfight import events as gunfire


class Occurrence(StrEnum):
    """What can happen on the road. An event's `name` and `other` are vehicles, unless it says otherwise."""

    TRIES_STUNT = "tries_stunt"
    BLOCKS_THE_WAY = "blocks_the_way"
    PULLS_IT_OFF = "pulls_it_off"
    IS_CLIPPED = "is_clipped"
    IS_DIVERTED = "is_diverted"
    BACKS_OUT = "backs_out"
    SCRAPES = "scrapes"
    GAINS = "gains"
    LOSES_GROUND = "loses_ground"
    KEEPS_UP = "keeps_up"
    DRAWS_LEVEL = "draws_level"
    IS_BLOCKED = "is_blocked"
    IS_LEFT_BEHIND = "is_left_behind"

    RAMS_SIDE = "rams_side"
    RAMS_REAR = "rams_rear"
    HOLDS_THE_ROAD = "holds_the_road"
    CUTS_IN = "cuts_in"
    FAILS_TO_CUT = "fails_to_cut"
    BRAKES = "brakes"
    DODGES = "dodges"
    DODGES_AND_STAYS = "dodges_and_stays"
    USES_THE_RANGE = "uses_the_range"
    RAMS_THROUGH = "rams_through"
    COLLIDES = "collides"

    CRASHES = "crashes"
    STOPS = "stops"
    IS_WRECKED = "is_wrecked"
    IS_DAMAGED = "is_damaged"
    SHRUGS_IT_OFF = "shrugs_it_off"
    LOSES_A_TYRE = "loses_a_tyre"
    HAS_NO_DRIVER = "has_no_driver"
    RUNS_AGAIN = "runs_again"
    PURSUES = "pursues"
    GIVES_UP = "gives_up"
    IS_ADJUSTED = "is_adjusted"
    CHANGES_SIDES = "changes_sides"
    """`name` is a vehicle or a person, and `number` is their new side."""

    # In these, `name` is a person.
    BOARDS = "boards"
    MISSES_THE_JUMP = "misses_the_jump"
    HOLDS_ON = "holds_on"
    FALLS = "falls"
    GETS_INSIDE = "gets_inside"
    IS_THROWN_OFF = "is_thrown_off"
    GRAPPLES = "grapples"
    TAKES_THE_WHEEL = "takes_the_wheel"
    RIDES = "rides"
    CLINGS = "clings"
    GETS_OFF = "gets_off"
    HAS_NO_CHANCE = "has_no_chance"
    IS_READY = "is_ready"
    STUNT_GRADED = "stunt_graded"
    STUNT_REJECTED = "stunt_rejected"
    WISHES = "wishes"
    WISH_POSSIBLE = "wish_possible"
    WISH_IMPOSSIBLE = "wish_impossible"
    REOPENED = "reopened"


@dataclass(frozen=True)
class Occurred:
    code: ClassVar[str] = "occurred"
    name: str
    turn: Occurrence
    other: str = ""
    number: int = 0
    text: str = ""


@dataclass(frozen=True)
class SetOff:
    code: ClassVar[str] = "set_off"
    title: str
    crews: tuple[gunfire.Lineup, ...]


@dataclass(frozen=True)
class Planned:
    """Somebody planned. `names` has the names of the weapons, people and vehicles that the plan mentions."""

    code: ClassVar[str] = "planned"
    name: str
    plan: Plan
    names: Mapping[str, str]


@dataclass(frozen=True)
class PhasePlayed:
    code: ClassVar[str] = "phase_played"
    cycle: int
    phase: Phase


@dataclass(frozen=True)
class Finished:
    code: ClassVar[str] = "finished"
    ending: Ending


Event = gunfire.Event | Occurred | SetOff | Planned | PhasePlayed | Finished


@dataclass(frozen=True)
class Told(gunfire.Told):
    event: Event  # type: ignore[assignment]
