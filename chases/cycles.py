"""The three phases in turn, and the end of the chase."""

from collections.abc import Callable
from contextlib import nullcontext

from chases import crashes, driving, manoeuvres, passengers, sides
from chases.events import Finished, Occurrence, PhasePlayed
from chases.move import Move
from chases.state import ROUNDS_A_CYCLE, Car, Chase, Ending, Phase, Rider
from sombra.gunfight import rounds

_PLAY: dict[Phase, Callable[[Move], None]] = {
    Phase.DRIVING: driving.play,
    Phase.PASSENGERS: passengers.play,
    Phase.MANOEUVRES: manoeuvres.play,
}


def resolve(move: Move, *, onward: bool) -> None:
    """Play a phase, and pass over those in which nobody acts. A wish, or a fallen driver, waits for the GM."""
    cycle = move.chase.cycle
    _play(move)
    while not move.chase.ending and move.chase.cycle == cycle and not move.chase.driverless:
        wishing = move.chase.phase is Phase.PASSENGERS and any(
            map(passengers.has_open_wish, passengers.riding(move.chase))
        )
        if wishing or (_is_wanted(move) and not onward):
            break
        _play(move)
    lock_if_replaying(move)


def lock_if_replaying(move: Move) -> None:
    if move.chase.phases_played >= move.chase.undone_from:
        move.update(undone_from=0)
    move.update(locked=bool(move.chase.undone_from) and not move.chase.ending)


def _is_wanted(move: Move) -> bool:
    phase = move.chase.phase
    return phase is Phase.DRIVING or (passengers if phase is Phase.PASSENGERS else manoeuvres).is_wanted(move)


def _play(move: Move) -> None:
    """Play one phase. First, a vehicle whose driver is down, and that nobody has taken over, rolls to a stop."""
    for car in move.chase.driverless:
        crashes.halt(move, car.key, Occurrence.HAS_NO_DRIVER)
    if end_if_decided(move):
        return
    cycle, phase = move.chase.cycle, move.chase.phase
    with move.under(PhasePlayed(cycle, phase)) if _is_wanted(move) else nullcontext():
        _PLAY[phase](move)
    if phase is Phase.MANOEUVRES:
        _next_cycle(move)
    else:
        move.update(phase=Phase.PASSENGERS if phase is Phase.DRIVING else Phase.MANOEUVRES)
    if phase is Phase.PASSENGERS:
        move.people.update(round=cycle * ROUNDS_A_CYCLE)
    end_if_decided(move)


def _next_cycle(move: Move) -> None:
    """Stun and bleeding advance ten rounds a cycle. Whoever is out of the chase no longer bleeds by it."""
    chase = move.chase
    for rider in filter(chase.is_under_way, chase.riders):
        rounds.bleed(move.people, chase.fight.combatant(rider.key), ROUNDS_A_CYCLE)
    move.people.update(round=chase.cycle * ROUNDS_A_CYCLE + 1)
    riders = tuple(Rider(rider.key, rider.car, rider.seat) for rider in chase.riders)
    move.update(cycle=chase.cycle + 1, phase=Phase.DRIVING, riders=riders, side_by_side=())


def is_on(chase: Chase) -> bool:
    """Whether some quarry is both running and pursued."""
    return any(car.runs and chase.car(car.quarry).runs for car in _rival_pursuers(chase))


def _rival_pursuers(chase: Chase) -> list[Car]:
    """The pursuers, running or not, of another side. Following a friend counts only in a race between friends."""
    every = [car for car in chase.cars if car.quarry]
    rivals = [car for car in every if sides.of_vehicle(chase, car.key) != sides.of_vehicle(chase, car.quarry)]
    return rivals or every


def end_if_decided(move: Move) -> bool:
    chase = move.chase
    if chase.ending is None and not is_on(chase):
        hunted = {*(car.quarry for car in _rival_pursuers(chase)), *chase.shaken_off}
        end(move, Ending(tuple(car.name for car in chase.cars if car.runs and car.key in hunted)))
    return move.chase.ending is not None


def end(move: Move, ending: Ending) -> None:
    move.update(ending=ending, locked=False)
    move.tell(Finished(ending))
