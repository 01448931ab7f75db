"""Weapons, armour and cover."""

from dataclasses import dataclass
from enum import StrEnum

from sombra.tables import BOTH_ARMS, DamageType, Location, Zone
from sombra.traits import BRAWL


class Recoil(StrEnum):
    NORMAL = "normal"
    STRONG = "strong"
    SEVERE = "severe"


STRENGTH_FOR = {Recoil.NORMAL: 3, Recoil.STRONG: 5, Recoil.SEVERE: 7}


class Ammunition(StrEnum):
    PIERCING = "piercing"
    NORMAL = "normal"
    STOPPING = "stopping"


class Feed(StrEnum):
    """How a gun is loaded. A revolver takes loose rounds, and never jams."""

    MAGAZINE = "magazine"
    LOOSE = "loose"
    REVOLVER = "revolver"


@dataclass(frozen=True)
class Firearm:
    """A gun's numbers. `ranges` has the far end, in metres, of each band from very easy to very hard."""

    ranges: tuple[int, int, int, int, int]
    capacity: int
    feed: Feed = Feed.MAGAZINE
    rate: int = 1
    recoil: Recoil = Recoil.NORMAL


@dataclass(frozen=True)
class Weapon:
    """A kind of weapon. With no `firearm` it is for melee."""

    name: str
    skill: str
    damage_type: DamageType
    bonus: int = 0
    two_handed: bool = False
    firearm: Firearm | None = None


FISTS = Weapon("", BRAWL, DamageType.BLUNT)


class Grip(StrEnum):
    """Where a carried weapon is. The main hand is the right."""

    MAIN = "main"
    OFF = "off"
    STOWED = "stowed"
    DROPPED = "dropped"


class Repair(StrEnum):
    WORKING = "working"
    JAMMED = "jammed"
    RUINED = "ruined"


@dataclass(frozen=True)
class Carried:
    """A weapon that somebody has, as a copy. Its key is unique on that sheet."""

    key: str
    weapon: Weapon
    grip: Grip = Grip.STOWED
    loaded: int = 0
    spare: int = 0
    ammunition: Ammunition = Ammunition.NORMAL
    repair: Repair = Repair.WORKING

    @property
    def arms(self) -> tuple[Location, ...]:
        """The arms that hold it: none unless it is in hand."""
        if self.grip not in (Grip.MAIN, Grip.OFF):
            return ()
        if self.weapon.two_handed:
            return BOTH_ARMS
        return (Location.RIGHT_ARM if self.grip is Grip.MAIN else Location.LEFT_ARM,)

    @property
    def capacity(self) -> int:
        return self.weapon.firearm.capacity if self.weapon.firearm else 0


@dataclass(frozen=True)
class Armour:
    """Armour takes `protection` off the damage in its zones, and nothing off the impact. Pieces add up."""

    name: str
    protection: int
    zones: tuple[Zone, ...]


@dataclass(frozen=True)
class Cover:
    """Something to shelter behind. `full` cover hides more than half the body."""

    name: str
    resistance: int
    full: bool = False
