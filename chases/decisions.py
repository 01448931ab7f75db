"""Who owes what. Each player owes one plan a cycle."""

from collections.abc import Iterator

from chases import passengers, road
from chases.state import Chase, Phase, Rider, Seat
from sombra.fingerprints import fingerprint
from sombra.gunfight.decisions import Decision


def decisions(chase: Chase) -> tuple[Decision, ...]:
    if chase.ending:
        return ()
    players = [
        one for one in filter(chase.is_able, chase.riders) if not chase.fight.combatant(one.key).gm_run
    ]
    planners = [] if chase.locked else [rider for rider in players if has_a_say(chase, rider)]
    owed = [Decision("plan", one.key, str(chase.cycle), answered=one.plan is not None) for one in planners]
    owed += (decision for rider in players for decision in _asked_by(chase, rider))
    owed += (Decision("driverless", None, car.key, secret=True) for car in chase.driverless)
    if all(decision.answered for decision in owed):
        owed.append(Decision("drive_on", None, chase.stage, secret=True))
    return tuple(owed)


def has_a_say(chase: Chase, rider: Rider) -> bool:
    """Whether anything is left for them to decide in this cycle."""
    if chase.phase is Phase.DRIVING or (chase.phase is Phase.PASSENGERS and rider.seat is not Seat.DRIVER):
        return True
    alongside = road.has_company(chase, rider.car)
    return alongside or (rider.seat is not Seat.CLINGING and bool(chase.aboard(rider.car, Seat.CLINGING)))


def _asked_by(chase: Chase, rider: Rider) -> Iterator[Decision]:
    """What a rider's stunt or wish leaves owed. Each names it, so the GM's form goes stale if it changes."""
    plan = rider.plan
    if plan and plan.stunt and rider.granted is None and chase.phase is Phase.DRIVING:
        yield Decision("stunt", None, f"{rider.key} {fingerprint(plan.stunt)}", secret=True)
    if plan and passengers.has_open_wish(rider) and chase.phase is not Phase.MANOEUVRES:
        if rider.judgement is None:
            yield Decision("wish", None, f"{rider.key} {fingerprint(plan.wish)}", secret=True)
        elif chase.phase is Phase.PASSENGERS:
            yield Decision("roll_wish", rider.key, fingerprint((chase.cycle, rider.judgement)))
