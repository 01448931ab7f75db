"""The floor plan under a gunfight. Like the sheets, it is handed in for each command and never stored with it."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field, replace

from sombra.floor import paths
from sombra.floor.plan import Floor
from sombra.floor.shapes import Point


@dataclass(frozen=True)
class Fog:
    """What the players do not know of a floor plan. Characters are named by their keys."""

    covers: Callable[[Point, Collection[str]], bool]
    """Whether a point is covered for a reader who has these characters. A spectator has none."""
    known_floor: Callable[[str], Floor]
    """The part of the floor that one character knows. It is asked often, so it should be cached."""


@dataclass(frozen=True)
class Terrain:
    floor: Floor = field(default_factory=Floor)
    fog: Fog | None = None
    _ways: dict[tuple[Point, Point], paths.Path] = field(
        default_factory=dict, init=False, repr=False, compare=False
    )

    def way(self, start: Point, goal: Point) -> paths.Path:
        """The shortest way to a point, or as near as there is one. A form weighs many turns on the same way."""
        if (start, goal) not in self._ways:
            self._ways[start, goal] = paths.nearest(self.floor, start, goal)
        return self._ways[start, goal]

    def opening(self, doors: Collection[str]) -> "Terrain":
        """This terrain with those doors open, also in what the players know of it."""
        fog = self.fog
        known = fog and Fog(fog.covers, lambda key: fog.known_floor(key).opening(doors))
        return replace(self, floor=self.floor.opening(doors), fog=known)
