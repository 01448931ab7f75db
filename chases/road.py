"""Where the vehicles are, and the gunfight that those aboard would find themselves in."""

from dataclasses import replace

from chases import sides
from chases.contests import METRES_A_RANGE, WIDEST_SHIFT
from chases.state import Car, Chase, Phase, Seat
from sombra.gear import Cover
from sombra.gunfight.positions import Position
from sombra.gunfight.state import Combatant, Gunfight, Stance, Thing

_WORLDS_APART = 10_000
"""In ranges: between two pursuits that have nothing to do with each other."""
_TYRES = " tyres"


def links(chase: Chase) -> list[tuple[str, str, int]]:
    """Each running pursuer, its running quarry and the gap; and the pairs declared alongside."""
    running = {car.key for car in chase.cars if car.runs}
    pursuits = [(car.key, car.quarry, car.gap) for car in chase.cars]
    every = [*((one, other, 0) for one, other in chase.side_by_side), *pursuits]
    return [link for link in every if {link[0], link[1]} <= running]


def are_alongside(chase: Chase, one: str, other: str) -> bool:
    return any({behind, ahead} == {one, other} and gap == 0 for behind, ahead, gap in links(chase))


def has_company(chase: Chase, car: str) -> bool:
    """Whether any vehicle is alongside this one."""
    return any(are_alongside(chase, car, other.key) for other in chase.cars)


def near(chase: Chase, car: str) -> list[Car]:
    """The vehicles alongside this one and, until the driving is over, those that winning it by one would bring."""
    slack = {one.key: (1 + one.range_in_hand) * (chase.phase is Phase.DRIVING) for one in chase.cars}
    pairs = [{behind, ahead} for behind, ahead, gap in links(chase) if gap <= slack[behind]]
    return [other for other in chase.cars if other.key != car and {car, other.key} in pairs]


def least_gap(chase: Chase, car: str) -> int:
    """How near the nearest other vehicle could be after the driving, with the best of luck."""
    at = places(chase)
    nearest = min((abs(at[car] - place) for key, place in at.items() if key != car), default=_WORLDS_APART)
    return max(0, nearest - WIDEST_SHIFT - any(one.range_in_hand for one in chase.cars))


def packs(chase: Chase) -> list[dict[str, int]]:
    """The running vehicles, in groups that pursuit joins, each by its ranges behind the group's leader."""
    found: list[dict[str, int]] = []
    for car in chase.cars:
        if not car.runs or any(car.key in pack for pack in found):
            continue
        pack = {car.key: 0}
        for _pass in chase.cars:
            for behind, ahead, gap in links(chase):
                if ahead in pack:
                    pack.setdefault(behind, pack[ahead] + gap)
                if behind in pack:
                    pack.setdefault(ahead, pack[behind] - gap)
        found.append({key: place - min(pack.values()) for key, place in pack.items()})
    return found


def places(chase: Chase) -> dict[str, int]:
    return {
        key: at + _WORLDS_APART * number
        for number, pack in enumerate(packs(chase))
        for key, at in pack.items()
    }


def tyres_of(car: Car) -> str:
    return car.key + _TYRES


def car_of(thing: str) -> tuple[str, bool]:
    """The vehicle that a target belongs to, and whether the target is its tyres."""
    return thing.removesuffix(_TYRES), thing.endswith(_TYRES)


def as_gunfight(chase: Chase, at: dict[str, int]) -> Gunfight:
    """The chase as a gunfight: the gap is distance, bodywork is cover, and vehicles and tyres are targets."""
    people = []
    for who in chase.fight.combatants:
        rider = chase.rider(who.key)
        if not chase.is_under_way(rider):
            people.append(replace(who, stance=Stance.FLED))
            continue
        car = chase.car(rider.car)
        body = Cover(car.name, car.vehicle.bodywork, car.vehicle.full_cover) if car.vehicle.bodywork else None
        cover = None if rider.seat is Seat.CLINGING else body
        where = Position(
            at[car.key] * METRES_A_RANGE, cover, cover is not None, False, car.key, chase.settings.lurch
        )
        people.append(replace(who, position=where))
    for car in (car for car in chase.cars if car.runs):
        side = sides.of_vehicle(chase, car.key) or chase.fight.sides[0].key
        where = Position(at[car.key] * METRES_A_RANGE, aboard=car.key)
        for key, name, thing in (
            (car.key, car.name, Thing.LARGE),
            (tyres_of(car), car.tyres_name, Thing.SMALL),
        ):
            people.append(Combatant(key, name, side, gm_run=True, position=where, thing=thing))
    return replace(chase.fight, combatants=tuple(people), spacing=chase.settings.alongside)


def without_vehicles(fight: Gunfight) -> Gunfight:
    people = (
        replace(who, stance=Stance.FIGHTING, position=None) for who in fight.combatants if not who.thing
    )
    return replace(fight, combatants=tuple(people), spacing=0)
