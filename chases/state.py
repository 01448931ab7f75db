"""A chase as a value. The people in it are the combatants of a gunfight, which plays their shots."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property

from chases.contests import METRES_A_RANGE
from chases.plans import Judgement, Plan
from chases.vehicles import Vehicle
from sombra.gunfight.state import Gunfight
from sombra.refusals import Refusal
from sombra.tables import DamageType

MOST_VEHICLES = 12
ROUNDS_A_CYCLE = 10


class Phase(StrEnum):
    DRIVING = "driving"
    PASSENGERS = "passengers"
    MANOEUVRES = "manoeuvres"


class Status(StrEnum):
    RUNNING = "running"
    CRASHED = "crashed"
    STOPPED = "stopped"
    WRECKED = "wrecked"
    LEFT_BEHIND = "left_behind"


class Seat(StrEnum):
    DRIVER = "driver"
    PASSENGER = "passenger"
    CLINGING = "clinging"
    ON_FOOT = "on_foot"


@dataclass(frozen=True)
class Settings:
    """House values: the gap at which a quarry gets away, the metres alongside, and two penalties.

    `lurch` is on a shot from a vehicle, and `tyre` on driving, for each one that is burst.
    """

    escape: int = 6
    alongside: int = 5
    lurch: int = 5
    tyre: int = 5

    @property
    def escape_metres(self) -> int:
        return self.escape * METRES_A_RANGE


@dataclass(frozen=True)
class Car:
    """Any vehicle in the chase. `gap` is to its `quarry`. `tyres_name` is what a shot at its tyres is aimed at."""

    key: str
    name: str
    tyres_name: str
    vehicle: Vehicle
    penalty: int
    crash: DamageType
    quarry: str = ""
    gap: int = 0
    status: Status = Status.RUNNING
    damage: int = 0
    burst_tyres: int = 0
    range_in_hand: bool = False
    """Won by dodging its quarry's cut-off, when it could come no closer. It counts in the next driving contest."""

    @property
    def runs(self) -> bool:
        return self.status is Status.RUNNING

    @property
    def gap_metres(self) -> int:
        return self.gap * METRES_A_RANGE

    @property
    def hit_points(self) -> int:
        return max(0, self.vehicle.hit_points - self.damage)


@dataclass(frozen=True)
class Rider:
    """Someone in the chase. `granted` is the GM's grade for their stunt, and `rounds` how many they act in."""

    key: str
    car: str
    seat: Seat
    plan: Plan | None = None
    granted: int | None = None
    judgement: Judgement | None = None
    wish_done: bool = False
    rounds: int = 1
    kept_from: tuple[str, ...] = ()
    """Those who were on another side when the plan was made. Coming to share a side does not tell it to them."""


@dataclass(frozen=True)
class Ending:
    """How a chase ended. `escaped` has the names of the quarries that got away."""

    escaped: tuple[str, ...] = ()
    stopped: bool = False


@dataclass(frozen=True)
class Chase:
    """A chase. `side_by_side` has the pairs that the GM put alongside. Undoing dice leaves players' plans `locked`."""

    key: str
    title: str
    cars: tuple[Car, ...]
    riders: tuple[Rider, ...]
    fight: Gunfight
    settings: Settings = field(default_factory=Settings)
    cycle: int = 1
    phase: Phase = Phase.DRIVING
    side_by_side: tuple[tuple[str, str], ...] = ()
    mishaps: int = 0
    """Counts the damage that the GM has dealt by hand, so that each has dice of its own."""
    locked: bool = False
    ending: Ending | None = None
    shaken_off: tuple[str, ...] = ()
    """The quarries that left behind a pursuer which is still running, and so no longer names them."""
    undone_from: int = 0
    """The `phases_played` before an undo. Until as many are played again, the dice to come are known."""

    def car(self, key: str) -> Car:
        for car in self.cars:
            if car.key == key:
                return car
        raise Refusal("no_such_vehicle")

    def rider(self, key: str) -> Rider:
        if key not in self._riders:
            raise Refusal("not_in_fight")
        return self._riders[key]

    @cached_property
    def _riders(self) -> dict[str, Rider]:
        return {one.key: one for one in self.riders}

    @cached_property
    def as_seen(self) -> dict[Hashable, Gunfight]:
        """Where `planning` keeps the gunfight that it makes of this very state, for all who share a vehicle."""
        return {}

    def aboard(self, car: str, *seats: Seat) -> tuple[Rider, ...]:
        return tuple(one for one in self.riders if one.car == car and one.seat in seats)

    def pursuers(self, car: str) -> tuple[Car, ...]:
        return tuple(one for one in self.cars if one.runs and one.quarry == car)

    def is_under_way(self, rider: Rider) -> bool:
        return rider.seat is not Seat.ON_FOOT and self.car(rider.car).runs

    def is_able(self, rider: Rider) -> bool:
        return self.is_under_way(rider) and self.fight.can_act(self.fight.combatant(rider.key))

    def is_undecided(self, rider: Rider) -> bool:
        """Whether they are a player's character with no plan yet. The GM's characters need none."""
        return rider.plan is None and not self.fight.combatant(rider.key).gm_run

    def driver(self, car: str) -> Rider | None:
        """Whoever is at the wheel, if they can drive."""
        return next(filter(self.is_able, self.aboard(car, Seat.DRIVER)), None)

    @property
    def driverless(self) -> tuple[Car, ...]:
        return tuple(car for car in self.cars if car.runs and self.driver(car.key) is None)

    @property
    def phases_played(self) -> int:
        return (self.cycle - 1) * len(Phase) + list(Phase).index(self.phase)

    @property
    def stage(self) -> str:
        return f"{self.cycle} {self.phase}"
