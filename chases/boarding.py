"""Jumping to another vehicle, and staying on it."""

from chases import crashes, planning
from chases.events import Occurrence
from chases.move import Move, attempt_by
from chases.state import Car, Rider, Seat
from sombra.modifiers import Modifier
from sombra.rolls import opposed
from sombra.traits import AGILITY, BRAWL, JUMP, STRENGTH


def leap_penalty(own: Car, other: Car) -> Modifier:
    """The penalty for jumping between two vehicles: that of whichever makes it harder."""
    return Modifier("speed", max(own.penalty, other.penalty))


def board(move: Move, rider: Rider, other: Car) -> None:
    """Play a jump to another vehicle. Success lands on it, and failure on the road."""
    own = move.chase.car(rider.car)
    if move.roll(rider, JUMP, "board", [leap_penalty(own, other)]).succeeded:
        move.update_rider(rider.key, car=other.key, seat=Seat.CLINGING)
        move.occurs(move.name(rider), Occurrence.BOARDS, other.name)
    else:
        move.occurs(move.name(rider), Occurrence.MISSES_THE_JUMP, other.name)
        crashes.fall(move, rider, own)


def cling(move: Move, rider: Rider) -> None:
    """Each cycle a boarder holds on or keeps their feet, whichever they do better, and then faces whoever resists."""
    car, name = move.chase.car(rider.car), move.name(rider)
    if not move.chase.is_able(rider) or not move.roll(rider, _best_grip(move, rider), "cling").succeeded:
        move.occurs(name, Occurrence.FALLS, car.name)
        crashes.fall(move, rider, car)
        return
    guard = _guard(move, rider)
    if guard is None:
        move.occurs(name, Occurrence.HOLDS_ON, car.name)
        return
    boarder, occupant = move.roll(rider, BRAWL, "brawl"), move.roll(guard, BRAWL, f"repel {rider.key}")
    result = opposed(boarder, occupant, modified_sums=move.rules.modified_sums)
    move.occurs(
        name,
        {1: Occurrence.GETS_INSIDE, 0: Occurrence.GRAPPLES, -1: Occurrence.IS_THROWN_OFF}[result],
        move.name(guard),
    )
    if result > 0:
        move.update_rider(rider.key, seat=Seat.PASSENGER)
    elif result < 0:
        crashes.fall(move, rider, car)


def _best_grip(move: Move, rider: Rider) -> str:
    sheet = move.people.sheets[rider.key]
    return max(
        (STRENGTH, AGILITY),
        key=lambda trait: attempt_by(move.chase, rider.key, sheet, move.rules, trait).chance,
    )


def _guard(move: Move, boarder: Rider) -> Rider | None:
    """An occupant of the other side who means to throw boarders off: a passenger, rather than the driver."""
    chase = move.chase
    side = chase.fight.combatant(boarder.key).side
    for rider in (*chase.aboard(boarder.car, Seat.PASSENGER), *chase.aboard(boarder.car, Seat.DRIVER)):
        if (
            chase.is_able(rider)
            and chase.fight.combatant(rider.key).side != side
            and planning.plan_of(move, rider).repels
        ):
            return rider
    return None
