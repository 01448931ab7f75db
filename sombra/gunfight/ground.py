"""Who stands where along the line of a gunfight, from what one reader sees of it."""

from dataclasses import dataclass, replace

from sombra.gunfight.positions import Position, Side
from sombra.gunfight.state import Stance
from sombra.gunfight.view import CombatantSeen, GunfightView


@dataclass(frozen=True)
class Group:
    """Those of one side who share a position, `gap` metres on from the group before.

    They face `back` along the line if their cover does, or else if their nearest enemy is that way.
    """

    side: Side
    position: Position
    members: tuple[CombatantSeen, ...]
    gap: int = 0
    faces_back: bool = False


def groups(fight: GunfightView) -> list[Group]:
    """Everyone who has not fled, from one end of the line to the other."""
    together: dict[tuple[Side, Position], list[CombatantSeen]] = {}
    for seen in fight.sides:
        for one in (one for one in seen.members if one.stance is not Stance.FLED):
            together.setdefault((seen.side, one.own_position or seen.side.position), []).append(one)
    line = [Group(side, position, tuple(members)) for (side, position), members in together.items()]
    line.sort(key=lambda group: group.position.at)
    return [
        replace(
            group,
            gap=group.position.at - line[max(0, place - 1)].position.at,
            faces_back=group.position.facing < 0
            if group.position.facing
            else _nearest_enemy(line, place) < place,
        )
        for place, group in enumerate(line)
    ]


def fled(fight: GunfightView) -> list[CombatantSeen]:
    return [one for one in fight.combatants.values() if one.stance is Stance.FLED]


def _nearest_enemy(line: list[Group], place: int) -> int:
    here = line[place]
    enemies = (number for number, group in enumerate(line) if group.side != here.side)
    return min(enemies, key=lambda number: abs(line[number].position.at - here.position.at), default=place)
