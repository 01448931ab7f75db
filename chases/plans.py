"""What a driver or a passenger means to do in a whole cycle, said before anyone knows the gap."""

from dataclasses import dataclass
from enum import StrEnum

from sombra.gunfight.declarations import Declaration


@dataclass(frozen=True)
class Stunt:
    text: str
    grades: int


class Gambit(StrEnum):
    SIDE_RAM = "side_ram"
    REAR_RAM = "rear_ram"
    CUT_OFF = "cut_off"
    BOARD = "board"


@dataclass(frozen=True)
class Manoeuvre:
    """A manoeuvre against a vehicle. Unless it is `if_alongside`, the two must already be alongside."""

    gambit: Gambit
    car: str
    if_alongside: bool = True


class Reaction(StrEnum):
    BRAKE = "brake"
    RAM = "ram"
    DODGE = "dodge"


@dataclass(frozen=True)
class Plan:
    """A driver has a `stunt`, a gap to `keep`, a `manoeuvre` and an answer `if_cut_off`, unless they can dodge.

    A passenger has a `declaration`, made only if its targets are `within` so many ranges; or a `wish`, for
    the GM to say what it takes; and may board. Whoever `repels` tries to throw a boarder off.
    """

    stunt: Stunt | None = None
    keep: int = 0
    manoeuvre: Manoeuvre | None = None
    if_cut_off: Reaction = Reaction.BRAKE
    dodges: bool = True
    declaration: Declaration | None = None
    within: int = 0
    wish: str = ""
    repels: bool = False


@dataclass(frozen=True)
class Demand:
    trait: str
    grades: int = 0


@dataclass(frozen=True)
class Judgement:
    """The GM's answer to a wish: whether it is possible, and which rolls it takes."""

    possible: bool
    demands: tuple[Demand, ...] = ()
