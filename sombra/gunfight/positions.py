"""Where people are. There is no grid: everyone stands somewhere along one line, measured in metres."""

from dataclasses import dataclass

from sombra.gear import Cover


@dataclass(frozen=True)
class Position:
    """Where someone stands. `cover` protects once they are `in_cover`; `crossing` is across the line of fire.

    In a chase they are `aboard` a vehicle, whose `lurch` spoils their aim.
    """

    at: int = 0
    cover: Cover | None = None
    in_cover: bool = False
    crossing: bool = False
    aboard: str = ""
    lurch: int = 0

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
