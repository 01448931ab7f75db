"""Checks a plan, from what anyone can see; and what the GM's own characters do with none."""

from dataclasses import replace

from chases import contests, road
from chases.events import Occurred, Occurrence, Planned
from chases.move import Move
from chases.plans import Gambit, Judgement, Manoeuvre, Plan, Reaction
from chases.state import Chase, Phase, Rider, Seat
from sombra.fingerprints import fingerprint
from sombra.gunfight import declaring
from sombra.gunfight import view as gunfight_view
from sombra.gunfight.advice import Adviser
from sombra.gunfight.declarations import Declaration, Fallback, Verb
from sombra.refusals import Refusal
from sombra.rules import Rules
from sombra.sheets import Sheet

NOT_ON_THE_ROAD = (Verb.TAKE_COVER, Verb.FREE)
"""The bodywork is all the cover there is, and anything unusual is a wish for the GM to judge."""


def adviser(chase: Chase, key: str, sheet: Sheet, rules: Rules, within: int) -> Adviser:
    """A rider's adviser. Until the driving is over, every other vehicle is taken to be `within` ranges."""
    own, at = chase.rider(key), road.places(chase)
    if chase.phase is Phase.DRIVING:
        at = {car: 0 if car == own.car else within for car in at}
    return adviser_at(chase, key, sheet, rules, at)


def adviser_at(chase: Chase, key: str, sheet: Sheet, rules: Rules, at: dict[str, int]) -> Adviser:
    """A rider's adviser, with the vehicles at these places."""
    own = chase.rider(key)
    inside = "" if own.seat is Seat.CLINGING else own.car
    if (viewpoint := (inside, *at.items())) not in chase.as_seen:
        fight = road.as_gunfight(chase, at)
        others = (one for one in fight.combatants if not (one.thing and road.car_of(one.key)[0] == inside))
        chase.as_seen[viewpoint] = replace(fight, combatants=tuple(others))
    return gunfight_view.adviser(chase.as_seen[viewpoint], key, sheet, rules)


def declare(move: Move, key: str, plan: Plan) -> None:
    """Record a plan, which a player's side is told of. What belongs to a phase already played is refused."""
    chase, rider = move.chase, move.chase.rider(key)
    who = chase.fight.combatant(key)
    if not chase.is_able(rider):
        raise Refusal("cannot_act", name=who.name)
    _check_driving(chase, rider, plan)
    _check_riding(move, rider, plan)
    if plan.manoeuvre:
        _check_manoeuvre(chase, rider, plan.manoeuvre)
    old = rider.plan or Plan()
    granted = rider.granted if plan.stunt == old.stunt else None
    judgement = rider.judgement if plan.wish == old.wish else None
    move.update_rider(key, plan=plan, granted=granted, judgement=judgement, kept_from=())
    names = _names_in(chase, plan, move.people.sheets[key])
    move.people.update_one(key, names=names)
    move.tell(Planned(who.name, plan, names), declaring.confidants(chase.fight, who))
    if not who.gm_run:
        move.occurs(who.name, Occurrence.IS_READY)


def _names_in(chase: Chase, plan: Plan, sheet: Sheet) -> dict[str, str]:
    fight = road.as_gunfight(chase, road.places(chase))
    names = declaring.names_in(plan.declaration or Declaration(), fight, sheet)
    if plan.manoeuvre:
        names[plan.manoeuvre.car] = chase.car(plan.manoeuvre.car).name
    return names


def _check_driving(chase: Chase, rider: Rider, plan: Plan) -> None:
    if plan.keep < 0 or plan.within < 0 or plan.if_cut_off is Reaction.DODGE:
        raise Refusal("bad_plan")
    if plan.stunt is None:
        return
    if rider.seat is not Seat.DRIVER or not chase.pursuers(rider.car):
        raise Refusal("stunt_not_quarry")
    if chase.phase is not Phase.DRIVING:
        raise Refusal("phase_played")
    if not plan.stunt.text or not 1 <= plan.stunt.grades <= contests.MOST_STUNT_GRADES:
        raise Refusal("bad_stunt", most=contests.MOST_STUNT_GRADES)


def _check_riding(move: Move, rider: Rider, plan: Plan) -> None:
    chase, declaration = move.chase, plan.declaration
    if declaration is None and not plan.wish:
        return
    if rider.seat is Seat.DRIVER:
        raise Refusal("driver_is_busy")
    if chase.phase is Phase.MANOEUVRES or rider.wish_done:
        raise Refusal("phase_played")
    if declaration and plan.wish:
        raise Refusal("wish_or_action")
    if declaration and (
        declaration.movement
        or declaration.fallback is Fallback.TAKE_COVER
        or any(one.verb in NOT_ON_THE_ROAD for one in declaration.actions)
    ):
        raise Refusal("not_on_the_road")
    if declaration:
        _check_action(move, rider, declaration, plan.within)


def _check_action(move: Move, rider: Rider, declaration: Declaration, within: int) -> None:
    try:
        adviser(move.chase, rider.key, move.people.sheets[rider.key], move.rules, within).plan(declaration)
    except Refusal as refusal:
        if refusal.code == "too_far" and within and move.chase.phase is Phase.DRIVING:
            # The distance is the one that the plan allows for, and the target may well be nearer.
            distance, limit = refusal.params["distance"], refusal.params["limit"]
            raise Refusal("gap_too_wide", distance=distance, limit=limit) from None
        raise


def _check_manoeuvre(chase: Chase, rider: Rider, manoeuvre: Manoeuvre) -> None:
    other = chase.car(manoeuvre.car)
    if manoeuvre.gambit is Gambit.BOARD and rider.seat is Seat.DRIVER:
        raise Refusal("driver_cannot_board")
    if manoeuvre.gambit is not Gambit.BOARD and rider.seat is not Seat.DRIVER:
        raise Refusal("only_the_driver")
    if other.key == rider.car or not other.runs:
        raise Refusal("no_such_vehicle")
    if not manoeuvre.if_alongside and not road.are_alongside(chase, rider.car, other.key):
        raise Refusal("not_alongside", name=other.name)


def plan_of(move: Move, rider: Rider) -> Plan:
    """A rider's plan. With none, a player drives on or sits tight; the GM's passengers shoot and repel boarders."""
    if rider.plan is not None:
        return rider.plan
    if not move.chase.fight.combatant(rider.key).gm_run or rider.seat is Seat.DRIVER:
        return Plan()
    far = move.chase.settings.escape
    if move.chase.phase is not Phase.PASSENGERS or not move.chase.is_able(rider):
        return Plan(repels=True)
    habit = adviser(move.chase, rider.key, move.people.sheets[rider.key], move.rules, far).by_default()
    return Plan(declaration=habit if habit.actions and not habit.movement else None, within=far, repels=True)


def grade_stunt(move: Move, key: str, grades: int, seen: str) -> None:
    rider = move.chase.rider(key)
    stunt = rider.plan.stunt if rider.plan and move.chase.phase is Phase.DRIVING else None
    if stunt is None or fingerprint(stunt) != seen:
        raise Refusal("declaration_changed", name=move.name(rider))
    if not 0 <= grades <= contests.MOST_STUNT_GRADES:
        raise Refusal("bad_stunt", most=contests.MOST_STUNT_GRADES)
    move.update_rider(key, granted=grades)
    move.tell(
        Occurred(
            move.name(rider), Occurrence.STUNT_GRADED if grades else Occurrence.STUNT_REJECTED, number=grades
        ),
        (key,),
    )


def judge(move: Move, key: str, judgement: Judgement, seen: str) -> None:
    rider = move.chase.rider(key)
    wish = (
        rider.plan.wish
        if rider.plan and not rider.wish_done and move.chase.phase is not Phase.MANOEUVRES
        else ""
    )
    if not wish or fingerprint(wish) != seen:
        raise Refusal("declaration_changed", name=move.name(rider))
    for demand in judgement.demands:
        move.rules.trait(demand.trait)
    move.update_rider(key, judgement=judgement)
    move.occurs(
        move.name(rider),
        Occurrence.WISH_POSSIBLE if judgement.possible else Occurrence.WISH_IMPOSSIBLE,
        text=wish,
    )
