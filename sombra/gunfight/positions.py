"""Where people are: at a point of a floor plan or, with no map, somewhere along one line. All is in metres."""

from dataclasses import dataclass

from sombra.floor.shapes import Point
from sombra.gear import Cover


@dataclass(frozen=True)
class Position:
    """Where someone stands. `cover` protects once they are `in_cover`; `crossing` is across the line of fire.

    In a chase they are `aboard` a vehicle, whose `lurch` spoils their aim. On a floor plan they are at a `point`,
    and the plan gives the cover.
    """

    at: int = 0
    cover: Cover | None = None
    in_cover: bool = False
    crossing: bool = False
    aboard: str = ""
    lurch: int = 0
    facing: int = 0
    """Which way along the line their cover faces: 1 or -1. With 0 it is all round them, as bodywork is."""
    point: Point | None = None

    @property
    def shelter(self) -> Cover | None:
        return self.cover if self.in_cover else None

    @property
    def can_take_cover(self) -> bool:
        return self.cover is not None and not self.in_cover


@dataclass(frozen=True)
class Side:
    key: str
    name: str
    position: Position
