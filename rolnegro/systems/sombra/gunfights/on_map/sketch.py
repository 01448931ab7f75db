"""A declaration drawn over the map: how far one can go, the way, and each line of fire with its chance."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import groupby
from math import ceil

from rolnegro.maps.drawing.paths import number, through
from rolnegro.systems.sombra.gunfights.on_map.board import FightBoard
from rolnegro.systems.sombra.gunfights.on_map.terrain import on_the_sheet
from sombra.floor import paths
from sombra.floor.plan import Floor
from sombra.floor.shapes import Point
from sombra.gunfight import prospects, walking
from sombra.gunfight.advice import Adviser
from sombra.gunfight.declarations import Declaration, Pace
from sombra.gunfight.planning import PlannedAction

SQUARES_IN_A_RUN = 18
"""How finely a run's reach is drawn. A step's squares are half as wide."""


@dataclass(frozen=True)
class Shot:
    """A line of fire to a target."""

    name: str
    path: str
    blocked: bool
    chance: Fraction | None


@dataclass(frozen=True)
class Sketch:
    """`reach` and `way` are the data of SVG paths. The `way` is of `metres`, and may end before it `arrives`."""

    board: FightBoard
    reach: dict[Pace, str]
    pace: Pace | None
    way: str
    end: Point
    metres: float
    doors: int
    arrives: bool
    shots: list[Shot]


def sketch(board: FightBoard, advice: Adviser, draft: Declaration, plan: Sequence[PlannedAction]) -> Sketch:
    """It is all from the adviser, and so from what that combatant knows. With no `plan`, the draft is not legal."""
    actions = (*draft.actions, *(one.action for one in plan))
    aimed = {key: None for action in actions for key in action.targets} | {
        key: roll.attempt.chance
        for one in reversed(plan)
        for key, roll in zip(one.action.targets, one.chances, strict=False)
    }
    prospect = prospects.prospect(advice, draft.movement, aimed)
    path, floor = prospect.path, advice.fight.floor
    shots = [
        Shot(line.name, _through(path.end, line.point), line.blocked, aimed[line.key])
        for line in prospect.lines
    ]
    allowances = {pace: walking.allowance(pace, advice.rules) for pace in Pace}
    side = ceil(2 * allowances[Pace.RUN] / SQUARES_IN_A_RUN) / 2 or 1
    sides = {Pace.RUN: side, Pace.HALF_WALK: side / 2}
    return Sketch(
        board=FightBoard(
            board.view,
            board.looks | dict.fromkeys(aimed, "chosen"),
            {key: move for key, move in board.moves.items() if key != advice.who.key},
        ),
        reach={pace: _reach(floor, path.points[0], allowances[pace], sides[pace]) for pace in Pace},
        pace=draft.movement.pace if draft.movement else None,
        way=_through(*path.points),
        end=path.end,
        metres=walking.metres_of(path),
        doors=len(path.doors),
        arrives=prospect.arrives,
        shots=shots,
    )


def _through(*points: Point) -> str:
    return through(map(on_the_sheet, points))


@lru_cache(maxsize=256)
def _reach(floor: Floor, start: Point, metres: int, side: float) -> str:
    """The squares within a move, with each unbroken row of them as one rectangle.

    Kept, since every tap in the form draws it again, and among many walls it costs as much as the rest of a page.
    """
    squares = sorted(
        (int(spot.y // side), int(spot.x // side)) for spot in paths.reach(floor, start, metres, side)
    )
    pieces = []
    for (row, _offset), run in groupby(enumerate(squares), lambda pair: (pair[1][0], pair[1][1] - pair[0])):
        columns = [column for _place, (_row, column) in run]
        left, width = number(columns[0] * side), number(len(columns) * side)
        pieces.append(f"M{left},{number(row * side)}h{width}v{number(side)}h-{width}Z")
    return "".join(pieces)
