"""The GM's changes to vehicles, seats and sides."""

from dataclasses import replace

from chases import commands as c
from chases import crashes, sides
from chases.events import Occurrence
from chases.move import Move
from chases.state import ROUNDS_A_CYCLE, Car, Chase, Phase, Seat, Status
from sombra.refusals import Refusal

_BECOMES = {
    Status.RUNNING: Occurrence.RUNS_AGAIN,
    Status.CRASHED: Occurrence.CRASHES,
    Status.WRECKED: Occurrence.IS_WRECKED,
}
_SEATED = {
    Seat.DRIVER: Occurrence.TAKES_THE_WHEEL,
    Seat.PASSENGER: Occurrence.RIDES,
    Seat.CLINGING: Occurrence.CLINGS,
    Seat.ON_FOOT: Occurrence.GETS_OFF,
}


def check_pursuit(chase: Chase, car: Car) -> None:
    if car.quarry == car.key:
        raise Refusal("chases_itself", name=car.name)
    if car.quarry:
        chase.car(car.quarry)
    if car.gap < 0 or (car.runs and car.quarry and car.gap >= chase.settings.escape):
        raise Refusal("bad_gap", name=car.name, most=chase.settings.escape - 1)


def adjust(move: Move, command: c.Adjust) -> None:
    """Change a vehicle. A quarry changes only between cycles. One that is out can be restarted, at a new gap."""
    old = move.chase.car(command.car)
    names = ("status", "quarry", "gap", "penalty", "crash", "burst_tyres")
    car = replace(
        old, **{name: getattr(command, name) for name in names if getattr(command, name) is not None}
    )
    if command.hit_points is not None:
        car = replace(car, damage=car.vehicle.hit_points - command.hit_points)
    if not (0 <= car.damage <= car.vehicle.hit_points and 0 <= car.burst_tyres <= crashes.TYRES):
        raise Refusal("bad_damage", most=car.vehicle.hit_points, tyres=crashes.TYRES)
    if car.runs and not car.hit_points:
        if not old.runs:
            raise Refusal("wrecked", name=car.name)
        car = replace(car, status=Status.WRECKED)
    mid_cycle = move.chase.phase is not Phase.DRIVING and not move.chase.ending
    if car.quarry != old.quarry and old.runs and mid_cycle:
        raise Refusal("between_cycles")
    if (car.quarry, car.runs) != (old.quarry, old.runs):
        car = replace(car, range_in_hand=False)
    check_pursuit(move.chase, car)
    move.update(cars=tuple(car if one.key == car.key else one for one in move.chase.cars))
    _announce(move, old, car)
    if command.side is not None and (was := sides.of_vehicle(move.chase, car.key)):
        aboard = (move.chase.fight.combatant(one.key) for one in move.chase.aboard(car.key, *Seat))
        _change_sides(move, car.name, [who.key for who in aboard if who.side == was], command.side)


def _change_sides(move: Move, name: str, keys: list[str], side: str) -> None:
    """Whoever had planned to attack somebody who is now a friend must plan again."""
    before = move.chase
    after = sides.regrouped(before, dict.fromkeys(keys, side))
    move.people.fight = after.fight
    move.update(riders=after.riders)
    if after.fight.combatants != before.fight.combatants:
        move.occurs(name, Occurrence.CHANGES_SIDES, number=int(side))
    for rider in before.riders:
        if sides.turns_on_a_friend(after, rider) and not sides.turns_on_a_friend(before, rider):
            move.update_rider(rider.key, plan=None)


def _announce(move: Move, old: Car, car: Car) -> None:
    if car.runs != old.runs:
        move.occurs(car.name, _BECOMES.get(car.status, Occurrence.STOPS))
    if car.runs and car.quarry and (car.quarry, car.gap, car.runs) != (old.quarry, old.gap, old.runs):
        move.occurs(car.name, Occurrence.PURSUES, move.chase.car(car.quarry).name, car.gap_metres)
    elif old.quarry and not car.quarry:
        move.occurs(car.name, Occurrence.GIVES_UP)
    else:
        move.occurs(car.name, Occurrence.IS_ADJUSTED)


def reseat(move: Move, command: c.Reseat) -> None:
    """Move a rider, who must plan again. Nobody is in two vehicles, and no vehicle has two drivers."""
    rider, car = move.chase.rider(command.who), move.chase.car(command.car)
    if not 1 <= command.rounds <= ROUNDS_A_CYCLE:
        raise Refusal("bad_rounds", most=ROUNDS_A_CYCLE)
    if command.seat is Seat.DRIVER and not move.chase.fight.can_act(move.chase.fight.combatant(rider.key)):
        raise Refusal("cannot_act", name=move.name(rider))
    move.update_rider(rider.key, rounds=command.rounds)
    if command.side is not None:
        _change_sides(move, move.name(rider), [rider.key], command.side)
    if (rider.car, rider.seat) == (car.key, command.seat):
        move.occurs(car.name, Occurrence.IS_ADJUSTED)
        return
    for former in move.chase.aboard(car.key, Seat.DRIVER) if command.seat is Seat.DRIVER else ():
        move.update_rider(former.key, seat=Seat.PASSENGER, plan=None, granted=None)
    move.update_rider(rider.key, car=car.key, seat=command.seat, plan=None, granted=None, judgement=None)
    move.occurs(move.name(rider), _SEATED[command.seat], car.name)


def draw_level(move: Move, one: str, other: str) -> None:
    """Put two vehicles alongside. Between a pursuer and its own quarry, that is simply a gap of 0."""
    first, second = move.chase.car(one), move.chase.car(other)
    if one == other or not (first.runs and second.runs):
        raise Refusal("no_such_vehicle")
    pursuers = [car for car in (first, second) if {car.key, car.quarry} == {one, other}]
    for car in pursuers:
        move.update_car(car.key, gap=0)
    if not pursuers:
        move.update(side_by_side=(*move.chase.side_by_side, (one, other)))
    move.occurs(first.name, Occurrence.DRAWS_LEVEL, second.name)


def scrape(move: Move, command: c.Scrape) -> None:
    """Deal the damage that the GM makes of a failed driving roll."""
    is_car = any(car.key == command.victim for car in move.chase.cars)
    rider = None if is_car else move.chase.rider(command.victim)
    move.update(mishaps=move.chase.mishaps + 1)
    purpose = f"scrape {move.chase.mishaps}"
    if rider:
        crashes.hurt(move, rider, command.damage_type, purpose)
    else:
        crashes.damage_vehicle(
            move, command.victim, crashes.fresh_blow(move, command.damage_type, purpose).damage
        )
