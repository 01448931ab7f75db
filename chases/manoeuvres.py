"""The third phase: ramming, cutting off and boarding, between vehicles that are alongside."""

from chases import boarding, crashes, driving, road
from chases.events import Occurrence
from chases.move import Move
from chases.plans import Gambit, Plan, Reaction
from chases.state import Car, Chase, Rider, Seat, Status
from sombra.gunfight import initiative
from sombra.modifiers import Modifier
from sombra.rolls import GRADE, Outcome, opposed


def clinging(chase: Chase) -> list[Rider]:
    return [rider for rider in chase.riders if rider.seat is Seat.CLINGING and chase.is_under_way(rider)]


def is_possible(chase: Chase, rider: Rider) -> bool:
    """Whether their plan has a manoeuvre that can be tried now. A ram or a cut-off needs both drivers."""
    manoeuvre = rider.plan.manoeuvre if rider.plan else None
    if (
        manoeuvre is None
        or not chase.is_able(rider)
        or not road.are_alongside(chase, rider.car, manoeuvre.car)
    ):
        return False
    if manoeuvre.gambit is Gambit.BOARD:
        return rider.seat is not Seat.DRIVER
    return rider.seat is Seat.DRIVER and chase.driver(manoeuvre.car) is not None


def is_wanted(move: Move) -> bool:
    """Whether anybody clings to a vehicle, means to try something and can, or could and has yet to say."""
    chase = move.chase
    for rider in filter(chase.is_able, chase.riders):
        if is_possible(chase, rider) or (chase.is_undecided(rider) and road.has_company(chase, rider.car)):
            return True
    return bool(clinging(chase))


def play(move: Move) -> None:
    """Boarders of earlier cycles hold on first. Then each manoeuvre, in initiative order, if it is still possible."""
    for rider in clinging(move.chase):
        boarding.cling(move, rider)

    def count(rider: Rider) -> initiative.Count:
        fight = move.chase.fight
        return initiative.opening(
            fight, fight.combatant(rider.key), move.people.sheets[rider.key], move.rules
        )

    for key in [rider.key for rider in sorted(move.chase.riders, key=count, reverse=True)]:
        rider = move.chase.rider(key)
        if rider.plan is None or rider.plan.manoeuvre is None:
            continue
        own, other = move.chase.car(rider.car), move.chase.car(rider.plan.manoeuvre.car)
        if not is_possible(move.chase, rider):
            if move.chase.is_able(rider) and not move.chase.fight.combatant(key).gm_run:
                move.occurs(move.name(rider), Occurrence.HAS_NO_CHANCE)
        elif rider.plan.manoeuvre.gambit is Gambit.BOARD:
            boarding.board(move, rider, other)
        elif rider.plan.manoeuvre.gambit is Gambit.CUT_OFF:
            _cut_off(move, own, other)
        else:
            _ram(move, own, other, from_behind=rider.plan.manoeuvre.gambit is Gambit.REAR_RAM)


def _ram(move: Move, rammer: Car, rammed: Car, *, from_behind: bool) -> None:
    """From the side, whoever fails leaves the road. From behind the rammed has -5, and the rammer must fumble."""
    move.occurs(rammer.name, Occurrence.RAMS_REAR if from_behind else Occurrence.RAMS_SIDE, rammed.name)
    push = driving.drive(move, rammer, "ram")
    hold = driving.drive(move, rammed, f"rammed by {rammer.key}", Modifier("rammed", -GRADE * from_behind))
    rammer_off = push.outcome is Outcome.FUMBLE if from_behind else not push.succeeded
    for car, off in ((rammed, not hold.succeeded), (rammer, rammer_off)):
        if off:
            crashes.crash(move, car.key)
    if hold.succeeded:
        move.occurs(rammed.name, Occurrence.HOLDS_THE_ROAD)


def _cut_off(move: Move, cutter: Car, other: Car) -> None:
    """A cutter who wins stops too, unless dodged. Only one who won with a failure can be dodged."""
    cut, evade = driving.drive(move, cutter, "cut"), driving.drive(move, other, f"cut by {cutter.key}")
    if opposed(cut, evade, modified_sums=move.rules.modified_sums) <= 0:
        move.occurs(cutter.name, Occurrence.FAILS_TO_CUT, other.name)
        return
    move.occurs(cutter.name, Occurrence.CUTS_IN, other.name)
    driver = move.chase.driver(other.key)
    plan = driver.plan if driver and driver.plan else Plan()
    reaction = Reaction.DODGE if plan.dodges and not cut.succeeded else plan.if_cut_off
    if not driving.drive(move, other, f"answer {cutter.key}", Modifier("speed", other.penalty)).succeeded:
        move.occurs(other.name, Occurrence.COLLIDES, cutter.name)
        for car in (other, cutter):
            crashes.crash(move, car.key, announce=False)
    elif reaction is Reaction.BRAKE:
        crashes.halt(move, other.key, Occurrence.BRAKES)
        crashes.halt(move, cutter.key)
    elif reaction is Reaction.RAM:
        move.occurs(other.name, Occurrence.RAMS_THROUGH, cutter.name)
        crashes.crash(move, cutter.key)
    else:
        _dodge(move, cutter, other)


def _dodge(move: Move, cutter: Car, dodger: Car) -> None:
    """The dodger gains a range. A quarry opens the gap by it, and a pursuer stays alongside with it in hand."""
    if dodger.quarry == cutter.key and dodger.gap == 0:
        move.occurs(dodger.name, Occurrence.DODGES_AND_STAYS, cutter.name)
        move.update_car(dodger.key, range_in_hand=True)
        return
    move.occurs(dodger.name, Occurrence.DODGES, cutter.name)
    pair = {cutter.key, dodger.key}
    move.update(side_by_side=tuple(one for one in move.chase.side_by_side if set(one) != pair))
    if cutter.quarry == dodger.key:
        move.update_car(cutter.key, gap=cutter.gap + 1)
        if cutter.gap + 1 >= move.chase.settings.escape:
            driving.drop_out(move, cutter.key, Status.LEFT_BEHIND)
