"""A kind of vehicle, and what its numbers pre-fill. All of it is the house's."""

from dataclasses import dataclass

from sombra.tables import DamageType


@dataclass(frozen=True)
class Vehicle:
    """`bodywork` is its resistance, as cover for those inside and against damage to itself; 0 gives no cover.

    `speed` and `weight` are penalties, on braking, dodging and ramming when cut off, and on boarding.
    """

    name: str
    hit_points: int
    bodywork: int = 0
    full_cover: bool = False
    speed: int = 0
    weight: int = 0
    seats: int = 4

    @property
    def penalty(self) -> int:
        return self.speed + self.weight

    @property
    def crash(self) -> DamageType:
        """The damage type of a crash or a fall from it: the faster the vehicle, the worse."""
        if self.speed <= 0:
            return DamageType.BLADE
        return DamageType.PISTOL if self.speed < 10 else DamageType.RIFLE
