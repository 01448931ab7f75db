"""The second phase: shots, and whatever else those aboard can do in half a minute."""

from dataclasses import replace
from functools import partial

from chases import crashes, planning, road
from chases.events import Occurrence
from chases.move import Move
from chases.plans import Plan
from chases.state import Chase, Phase, Rider, Seat
from sombra.damage import Blow
from sombra.gunfight import rounds
from sombra.gunfight.advice import Adviser
from sombra.gunfight.declarations import ATTACKS, Action, Declaration, Fallback
from sombra.modifiers import grades
from sombra.refusals import Refusal
from sombra.sheets import Sheet


def riding(chase: Chase) -> list[Rider]:
    return [rider for rider in chase.riders if rider.seat is not Seat.DRIVER and chase.is_able(rider)]


def has_open_wish(rider: Rider) -> bool:
    """Whether the rider has a wish that the GM has yet to judge, or that is possible and yet to be rolled."""
    wished = rider.plan is not None and bool(rider.plan.wish) and not rider.wish_done
    return wished and (rider.judgement is None or rider.judgement.possible)


def is_wanted(move: Move) -> bool:
    """Whether anybody means to act and can, or has yet to say."""
    for rider in riding(move.chase):
        undecided = move.chase.is_undecided(rider)
        if undecided or has_open_wish(rider) or _feasible(move, rider, planning.plan_of(move, rider)):
            return True
    return False


def play(move: Move) -> None:
    """Play each passenger's round of actions, or as many as the GM allows. An unmet condition is passed over."""
    for rider in riding(move.chase):
        if has_open_wish(rider) and rider.judgement:
            roll_wish(move, rider.key)
        elif has_open_wish(rider) or (
            rider.plan and rider.plan.declaration and not _feasible(move, rider, rider.plan)
        ):
            _pass_over(move, rider)
    for number in range(max((rider.rounds for rider in move.chase.riders), default=1)):
        acting = [rider for rider in riding(move.chase) if rider.rounds > number]
        declarations = {rider.key: _feasible(move, rider, planning.plan_of(move, rider)) for rider in acting}
        _one_round(move, {key: declaration for key, declaration in declarations.items() if declaration})
        move.people.update(round=move.people.fight.round + 1)


def roll_wish(move: Move, key: str) -> None:
    """The player rolls what the GM asked for. What comes of it is the GM's to tell."""
    rider = move.chase.rider(key)
    if move.chase.phase is not Phase.PASSENGERS or rider not in riding(move.chase):
        raise Refusal("nothing_to_roll")
    if not has_open_wish(rider) or rider.judgement is None or rider.plan is None:
        raise Refusal("nothing_to_roll")
    move.update_rider(key, wish_done=True)
    move.occurs(move.name(rider), Occurrence.WISHES, text=rider.plan.wish)
    for number, demand in enumerate(rider.judgement.demands):
        move.roll(rider, demand.trait, f"wish {number}", [grades(demand.grades)])


def _pass_over(move: Move, rider: Rider) -> None:
    if not move.chase.fight.combatant(rider.key).gm_run:
        move.occurs(move.name(rider), Occurrence.HAS_NO_CHANCE)


def _feasible(move: Move, rider: Rider, plan: Plan) -> Declaration | None:
    """The plan's declaration, if its targets are near enough and it can be done at the gap as it now is."""
    if plan.declaration is None or not plan.declaration.actions:
        return None
    advice = planning.adviser(move.chase, rider.key, move.people.sheets[rider.key], move.rules, plan.within)
    at = road.places(move.chase)
    cars = {one.key: advice.fight.position(one).aboard for one in advice.fight.in_sight}
    declaration = _retargeted(move, advice, plan.declaration)
    targets = [cars.get(key) for action in declaration.actions for key in action.targets]
    near = all(car is not None and abs(at[car] - at[rider.car]) <= plan.within for car in targets)
    return declaration if near and advice.allows(declaration) else None


def _retargeted(move: Move, advice: Adviser, declaration: Declaration) -> Declaration:
    """An attack on people who are all down already goes to the nearest enemy, if that is its fallback."""
    down = {who.key for who in move.chase.fight.combatants if not who.is_up}
    enemy = advice.likeliest_enemy() if declaration.fallback is Fallback.NEXT_TARGET else None

    def retarget(action: Action) -> Action:
        lost = action.verb in ATTACKS and down.issuperset(action.targets)
        return replace(action, targets=(enemy,), stop_after=None) if lost and enemy else action

    return replace(declaration, actions=tuple(map(retarget, declaration.actions)))


def _one_round(move: Move, declarations: dict[str, Declaration]) -> None:
    people = move.people
    people.fight = road.as_gunfight(move.chase, road.places(move.chase))
    people.sheets |= {one.key: Sheet() for one in people.fight.combatants if one.thing}
    exchange = move.exchange(declarations)
    exchange.strike_thing = partial(_strike, move)
    rounds.act(exchange)
    people.fight = road.without_vehicles(people.fight)


def _strike(move: Move, thing: str, blow: Blow) -> None:
    car, tyre = road.car_of(thing)
    crashes.hit_vehicle(move, car, blow, tyre=tyre)
