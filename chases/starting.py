"""Setting a chase up."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from chases import adjustments, sides
from chases.events import Occurrence, SetOff
from chases.move import Move, Step
from chases.state import MOST_VEHICLES, Car, Chase, Rider, Seat, Settings
from sombra.gunfight import roster
from sombra.gunfight.commands import Join, Recruit
from sombra.gunfight.events import Lineup
from sombra.gunfight.state import Gunfight
from sombra.modifiers import Dice
from sombra.refusals import Refusal
from sombra.rules import Rules
from sombra.sheets import Sheet


@dataclass(frozen=True)
class Crew:
    """A vehicle and those who set off in it. With no `side` it has the default one."""

    car: Car
    driver: Recruit
    passengers: tuple[Recruit, ...] = ()
    side: str = ""

    @property
    def people(self) -> tuple[Recruit, ...]:
        return self.driver, *self.passengers


def start(
    key: str, title: str, crews: Sequence[Crew], settings: Settings, sheets: Mapping[str, Sheet], rules: Rules
) -> Step:
    riders = [Rider(crew.driver.key, crew.car.key, Seat.DRIVER) for crew in crews]
    riders += [Rider(one.key, crew.car.key, Seat.PASSENGER) for crew in crews for one in crew.passengers]
    cars = tuple(crew.car for crew in crews)
    chase = Chase(key, title, cars, tuple(riders), Gunfight(key, title, (), ()), settings)
    _check(chase, crews)
    move = Move(chase, sheets, rules, _no_dice)
    usual = sides.by_default([not all(one.gm_run for one in crew.people) for crew in crews])
    for crew, default in zip(crews, usual, strict=True):
        roster.join(move.people, Join(sides.side(crew.side or default), crew.people), announce=False)
    names = [Lineup(crew.car.name, tuple(one.name for one in crew.people)) for crew in crews]
    move.tell(SetOff(title, tuple(names)))
    for car in (car for car in cars if car.quarry):
        move.occurs(car.name, Occurrence.PURSUES, chase.car(car.quarry).name, car.gap_metres)
    return move.done()


def _check(chase: Chase, crews: Sequence[Crew]) -> None:
    if not 2 <= len(crews) <= MOST_VEHICLES or len({crew.car.key for crew in crews}) < len(crews):
        raise Refusal("vehicle_count", most=MOST_VEHICLES)
    seen = set()
    for crew in crews:
        adjustments.check_pursuit(chase, crew.car)
        if 1 + len(crew.passengers) > crew.car.vehicle.seats:
            raise Refusal("too_few_seats", name=crew.car.name, seats=crew.car.vehicle.seats)
        for one in crew.people:
            if one.key in seen:
                raise Refusal("two_vehicles", name=one.name)
            seen.add(one.key)
    if not any(car.quarry for car in chase.cars):
        raise Refusal("nobody_pursues")


def _no_dice(purpose: str) -> Dice:
    raise AssertionError(f"setting up rolls nothing, not even {purpose}")
