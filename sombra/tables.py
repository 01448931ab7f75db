"""Where a hit lands, how much it does and how bad that is. These defaults are the house's, in large part."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum


class Zone(StrEnum):
    HEAD = "head"
    CHEST = "chest"
    ABDOMEN = "abdomen"
    ARM = "arm"
    LEG = "leg"


class Location(StrEnum):
    HEAD = "head"
    CHEST = "chest"
    ABDOMEN = "abdomen"
    LEFT_ARM = "left_arm"
    RIGHT_ARM = "right_arm"
    LEFT_LEG = "left_leg"
    RIGHT_LEG = "right_leg"

    @property
    def zone(self) -> Zone:
        return Zone(self.value.rpartition("_")[2])


BOTH_ARMS = (Location.RIGHT_ARM, Location.LEFT_ARM)


class DamageType(StrEnum):
    BLUNT = "0"
    BLADE = "I"
    PISTOL = "II"
    RIFLE = "III"


class Severity(StrEnum):
    TRIVIAL = "trivial"
    LIGHT = "light"
    GRAVE = "grave"


@dataclass(frozen=True)
class Formula:
    """How many times the higher and the lower damage die count."""

    high: int
    low: int
    lethal: bool = True


@dataclass(frozen=True)
class Consequence:
    """What a wound does besides its damage.

    The penalty is on actions with that arm, on moving for a leg, and elsewhere on every physical action.
    """

    penalty: int = 0
    stun: int = 0
    knocks_out: bool = False
    drops: bool = False


@dataclass(frozen=True)
class Degree:
    """A severity starts at `threshold` times RES. A lethal wound loses a point every `bleeds_every` rounds."""

    threshold: int
    bleeds_every: int
    consequences: Mapping[Zone, Consequence]


LOCATIONS = (
    *[Location.CHEST] * 3,
    Location.RIGHT_ARM,
    Location.LEFT_ARM,
    *[Location.ABDOMEN] * 2,
    Location.RIGHT_LEG,
    Location.LEFT_LEG,
    Location.HEAD,
)
"""The location for each face of the shadow die, from 1. Odd is left."""

DAMAGE = {
    DamageType.BLUNT: Formula(high=0, low=1, lethal=False),
    DamageType.BLADE: Formula(high=1, low=0),
    DamageType.PISTOL: Formula(high=1, low=1),
    DamageType.RIFLE: Formula(high=2, low=2),
}

LIGHT = Degree(
    threshold=1,
    bleeds_every=16,
    consequences={
        Zone.HEAD: Consequence(stun=2),
        Zone.CHEST: Consequence(penalty=5),
        Zone.ABDOMEN: Consequence(penalty=5),
        Zone.ARM: Consequence(penalty=5),
        Zone.LEG: Consequence(penalty=5),
    },
)

GRAVE = Degree(
    threshold=2,
    bleeds_every=5,
    consequences={
        Zone.HEAD: Consequence(stun=2, knocks_out=True),
        Zone.CHEST: Consequence(penalty=10),
        Zone.ABDOMEN: Consequence(penalty=10),
        Zone.ARM: Consequence(penalty=5, drops=True),
        Zone.LEG: Consequence(penalty=10),
    },
)
