"""Who is on whose side. People have sides, and a vehicle's is that of its crew."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from chases.state import MOST_VEHICLES, Chase, Rider, Seat
from sombra.gunfight.declaring import attacks_a_friend
from sombra.gunfight.positions import Position, Side
from sombra.gunfight.state import Combatant
from sombra.refusals import Refusal

SIDES = tuple(str(number) for number in range(1, MOST_VEHICLES + 1))
GROUP, OPPOSITION = SIDES[:2]


def side(key: str) -> Side:
    """The side with this key. It has no name of its own: each reader has it worded from the key."""
    if key not in SIDES:
        raise Refusal("no_such_side")
    return Side(key, "", Position())


def by_default(has_a_player: Sequence[bool]) -> list[str]:
    """Each vehicle's default side: those with a player's character are the group, or else the first is."""
    ours = has_a_player if any(has_a_player) else [True, *has_a_player[1:]]
    return [GROUP if one else OPPOSITION for one in ours]


def of_vehicle(chase: Chase, car: str) -> str:
    """A vehicle's side: its driver's, or with no driver a passenger's. An empty vehicle has none."""
    crew = (*chase.aboard(car, Seat.DRIVER), *chase.aboard(car, Seat.PASSENGER))
    return chase.fight.combatant(crew[0].key).side if crew else ""


def regrouped(chase: Chase, sides: Mapping[str, str]) -> Chase:
    """The chase with these people on these sides."""
    people = tuple(replace(who, side=sides.get(who.key, who.side)) for who in chase.fight.combatants)
    in_use = tuple(map(side, dict.fromkeys(who.side for who in people)))
    riders = tuple(_keeping_the_plan_secret(chase, rider) for rider in chase.riders)
    return replace(chase, riders=riders, fight=replace(chase.fight, sides=in_use, combatants=people))


def _keeping_the_plan_secret(chase: Chase, rider: Rider) -> Rider:
    own = chase.fight.combatant(rider.key).side
    rivals = {who.key for who in chase.fight.combatants if who.side != own}
    return replace(rider, kept_from=tuple(sorted({*rider.kept_from, *rivals}))) if rider.plan else rider


def turns_on_a_friend(chase: Chase, rider: Rider) -> bool:
    """Whether their plan attacks somebody on their own side."""
    declaration = rider.plan.declaration if rider.plan else None
    return declaration is not None and attacks_a_friend(chase.fight, rider.key, declaration)


def brought_up_to_date(chase: Chase) -> Chase:
    """Version 0.1.0 keyed sides by vehicles, going by who pursued whom. Each crew gets its default side instead.

    A GM's driver who was against the players' drivers stays so, whoever rides along: or the chase could end at once.
    The combatants are still in the order in which they set off, each driver followed by their passengers, and
    the riders begin with those drivers. An attack already planned on somebody who is now a friend is dropped.
    """
    people = chase.fight.combatants
    if people[0].side in SIDES:
        return chase
    drivers = {rider.key for rider in chase.riders[: len(chase.cars)]}
    crews: list[list[Combatant]] = []
    for who in people:
        if who.key in drivers:
            crews.append([])
        crews[-1].append(who)
    driven_by_players = {crew[0].side for crew in crews if not crew[0].gm_run}

    def is_with_the_players(crew: list[Combatant]) -> bool:
        is_their_enemy = driven_by_players and crew[0].side not in driven_by_players
        return not (is_their_enemy or all(who.gm_run for who in crew))

    sides = by_default([is_with_the_players(crew) for crew in crews])
    chase = regrouped(chase, {who.key: key for crew, key in zip(crews, sides, strict=True) for who in crew})
    riders = (
        replace(one, plan=replace(one.plan, declaration=None))
        if one.plan and turns_on_a_friend(chase, one)
        else one
        for one in chase.riders
    )
    return replace(chase, riders=tuple(riders))
