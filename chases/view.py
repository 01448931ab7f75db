"""What one reader may see of a chase. Vehicles are in plain sight; sheets and the other side's plans are not."""

from collections.abc import Mapping
from dataclasses import dataclass

from chases import contests, road, sides
from chases.events import Planned
from chases.state import Car, Chase, Ending, Phase, Rider, Seat, Settings
from sombra.gunfight.declaring import confidants
from sombra.gunfight.state import Scar
from sombra.sheets import Condition, Sheet


@dataclass(frozen=True)
class RiderSeen:
    """A rider as one reader sees them. `planned`, `granted` and `sheet` are None unless they may know them."""

    key: str
    name: str
    side: str
    gm_run: bool
    car: str
    seat: Seat
    condition: Condition
    scars: tuple[Scar, ...]
    is_able: bool
    rounds: int
    planned: Planned | None
    granted: int | None
    sheet: Sheet | None


@dataclass(frozen=True)
class CarSeen:
    """A vehicle with those aboard. An empty vehicle has no `side`."""

    car: Car
    side: str
    quarry_name: str
    riders: tuple[RiderSeen, ...]

    @property
    def is_the_groups(self) -> bool:
        return self.side == sides.GROUP

    @property
    def is_a_third_party(self) -> bool:
        return self.side not in ("", sides.GROUP, sides.OPPOSITION)


@dataclass(frozen=True)
class Stretch:
    """The vehicles that are level with each other, `metres` behind those of the stretch before."""

    metres: int
    cars: tuple[CarSeen, ...]


@dataclass(frozen=True)
class ChaseView:
    """A chase as one reader sees it. `packs` has each group of running vehicles, from its leader backwards."""

    title: str
    cycle: int
    phase: Phase
    stage: str
    settings: Settings
    packs: tuple[tuple[Stretch, ...], ...]
    cars: Mapping[str, CarSeen]
    riders: Mapping[str, RiderSeen]
    locked: bool
    ending: Ending | None

    @property
    def out(self) -> list[CarSeen]:
        return [seen for seen in self.cars.values() if not seen.car.runs]

    @property
    def on_foot(self) -> list[RiderSeen]:
        return [rider for rider in self.riders.values() if rider.seat is Seat.ON_FOOT]


def view(chase: Chase, known: Mapping[str, Sheet], *, gm: bool) -> ChaseView:
    """The chase as one reader sees it. `known` has the true sheets of their characters; for the GM, everyone's."""
    riders = {rider.key: _rider(chase, rider, known, gm=gm) for rider in chase.riders}
    cars = {}
    for car in chase.cars:
        aboard = [
            one
            for seat in (Seat.DRIVER, Seat.PASSENGER, Seat.CLINGING)
            for one in chase.aboard(car.key, seat)
        ]
        quarry = chase.car(car.quarry).name if car.quarry else ""
        cars[car.key] = CarSeen(
            car, sides.of_vehicle(chase, car.key), quarry, tuple(riders[one.key] for one in aboard)
        )
    packs = tuple(_stretches(pack, cars) for pack in road.packs(chase))
    return ChaseView(
        chase.title,
        chase.cycle,
        chase.phase,
        chase.stage,
        chase.settings,
        packs,
        cars,
        riders,
        chase.locked,
        chase.ending,
    )


def _stretches(pack: dict[str, int], cars: Mapping[str, CarSeen]) -> tuple[Stretch, ...]:
    marks = sorted(set(pack.values()))
    return tuple(
        Stretch(
            (mark - ahead) * contests.METRES_A_RANGE,
            tuple(seen for key, seen in cars.items() if pack.get(key) == mark),
        )
        for ahead, mark in zip([0, *marks], marks, strict=False)
    )


def _rider(chase: Chase, rider: Rider, known: Mapping[str, Sheet], *, gm: bool) -> RiderSeen:
    who, sheet = chase.fight.combatant(rider.key), known.get(rider.key)
    comrade = any(key in known and key not in rider.kept_from for key in confidants(chase.fight, who))
    shared = rider.plan is not None and (gm or comrade) and not chase.ending
    return RiderSeen(
        key=who.key,
        name=who.name,
        side=who.side,
        gm_run=who.gm_run,
        car=rider.car,
        seat=rider.seat,
        condition=who.condition,
        scars=who.scars,
        is_able=chase.is_able(rider),
        rounds=rider.rounds,
        planned=Planned(who.name, rider.plan, who.names) if shared and rider.plan else None,
        granted=rider.granted if sheet else None,
        sheet=sheet if gm or sheet is None else sheet.as_believed(),
    )
