"""What can be asked of a chase. One that names its cycle or its stage is refused at any other."""

from dataclasses import dataclass
from typing import ClassVar

from chases.plans import Judgement, Plan
from chases.state import Seat, Status
from sombra.gunfight.state import AcceptedModifier
from sombra.tables import DamageType


@dataclass(frozen=True)
class Declare:
    code: ClassVar[str] = "declare"
    cycle: int
    who: str
    plan: Plan


@dataclass(frozen=True)
class GradeStunt:
    """Give a stunt its grades, or reject it with 0. `fingerprint` names the stunt that the GM read."""

    code: ClassVar[str] = "grade_stunt"
    who: str
    grades: int
    fingerprint: str


@dataclass(frozen=True)
class Judge:
    code: ClassVar[str] = "judge"
    who: str
    judgement: Judgement
    fingerprint: str


@dataclass(frozen=True)
class RollWish:
    code: ClassVar[str] = "roll_wish"
    who: str


@dataclass(frozen=True)
class Reseat:
    """Move someone, and say in how many rounds they may act this cycle. A driver who is replaced rides along.

    They keep their side, in whatever vehicle, unless given another.
    """

    code: ClassVar[str] = "reseat"
    who: str
    car: str
    seat: Seat
    rounds: int = 1
    side: str | None = None


@dataclass(frozen=True)
class Adjust:
    """The GM changes a vehicle. What is None stays as it is."""

    code: ClassVar[str] = "adjust"
    car: str
    status: Status | None = None
    quarry: str | None = None
    gap: int | None = None
    penalty: int | None = None
    crash: DamageType | None = None
    hit_points: int | None = None
    burst_tyres: int | None = None
    side: str | None = None


@dataclass(frozen=True)
class DrawLevel:
    """Any two vehicles are alongside for the rest of this cycle."""

    code: ClassVar[str] = "draw_level"
    one: str
    other: str


@dataclass(frozen=True)
class Scrape:
    """Deal a fresh roll's damage to a vehicle or to a person."""

    code: ClassVar[str] = "scrape"
    victim: str
    damage_type: DamageType


@dataclass(frozen=True)
class SetModifiers:
    code: ClassVar[str] = "set_modifiers"
    modifiers: tuple[AcceptedModifier, ...]


@dataclass(frozen=True)
class Resolve:
    """Play this phase and, `onward`, the rest of the cycle, stopping only where the GM must rule."""

    code: ClassVar[str] = "resolve"
    stage: str
    onward: bool = False


@dataclass(frozen=True)
class Reopen:
    code: ClassVar[str] = "reopen"


@dataclass(frozen=True)
class Stop:
    code: ClassVar[str] = "stop"


Command = (
    Declare
    | GradeStunt
    | Judge
    | RollWish
    | Reseat
    | Adjust
    | DrawLevel
    | Scrape
    | SetModifiers
    | Resolve
    | Reopen
    | Stop
)
