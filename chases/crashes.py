"""Crashes, falls and damage to vehicles."""

from chases.events import Occurrence
from chases.move import Move
from chases.state import Car, Rider, Seat, Status
from sombra import damage
from sombra.gear import Weapon
from sombra.gunfight import hits
from sombra.rolls import SIDES, check
from sombra.tables import DamageType

TYRES = 4


def fresh_blow(move: Move, damage_type: DamageType, purpose: str) -> damage.Blow:
    """A blow whose location and damage come from three new dice. Nothing was attempted, so it is no critical."""
    dice = move.dice_for(f"cycle {move.chase.cycle} {purpose}")
    return damage.blow(
        Weapon("", "", damage_type), check(target=0, dice=[dice(SIDES) for _ in range(3)]), move.rules
    )


def hurt(move: Move, rider: Rider, damage_type: DamageType, purpose: str) -> None:
    blow = fresh_blow(move, damage_type, f"{rider.key} {purpose}")
    hits.land(move.exchange(), move.people.fight.combatant(rider.key), blow, purpose)


def fall(move: Move, rider: Rider, car: Car) -> None:
    move.update_rider(rider.key, seat=Seat.ON_FOOT)
    hurt(move, rider, car.crash, "fall")


def crash(move: Move, key: str, *, announce: bool = True) -> None:
    """The vehicle is out. It and everyone aboard each take a fresh roll's damage, and whoever clings to it falls."""
    car = move.chase.car(key)
    if not car.runs:
        return
    move.update_car(key, status=Status.CRASHED)
    if announce:
        move.occurs(car.name, Occurrence.CRASHES)
    damage_vehicle(move, key, fresh_blow(move, car.crash, f"{key} crash").damage)
    for rider in move.chase.aboard(key, Seat.DRIVER, Seat.PASSENGER):
        hurt(move, rider, car.crash, "crash")
    for rider in move.chase.aboard(key, Seat.CLINGING):
        move.occurs(move.name(rider), Occurrence.FALLS, car.name)
        fall(move, rider, car)


def halt(move: Move, key: str, turn: Occurrence = Occurrence.STOPS) -> None:
    """Stop a vehicle, which leaves the chase with nobody hurt."""
    move.update_car(key, status=Status.STOPPED)
    move.occurs(move.chase.car(key).name, turn)


def damage_vehicle(move: Move, key: str, points: int) -> None:
    """Take points off a vehicle, which is wrecked at 0."""
    car = move.chase.car(key)
    move.update_car(key, damage=min(car.damage + points, car.vehicle.hit_points))
    move.occurs(car.name, Occurrence.IS_DAMAGED if points else Occurrence.SHRUGS_IT_OFF, number=points)
    if car.hit_points and not move.chase.car(key).hit_points:
        move.update_car(key, status=Status.WRECKED)
        move.occurs(car.name, Occurrence.IS_WRECKED)


def hit_vehicle(move: Move, key: str, blow: damage.Blow, *, tyre: bool) -> None:
    """Apply a shot to a vehicle, less its bodywork; or to a tyre, which any damage at all bursts."""
    car = move.chase.car(key)
    if not tyre:
        damage_vehicle(move, key, blow.through(car.vehicle.bodywork))
    elif blow.damage and car.burst_tyres < TYRES:
        move.update_car(key, burst_tyres=car.burst_tyres + 1)
        move.occurs(car.name, Occurrence.LOSES_A_TYRE)
